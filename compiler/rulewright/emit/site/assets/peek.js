// @ts-check
// Reads what another page says of its entry. A page opened from disk may not fetch its neighbours, but it may frame
// one, which answers with a message. So previews need no index of their own, and follow the chosen view.
(() => {
  const site = window.rulewright;
  const FRAME_NAME = "rulewright-peek";
  const PATIENCE = 8000;
  /** @type {Map<string, Promise<string>>} */
  const answers = new Map();

  function answer() {
    const parts = document.createElement("div");
    for (const part of document.querySelectorAll("main > article > :is(.title, .absent, .part)")) parts.append(part.cloneNode(true));
    for (const unseen of parts.querySelectorAll("[hidden], img, details, button")) unseen.remove();
    for (const link of parts.querySelectorAll("a")) link.setAttribute("href", link.href);
    // On the web, only this site may hear it. No page on the web can frame a file.
    parent.postMessage(parts.innerHTML, location.protocol === "file:" ? "*" : "/");
  }

  /** @param {string} address @returns {Promise<string>} */
  function ask(address) {
    return new Promise((resolve) => {
      const frame = site.make("iframe", { name: FRAME_NAME, src: address, hidden: true });
      const listening = new AbortController();
      const timer = setTimeout(() => {
        answers.delete(address);
        finish("");
      }, PATIENCE);
      /** @param {string} html */
      function finish(html) {
        clearTimeout(timer);
        listening.abort();
        frame.remove();
        resolve(html);
      }
      addEventListener("message", (event) => event.source === frame.contentWindow && finish(event.data), { signal: listening.signal });
      document.body.append(frame);
    });
  }

  site.peek = async (link) => {
    const address = link.href.split("#")[0];
    if (!answers.has(address)) answers.set(address, ask(address));
    return site.make("div", { innerHTML: await answers.get(address) });
  };
  site.isEntry = (link) => link.href.startsWith(site.root) && !/\/(index|site_pages\/[^/]*)\.html$/.test(new URL(link.href).pathname);

  if (window.name === FRAME_NAME && parent !== window) addEventListener("load", answer);
})();
