// Shows the setting or Tech Level named in the address, and carries that choice along every link.
(() => {
  const site = window.rulewright;
  const { queries, masks } = site.views;
  const menu = document.getElementById("view");
  site.root = new URL(document.documentElement.dataset.root || ".", location.href).href;
  site.fold = (text) =>
    text.toLowerCase().normalize("NFD").replace(/(?<=[a-z])\p{M}+|['’]/gu, "").normalize("NFC")
      .replace(/[øłđ]/g, (letter) => "old"["øłđ".indexOf(letter)]).replace(/[^\p{L}\p{N}\p{M}]+/gu, " ").trim();

  let current = 0;
  site.shows = (mask) => mask === undefined || ((BigInt(`0x${mask}`) >> BigInt(current)) & 1n) === 1n;
  site.address = (path) => site.root + path + (current ? `?${queries[current]}` : "");
  site.viewTitle = () => (current ? menu.options[current].text : "");

  const links = [...document.querySelectorAll("a[href]:not([data-keep]):not([href^='#'])")]
    .map((link) => [link, new URL(link.getAttribute("href"), location.href).href])
    .filter(([, address]) => address.startsWith(site.root))
    .map(([link, address]) => [link, decodeURIComponent(address.slice(site.root.length))]);

  function show(number) {
    current = Math.max(number, 0);
    if (menu) menu.selectedIndex = current;
    for (const element of document.querySelectorAll("[data-views]")) element.hidden = !site.shows(element.dataset.views);
    for (const group of document.querySelectorAll(".menu details, [data-group]")) {
      group.hidden = !group.querySelector("li:not([hidden])");
    }
    for (const element of document.querySelectorAll("[data-view-title]")) element.textContent = site.viewTitle();
    for (const [link, path] of links) {
      link.setAttribute("href", site.address(path));
      link.classList.toggle("out", !site.shows(masks[path]));
    }
    dispatchEvent(new Event("viewchange"));
  }

  const asked = new URLSearchParams(location.search);
  show(queries.indexOf(asked.has("setting") ? `setting=${asked.get("setting")}` : `tl=${asked.get("tl")?.replace("..", "-")}`));
  menu?.addEventListener("change", () => {
    history.replaceState(null, "", location.pathname + (menu.value && `?${menu.value}`) + location.hash);
    show(menu.selectedIndex);
  });
  addEventListener("pageshow", () => menu && (menu.selectedIndex = current));
})();
