// Search as you type. The index and MiniSearch are loaded when the box is first used.
(() => {
  const site = window.rulewright;
  const [box, panel, list, status] = ["search", "found", "results", "search-status"].map((id) => document.getElementById(id));
  const MOST = 12;
  let records;
  let engine;
  let chosen = 0;

  const run = (name) => new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src: `${site.root}site_assets/${name}.js`, onload }));
  });

  // MiniSearch finds a word by its start, and forgives slips only in a whole word. So parts of words are indexed too.
  const cuts = (word) => Array.from({ length: word.length }, (_, at) => at);
  const endings = (word) => cuts(word).map((at) => word.slice(at));
  const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7ff]/; // Thai to Korean: words may run together
  const TERMS = {
    names: (word) => word,
    starts: (word) => cuts(word).slice(5).map((at) => word.slice(0, at)),
    endings: (word) => endings(word).slice(1, UNSPACED.test(word) ? undefined : -2),
    text: (word) => (UNSPACED.test(word) ? endings(word) : word),
  };
  // It counts two swapped letters as two slips.
  const swaps = (word) => cuts(word).slice(1).map((at) => word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1));

  async function load() {
    await Promise.all([run("minisearch"), run("index")]);
    records = site.index.map(([path, name, kind, aliases, summary, text, mask, family], id) => ({
      id, path, name, kind, aliases, summary, mask, family,
      key: site.fold(name),
      names: site.fold(`${name} ${aliases}`),
      text: `${site.fold(`${kind} ${summary}`)} ${text}`,
    }));
    const index = new MiniSearch({
      fields: Object.keys(TERMS),
      extractField: (record, field) => record[field] ?? record.names,
      tokenize: (text) => text.split(" "),
      processTerm: (word, field = "names") => TERMS[field](word),
    });
    await index.addAllAsync(records, { chunkSize: 500 });
    engine = index;
    update();
  }

  // The ways in which an entry can match one word, from the best to the worst.
  function ways(word) {
    const slips = word.length > 7 ? 2 : word.length > 3 ? 1 : 0;
    return {
      combineWith: "OR",
      queries: [
        { queries: [word], fields: ["names"], boost: { names: 20 }, prefix: true },
        { queries: [word], fields: ["names"], boost: { names: 8 }, fuzzy: slips },
        { queries: slips ? swaps(word) : [], fields: ["names"], boost: { names: 3 }, prefix: word.length > 4 },
        { queries: [word], fields: ["endings"], boost: { endings: 4 }, prefix: word.length > 2 || UNSPACED.test(word) },
        { queries: [word], fields: ["text"], prefix: true },
        { queries: word.length > 4 ? [word] : [], fields: ["starts"], boost: { starts: 0.5 }, fuzzy: 1 },
      ],
    };
  }

  function search(query) {
    const weight = ({ key, kind }) =>
      (key === query ? 3 : 1) * (key.startsWith(query) ? 3 : 1) * (kind === "example" ? 0.3 : 1) / Math.sqrt(key.length + 1);
    const found = engine.search({ combineWith: "AND", queries: query.split(" ").map(ways) }, {
      boostDocument: (id) => weight(records[id]),
      filter: ({ id }) => site.shows(records[id].mask),
    });
    const families = new Set();
    return found.map(({ id }) => records[id])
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
    open(Boolean(query && engine));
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
