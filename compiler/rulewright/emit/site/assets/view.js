// @ts-check
// Shows the setting or Tech Level named in the address, and carries that choice along every link.
// The address is the page's only state: `site.go` changes it, and whoever listens for `addresschange` reads it.
(() => {
  const site = window.rulewright;
  const { each, opening, masks } = site.views;
  const menu = /** @type {HTMLSelectElement | null} */ (document.getElementById("view"));
  const VIEW_KEYS = ["setting", "tl", "view"];
  site.root = new URL(document.documentElement.dataset.root || ".", location.href).href;
  site.fold = (text) =>
    text.toLowerCase().normalize("NFD").replace(/(?<=[a-z])\p{M}+|['’]/gu, "").normalize("NFC")
      .replace(/[øłđ]/g, (letter) => "old"["øłđ".indexOf(letter)]).replace(/[^\p{L}\p{N}\p{M}]+/gu, " ").trim();
  site.make = (tag, properties = {}, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  let current = -1;
  const queryOf = (/** @type {number} */ view) => (view === opening ? "" : each[view].query);
  site.shows = (mask) => mask === undefined || ((BigInt(`0x${mask}`) >> BigInt(current)) & 1n) === 1n;
  site.address = (path) => site.root + path.replace(/(?=#)|$/, () => queryOf(current) && `?${queryOf(current)}`);
  site.viewTitle = () => (current && menu ? menu.options[current].text : "");
  site.asked = () => new URLSearchParams(location.search);
  site.go = (asked, isSmallStep = false) => {
    const address = location.pathname + (asked.size ? `?${asked}` : "") + location.hash;
    history[isSmallStep ? "replaceState" : "pushState"](null, "", address);
    read();
  };

  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const links = all("a[href]:not([data-keep]):not([href^='#'])")
    .map((link) => ({ link, address: new URL(link.getAttribute("href") ?? "", location.href).href }))
    .filter(({ address }) => address.startsWith(site.root))
    .map(({ link, address }) => ({ link, path: address.slice(site.root.length) }));

  /** Returns the number of the view that an address names, or -1. @param {URLSearchParams} asked */
  function viewIn(asked) {
    const [setting, tl] = [asked.get("setting"), asked.get("tl")?.replace("..", "-")];
    if (!setting && !tl) return asked.get("view") === "all" ? 0 : opening;
    const exact = each.findIndex((view) => view.setting === setting && !tl);
    return exact >= 0 ? exact : each.findIndex((view) =>
      (setting ? view.setting && site.fold(view.setting) === site.fold(setting) : !view.setting || !menu) && (!tl || view.tl === tl));
  }

  /** Returns the address's query with another view in it. @param {number} view */
  function inView(view) {
    const others = [...site.asked()].filter(([key]) => !VIEW_KEYS.includes(key));
    return new URLSearchParams([...new URLSearchParams(queryOf(view)), ...others]);
  }

  /** Returns what stands in for the page when the address names no view. @param {URLSearchParams} asked */
  function noSuchView(asked) {
    const [setting, tl] = [asked.get("setting"), asked.get("tl")];
    const wanted = [setting && `setting “${setting}”`, tl && `Tech Level ${tl}`].filter(Boolean).join(" at ");
    const titles = menu ? [...menu.options].map((option) => option.text) : [all(".brand")[0].textContent ?? ""];
    const items = titles.map((title, view) => site.make("li", {}, site.make("a", { href: `?${inView(view)}` }, title)));
    return site.make("section", { id: "no-such-view" },
      site.make("h1", {}, `There is no ${wanted} here`),
      site.make("p", { className: "lead", role: "alert" }, "The address may be old or mistyped. Choose what to show:"),
      site.make("ul", { className: "links" }, ...items));
  }

  /** @param {number} view */
  function show(view) {
    current = view;
    for (const element of all("[data-views]")) element.hidden = !site.shows(element.dataset.views);
    for (const group of all(".menu details, [data-group]")) group.hidden = !group.querySelector("li:not([hidden])");
    for (const element of all("[data-view-title]")) element.textContent = site.viewTitle();
    for (const { link, path } of links) {
      link.setAttribute("href", site.address(path));
      link.classList.toggle("out", !site.shows(masks[decodeURIComponent(path.split("#")[0])]));
    }
    const called = document.querySelector("h1 > [data-views]:not([hidden])")?.textContent;
    if (called) document.title = `${called} · ${all(".brand")[0].textContent}`;
    dispatchEvent(new Event("viewchange"));
  }

  function read() {
    const named = viewIn(site.asked());
    const view = named < 0 ? opening : named;
    document.getElementById("no-such-view")?.remove();
    if (named < 0) all("main")[0].prepend(noSuchView(site.asked()));
    if (menu) menu.selectedIndex = named;
    if (view !== current) show(view);
    dispatchEvent(new Event("addresschange"));
  }

  read();
  menu?.addEventListener("change", () => site.go(inView(menu.selectedIndex)));
  addEventListener("popstate", read);
  addEventListener("pageshow", () => menu && (menu.selectedIndex = viewIn(site.asked()))); // a browser restores its own choice
  const outOfSight = all(".menu [aria-current]").find((link) => link.offsetTop > innerHeight * 0.8);
  if (outOfSight) all(".menu")[0].scrollTop = outOfSight.offsetTop - innerHeight / 2;
})();
