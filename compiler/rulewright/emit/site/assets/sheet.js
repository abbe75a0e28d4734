// A sheet's button, and its trackers, which keep their marks while the player looks something up.
(() => {
  const sheet = document.querySelector(".character-sheet");
  if (!sheet) return;
  const key = `rulewright ${location.pathname}`;
  const inputs = [...sheet.querySelectorAll(".sheet-tracker input")];
  const property = (input) => (input.type === "checkbox" ? "checked" : "value");

  sheet.querySelector(".sheet-print").addEventListener("click", () => print());
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? "{}");
    for (const input of inputs) input[property(input)] = kept[input.ariaLabel] ?? input[property(input)];
    sheet.addEventListener("input", () => {
      localStorage.setItem(key, JSON.stringify(Object.fromEntries(inputs.map((input) => [input.ariaLabel, input[property(input)]]))));
    });
  } catch {
    // A browser may forbid storage. The boxes still work until the page is left.
  }
})();
