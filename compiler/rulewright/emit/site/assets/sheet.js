// @ts-check
// A sheet's buttons, and its trackers, which keep their marks while the player looks something up.
(() => {
  const sheet = document.querySelector(".character-sheet");
  if (!sheet) return;
  const key = `rulewright ${location.pathname}`;
  const inputs = [...sheet.querySelectorAll("input")];

  function keep() {
    const marks = inputs.map((input) => [input.ariaLabel, input.type === "checkbox" ? input.checked : input.value]);
    try {
      localStorage.setItem(key, JSON.stringify(Object.fromEntries(marks)));
    } catch {
      // A browser may forbid storage. The boxes still work until the page is left.
    }
  }

  /** @returns {Record<string, boolean | string>} */
  function kept() {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "{}");
    } catch {
      return {};
    }
  }

  /** @param {ReturnType<typeof kept>} marks */
  function show(marks) {
    for (const input of inputs) {
      const mark = marks[input.ariaLabel ?? ""];
      if (input.type === "checkbox") input.checked = mark === true;
      else input.value = typeof mark === "string" ? mark : "";
    }
  }

  show(kept());
  sheet.addEventListener("input", keep);
  sheet.querySelector(".sheet-print")?.addEventListener("click", () => print());
  sheet.querySelector(".sheet-clear")?.addEventListener("click", () => {
    show({});
    keep();
  });
})();
