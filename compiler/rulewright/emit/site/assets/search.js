// @ts-check
// Search as you type. The index and MiniSearch are loaded when the box is first used.
(() => {
  const site = window.rulewright;
  const { make } = site;
  const box = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const [panel, list, status] = ["found", "results", "search-status"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  const MOST = 30;
  const WEIGHTS = new Map([["example", 0.3], ["section", 0.7]]); // an entry of the same name comes first
  /** @type {ReturnType<typeof record>[]} */
  let records = [];
  /** @type {MiniSearch | undefined} */
  let engine;
  let trouble = ""; // why there is no engine
  let isLoading = false;
  let chosen = 0;

  const run = (/** @type {string} */ name) => new Promise((onload, onerror) => {
    document.head.append(make("script", { src: `${site.root}site_assets/${name}.js`, onload, onerror }));
  });

  // MiniSearch finds a word by its start, and forgives slips only in a whole word. So parts of words are indexed too.
  const cuts = (/** @type {string} */ word) => Array.from({ length: word.length }, (_, at) => at);
  const endings = (/** @type {string} */ word) => cuts(word).map((at) => word.slice(at));
  const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7ff]/; // Thai to Korean: words may run together
  /** @type {Record<string, (word: string) => string | string[]>} */
  const TERMS = {
    names: (word) => word,
    joined: (word) => word,
    starts: (word) => cuts(word).slice(5).map((at) => word.slice(0, at)),
    endings: (word) => endings(word).slice(1, UNSPACED.test(word) ? undefined : -2),
    text: (word) => (UNSPACED.test(word) ? endings(word) : word),
  };
  // It counts two swapped letters as two slips.
  const swaps = (/** @type {string} */ word) =>
    cuts(word).slice(1).map((at) => word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1));
  // "Long Spear" and "Spear, Long" are both found as "longspear".
  const joined = (/** @type {string[]} */ words) =>
    [words.join(""), ...words.slice(1).flatMap((word, at) => [words[at] + word, word + words[at]])].join(" ");

  /** @param {IndexRecord} parts @param {number} id */
  function record([path, name, kind, aliases, summary, words, mask, family, absences, ...readings], id) {
    const key = site.fold(name);
    const names = site.fold(`${name} ${aliases}`);
    const runTogether = [key, ...aliases.split(", ").map(site.fold)].filter((one) => one.includes(" ")).map((one) => joined(one.split(" ")));
    const inSight = site.fold(`${kind} ${summary}`);
    return { id, path, name, kind, aliases, summary, mask, family, absences, readings, key, names, inSight, joined: runTogether.join(" "), text: `${inSight} ${words}` };
  }

  async function load() {
    if (engine || isLoading) return;
    [isLoading, trouble] = [true, "Loading the index…"];
    try {
      await Promise.all([run("minisearch"), run("index")]);
      records = site.index.records.map(record);
      const index = new MiniSearch({
        fields: Object.keys(TERMS),
        extractField: (/** @type {Record<string, string>} */ one, /** @type {string} */ field) => one[field] ?? one.names,
        tokenize: (/** @type {string} */ text) => text.split(" "),
        processTerm: (/** @type {string} */ word, field = "names") => TERMS[field](word),
      });
      await index.addAllAsync(records, { chunkSize: 500 });
      engine = index;
    } catch {
      trouble = "The search index could not be loaded. Press Enter to try again, or use the menu.";
    }
    isLoading = false;
    if (document.activeElement === box) update();
  }

  /** The ways in which an entry can match one word, from the best to the worst. @param {string} word */
  function ways(word) {
    const slips = word.length > 7 ? 2 : word.length > 3 ? 1 : 0;
    // A word that the rules use is seldom a slip: "cover" is not "Hover".
    const doubt = engine?.search({ queries: [word], fields: ["names", "text"] }, {}).length ? 0.02 : 1;
    return {
      combineWith: "OR",
      queries: [
        { queries: [word], fields: ["names"], boost: { names: 20 }, prefix: true },
        { queries: word.length > 4 ? [word] : [], fields: ["joined"], boost: { joined: 16 }, prefix: true },
        { queries: [word], fields: ["names"], boost: { names: 8 * doubt }, fuzzy: slips },
        { queries: slips ? swaps(word) : [], fields: ["names"], boost: { names: 3 * doubt }, prefix: word.length > 4 },
        { queries: [word], fields: ["endings"], boost: { endings: 4 }, prefix: word.length > 2 || UNSPACED.test(word) },
        { queries: [word], fields: ["text"], prefix: true },
        { queries: word.length > 4 ? [word] : [], fields: ["starts"], boost: { starts: 0.5 * doubt }, fuzzy: 1 },
      ],
    };
  }

  /** What the view leaves out ranks lower, but a good match of its name still beats a mention. @param {string} query */
  function search(query) {
    const words = query.split(" ");
    const whole = words.join("");
    /** @param {number} id */
    function weight(id) {
      const { key, kind, mask } = records[id];
      const name = key.replaceAll(" ", "");
      const fit = (name === whole ? 4 : 1) * (name.startsWith(whole) ? 3 : 1);
      return fit * (WEIGHTS.get(kind) ?? 1) * (site.shows(mask) ? 1 : 0.2) / Math.sqrt(key.length + 1);
    }
    const asOneWord = { queries: words.length > 1 ? [whole] : [], fields: ["names", "text"], boost: { names: 40 }, prefix: true };
    const queries = [{ combineWith: "AND", queries: words.map(ways) }, asOneWord];
    const families = new Set();
    return (engine?.search({ combineWith: "OR", queries }, { boostDocument: weight }) ?? [])
      .map(({ id, match }) => ({ ...records[id], mentions: Object.keys(match).filter((term) => match[term].every((field) => field === "text")) }))
      .filter(({ kind, mask }) => kind !== "section" || site.shows(mask)) // its chapter is offered, with the reason
      .filter(({ family }) => !family || (!families.has(family) && families.add(family)));
  }

  /** @param {ReturnType<typeof search>[number]} found @param {number} number */
  function option(found, number) {
    const link = make("a", { href: site.address(found.path), id: `result-${number}`, tabIndex: -1, role: "option" });
    const unseen = found.mentions.filter((word) => !found.inSight.includes(word)).slice(0, 2);
    const [, name, told] = found.readings.find(([mask]) => site.shows(mask)) ?? ["", found.name, found.summary];
    const aliases = name === found.name ? found.aliases : `, ${found.name}, ${found.aliases}, `.replace(`, ${name}, `, ", ").slice(2, -2);
    const summary = [aliases && `Also: ${aliases}.`, unseen.length && `Mentions “${unseen.join("”, “")}”.`, told];
    link.append(make("strong", {}, name), make("em", {}, found.kind), make("small", {}, summary.filter(Boolean).join(" ")));
    if (!site.shows(found.mask)) {
      const why = Object.entries(found.absences).find(([, mask]) => site.shows(mask));
      link.classList.add("left-out");
      link.append(make("small", { className: "why" }, `Left out${why ? `: ${site.index.reasons[Number(why[0])]}` : ""}`));
    }
    return link;
  }

  /** @param {number} number */
  function choose(number) {
    const options = [...list.children];
    chosen = (number + options.length) % options.length || 0;
    options.forEach((element, at) => (element.ariaSelected = String(at === chosen)));
    options[chosen]?.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  }

  /** @param {boolean} isOpen */
  function open(isOpen) {
    panel.hidden = !isOpen;
    box.ariaExpanded = String(isOpen);
  }

  /** @param {ReturnType<typeof search>} found */
  function tally(found) {
    const inView = found.filter(({ mask }) => site.shows(mask)).length;
    const leftOut = found.length > inView ? `, and ${found.length - inView} left out of it` : "";
    const advice = found.length > MOST ? `. These are the best ${MOST}; add a word to narrow them.` : "";
    return `${inView || "Nothing"} found${site.viewTitle() && ` in ${site.viewTitle()}`}${leftOut}${advice}`;
  }

  function update() {
    const query = site.fold(box.value);
    open(Boolean(query));
    if (!query) return;
    const found = search(query);
    list.replaceChildren(...found.slice(0, MOST).map(option));
    list.hidden = !found.length;
    status.textContent = engine ? tally(found) : trouble;
    choose(0);
  }

  function begin() {
    load();
    update();
  }

  box.addEventListener("focus", begin);
  box.addEventListener("input", update);
  box.addEventListener("blur", () => open(false));
  list.addEventListener("click", () => box.blur()); // a section of this very page loads nothing
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  box.addEventListener("keydown", (event) => {
    const act = {
      ArrowDown: () => choose(chosen + 1),
      ArrowUp: () => choose(chosen - 1),
      Enter: () => (engine ? list.querySelectorAll("a")[chosen]?.click() : begin()),
      Escape: () => open(false),
    }[event.key];
    if (act && !panel.hidden) {
      event.preventDefault();
      act();
    }
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    if (event.key === "k" ? event.ctrlKey || event.metaKey : event.key === "/" && !isTyping) {
      event.preventDefault();
      box.focus();
      box.select();
    }
  });
})();
