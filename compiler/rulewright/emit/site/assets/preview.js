// @ts-check
// Shows an entry beside a link to it, on hover or focus.
(() => {
  const site = window.rulewright;
  const [OPEN_AFTER, CLOSE_AFTER, GAP] = [300, 200, 8];
  const card = site.make("div", { id: "preview", className: "preview", role: "tooltip", hidden: true });
  /** @type {HTMLAnchorElement | null} */
  let wanted = null;
  let timer = 0;

  /** @param {EventTarget | null} target */
  function previewed(target) {
    const link = target instanceof Element && target.closest("main a[href]:not(nav *, .preview *, .button)");
    return link instanceof HTMLAnchorElement && site.isEntry(link) && link.pathname !== location.pathname ? link : null;
  }

  function close() {
    clearTimeout(timer);
    wanted?.removeAttribute("aria-describedby");
    wanted = null;
    card.hidden = true;
  }

  /** Prose is cut to its opening, or to that of the heading that the link names. @param {Element} entry @param {HTMLAnchorElement} link */
  function shorten(entry, link) {
    const named = [...entry.querySelectorAll("[id]")].find((one) => `#${encodeURIComponent(one.id)}` === link.hash);
    for (const prose of entry.querySelectorAll(".prose")) {
      const blocks = [...prose.children];
      const start = Math.max(blocks.findIndex((block) => block === named), 0);
      prose.replaceChildren(...blocks.slice(start, start + 2));
    }
    for (const long of entry.querySelectorAll(".character-sheet, .grid:has(.odds), .roller")) long.remove();
    for (const one of entry.querySelectorAll("[id]")) one.removeAttribute("id");
    const heading = entry.querySelector("h1");
    heading?.replaceWith(site.make("strong", {}, heading.textContent));
  }

  /** @param {HTMLAnchorElement} link */
  function place(link) {
    const box = link.getBoundingClientRect();
    const [above, below] = [box.top, innerHeight - box.bottom].map((room) => room - 2 * GAP);
    card.style.maxHeight = "";
    const isBelow = card.offsetHeight <= below || below >= above;
    card.style.maxHeight = `${isBelow ? below : above}px`;
    const left = Math.min(box.left, document.documentElement.clientWidth - card.offsetWidth - GAP);
    card.style.left = `${scrollX + Math.max(left, GAP)}px`;
    card.style.top = `${scrollY + (isBelow ? box.bottom + GAP : box.top - GAP - card.offsetHeight)}px`;
  }

  /** @param {HTMLAnchorElement} link */
  function open(link) {
    if (link === wanted && !card.hidden) return clearTimeout(timer);
    close();
    wanted = link;
    timer = setTimeout(async () => {
      const entry = await site.peek(link);
      if (wanted !== link || !entry.querySelector("h1")) return;
      shorten(entry, link);
      card.replaceChildren(...entry.children);
      card.hidden = false;
      link.setAttribute("aria-describedby", card.id);
      place(link);
    }, OPEN_AFTER);
  }

  const isOnCard = (/** @type {EventTarget | null} */ target) => target instanceof Node && card.contains(target);

  document.querySelector("main")?.append(card);
  addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType === "touch") return;
    const link = previewed(target);
    if (link) return open(link);
    if (wanted?.matches(":focus-visible")) return;
    clearTimeout(timer);
    if (wanted && !isOnCard(target)) timer = setTimeout(close, CLOSE_AFTER);
  });
  addEventListener("focusin", ({ target }) => {
    const link = previewed(target);
    if (link?.matches(":focus-visible")) open(link);
    else if (!isOnCard(target)) close();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  for (const event of ["viewchange", "pagehide"]) addEventListener(event, close);
})();
