// Reloads a previewed page after each good build, and shows the errors of a bad one over it.
(() => {
  const { build } = document.currentScript.dataset;
  const panel = Object.assign(document.createElement("pre"), { id: "preview-errors", hidden: true, tabIndex: 0 });
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;margin:0;padding:1rem 1.5rem;overflow:auto;
    border-top:4px solid #ff8f85;background:#1b1a18;color:#ebe6dc;font:14px/1.45 ui-monospace,Consolas,monospace;white-space:pre`;
  document.body.append(panel);
  const timer = setInterval(async () => {
    const state = await fetch("/.preview/state").then((answer) => answer.json(), () => null);
    if (!state) return;
    if (String(state.build) !== build) {
      clearInterval(timer);
      location.reload();
    }
    if (panel.textContent !== state.errors) panel.textContent = state.errors;
    panel.hidden = !state.errors;
  }, 400);
})();
