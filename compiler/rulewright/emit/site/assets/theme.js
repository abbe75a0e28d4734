// @ts-check
// Runs before the page is drawn, so that it never flashes in the wrong theme.
(() => {
  const page = document.documentElement;
  const isDark = () => (page.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "")) === "dark";
  page.classList.add("scripted");
  try {
    if (localStorage.rulewrightTheme) page.dataset.theme = localStorage.rulewrightTheme;
  } catch {
    // Storage may be forbidden. The choice then lasts for one page.
  }
  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    button?.setAttribute("aria-pressed", String(isDark()));
    button?.addEventListener("click", () => {
      page.dataset.theme = isDark() ? "light" : "dark";
      button.setAttribute("aria-pressed", String(isDark()));
      try {
        localStorage.rulewrightTheme = page.dataset.theme;
      } catch {
        // As above.
      }
    });
  });
})();
