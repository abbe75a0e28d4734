// @ts-check
// Reloads a previewed page after each good build. Over it, shows the errors of a bad one, or that the server has stopped.
(() => {
  const STOPPED = "The preview server has stopped, so this page is no longer kept up to date.\nStart it again with: rulewright serve";
  const build = document.currentScript?.dataset.build;
  const panel = Object.assign(document.createElement("pre"), { id: "preview-errors", hidden: true, tabIndex: 0 });
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;margin:0;padding:1rem 1.5rem;overflow:auto;
    border-top:4px solid #ff8f85;background:#1b1a18;color:#ebe6dc;font:14px/1.45 ui-monospace,Consolas,monospace;white-space:pre`;
  document.body.append(panel);

  let isLeaving = false; // Firefox breaks off a request when the reader follows a link
  addEventListener("beforeunload", () => (isLeaving = true));

  async function ask() {
    /** @type {{build: number, errors: string} | null} */
    const state = await fetch("/.preview/state").then((answer) => answer.json()).catch(() => null);
    if (state && String(state.build) !== build) return location.reload();
    const message = state ? state.errors : isLeaving ? "" : STOPPED;
    if (panel.textContent !== message) panel.textContent = message;
    panel.style.whiteSpace = state ? "pre" : "pre-wrap"; // an error's marks must stay under its line
    panel.hidden = !message;
    isLeaving = false;
    setTimeout(ask, state && !document.hidden ? 100 : 1000);
  }
  ask();
})();
