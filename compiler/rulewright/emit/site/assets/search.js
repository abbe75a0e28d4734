// Search as you type. The index is loaded when the box is first used.
(() => {
  const site = window.rulewright;
  const [box, panel, list, status] = ["search", "found", "results", "search-status"].map((id) => document.getElementById(id));
  const MOST = 12;
  let records;
  let chosen = 0;

  function load() {
    const script = document.createElement("script");
    script.src = `${site.root}site_assets/index.js`;
    script.onload = () => {
      records = site.index.map(([path, name, kind, aliases, summary, text, mask, family]) => ({
        path, name, kind, aliases, summary, mask, family,
        key: site.fold(name),
        names: site.fold(`${name} ${aliases}`).split(" "),
        text: ` ${site.fold(`${kind} ${summary}`)} ${text}`,
      }));
      update();
    };
    document.head.append(script);
  }

  // Whether two words differ by at most this many slips: a letter dropped, added, changed or swapped.
  function near(a, b, slips) {
    if (Math.abs(a.length - b.length) > slips) return false;
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    if (at === a.length && at === b.length) return true;
    if (!slips) return false;
    const rest = (i, j) => near(a.slice(at + i), b.slice(at + j), slips - 1);
    return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
  }

  function wordScore(word, record) {
    if (record.names.includes(word)) return 10;
    if (record.names.some((name) => name.startsWith(word))) return 8;
    if (word.length > 2 && record.key.includes(word)) return 5;
    const slips = word.length > 7 ? 2 : word.length > 3 ? 1 : 0;
    if (slips && record.names.some((name) => near(word, name, slips))) return 4;
    if (record.text.includes(/^[a-z0-9]/.test(word) ? ` ${word}` : word)) return 2;
    return word.length > 4 && record.names.some((name) => near(word, name.slice(0, word.length), 1)) ? 1 : 0;
  }

  function search(query) {
    const words = query.split(" ");
    const found = [];
    for (const record of records) {
      let score = (record.key === query ? 20 : record.key.startsWith(query) ? 4 : 0) - record.key.length / 100;
      const matches = words.every((word) => {
        const points = wordScore(word, record);
        score += points;
        return points;
      });
      if (matches && site.shows(record.mask)) found.push([score - (record.kind === "example" ? 6 : 0), record]);
    }
    const families = new Set();
    return found.sort((a, b) => b[0] - a[0]).map(([, record]) => record)
      .filter(({ family }) => !family || (!families.has(family) && families.add(family)));
  }

  function option(record, number) {
    const link = Object.assign(document.createElement("a"), { href: site.address(record.path), id: `result-${number}`, tabIndex: -1 });
    link.setAttribute("role", "option");
    const summary = (record.aliases && `Also: ${record.aliases}. `) + record.summary;
    for (const [tag, text] of [["strong", record.name], ["em", record.kind], ["small", summary]]) {
      link.append(Object.assign(document.createElement(tag), { textContent: text }));
    }
    return link;
  }

  function choose(number) {
    const options = [...list.children];
    chosen = (number + options.length) % options.length || 0;
    options.forEach((element, at) => element.setAttribute("aria-selected", at === chosen));
    options[chosen]?.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  }

  function open(isOpen) {
    panel.hidden = !isOpen;
    box.setAttribute("aria-expanded", isOpen);
  }

  function update() {
    const query = site.fold(box.value);
    open(Boolean(query && records));
    if (panel.hidden) return;
    const found = search(query);
    const where = site.viewTitle() && ` in ${site.viewTitle()}`;
    list.replaceChildren(...found.slice(0, MOST).map(option));
    list.hidden = !found.length;
    status.textContent = found.length > MOST ? `The best ${MOST} of ${found.length}${where}` : `${found.length || "Nothing"} found${where}`;
    choose(0);
  }

  box.addEventListener("focus", load, { once: true });
  box.addEventListener("focus", update);
  box.addEventListener("input", update);
  box.addEventListener("blur", () => open(false));
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  box.addEventListener("keydown", (event) => {
    const act = {
      ArrowDown: () => choose(chosen + 1),
      ArrowUp: () => choose(chosen - 1),
      Enter: () => list.children[chosen]?.click(),
      Escape: () => open(false),
    }[event.key];
    if (act && !panel.hidden) {
      event.preventDefault();
      act();
    }
  });
  addEventListener("keydown", (event) => {
    const isShortcut = event.key === "k" ? event.ctrlKey || event.metaKey : event.key === "/" && !event.target.closest("input");
    if (isShortcut) {
      event.preventDefault();
      box.focus();
    }
  });
})();
