// @ts-check
// Sorts, groups and filters a list as the address says: q=WORDS, sort=KEY or sort=-KEY, group=KEY, and the filters.
(() => {
  const site = window.rulewright;
  const { make, filtering } = site;
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
  const tools = /** @type {HTMLElement | null} */ (document.querySelector("[data-facets]"));
  /** @type {Facet[]} */
  const facets = JSON.parse(tools?.dataset.facets ?? "[]");
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const grouping = /** @type {HTMLSelectElement | null} */ (document.getElementById("group"));
  const ownGrouping = grouping?.querySelector("[selected]")?.getAttribute("value") ?? "";
  /** @typedef {{element: HTMLTableRowElement, heading: Element | null, values: Values, text: string}} Row */

  /** @type {Element | undefined} */
  let typingIn;
  /** All that is typed into one box in a row is one step back. @type {Edit} */
  function edit(change, box) {
    const query = site.asked();
    change(query);
    site.go(query, Boolean(box) && box === typingIn);
    typingIn = box;
  }
  addEventListener("popstate", () => (typingIn = undefined));
  addEventListener("viewchange", () => (typingIn = undefined));

  /** @param {string} key @param {string} value @param {Element} [box] */
  const set = (key, value, box) => edit((query) => (value ? query.set(key, value) : query.delete(key)), box);

  /** Returns the words that are in sight, though an entry may have another name in another view. @param {Node} node @returns {string} */
  const wordsIn = (node) => (node instanceof HTMLElement ? (node.hidden ? "" : [...node.childNodes].map(wordsIn).join("")) : node.textContent ?? "");

  /** Blank cells come last either way. @param {Row[]} rows @param {number} column @param {number} direction */
  function sorted(rows, column, direction) {
    const keyed = rows.map((row) => {
      const cell = row.element.cells[column];
      return { row, words: wordsIn(cell.querySelector("th > a") ?? cell), number: Number(cell.dataset.sort) };
    });
    keyed.sort((a, b) => {
      if (!a.words || !b.words) return Number(!a.words) - Number(!b.words);
      return direction * (a.number - b.number || collator.compare(a.words, b.words));
    });
    return keyed.map(({ row }) => row);
  }

  /** Returns each group's heading and rows. @param {Row[]} rows @param {Row[]} all @param {string} key @param {number} columns */
  function grouped(rows, all, key, columns) {
    const facet = facets.find((one) => one.key === key);
    if (key && key === ownGrouping) {
      return [...new Set(all.map((row) => row.heading))].map((heading) => ({ heading, rows: rows.filter((row) => row.heading === heading) }));
    }
    if (!facet) return [{ heading: null, rows }];
    const valueOf = (/** @type {Row} */ row) => (row.values[key]?.length === 1 ? row.values[key][0] : undefined);
    const numbers = [...new Set(rows.flatMap((row) => valueOf(row) ?? []))].sort((a, b) => Number(a) - Number(b));
    const [unit, worth] = facet.units[0] ?? ["", 1];
    const titles = facet.ends ? numbers.map((number) => [number, `${Number((Number(number) / worth).toFixed(3))} ${unit}`.trim()]) : facet.options;
    return [...titles, [undefined, "other"]].map(([value, title]) => ({
      heading: make("tr", { className: "group" }, make("th", { scope: "rowgroup", colSpan: columns }, make("span", {}, `${facet.label}: ${title}`))),
      rows: rows.filter((row) => valueOf(row) === value),
    }));
  }

  function callAsTheViewDoes() {
    for (const { options, names = [] } of facets) {
      for (const option of options) option[1] = names.find(([word, , mask]) => word === option[0] && site.shows(mask))?.[1] ?? option[1];
    }
  }

  /** Returns the function that brings the controls above a list up to date. */
  function controls() {
    const [box, button, panel] = [/** @type {HTMLInputElement} */ (byId("filter")), byId("filters-button"), byId("filters")];
    const filters = site.filterPanel(facets, edit);
    panel.append(...filters.parts);
    box.oninput = () => set("q", box.value, box);
    button.onclick = () => (button.ariaExpanded = String(!(panel.hidden = !panel.hidden)));
    const others = facets.filter((facet) => facet.key !== ownGrouping && !facet.is_multiple);
    grouping?.append(...others.map((facet) => new Option(`By ${facet.label}`, facet.key)));
    grouping?.toggleAttribute("hidden", grouping.length < 2);
    grouping?.addEventListener("change", () => edit((query) => query.set("group", grouping.value)));

    /** @param {string} words @param {{name: string, value: string}[]} dropped @param {string} className */
    const remover = (words, dropped, className) => make("button", { type: "button", className, onclick() {
      edit((query) => dropped.forEach(({ name, value }) => query.delete(name, value)));
      (button.hidden ? box : button).focus();
    } }, words);

    /** @param {URLSearchParams} query @param {Counts} counts @param {string} count */
    return (query, counts, count) => {
      const words = query.get("q") ?? "";
      if (box.value !== words) box.value = words;
      filters.show(query, counts);
      const chosen = filtering.chosen(facets, query);
      const all = words ? [...chosen, { name: "q", value: words }] : chosen;
      byId("chosen").replaceChildren(...chosen.map((one) => remover(one.words, [one], "chosen")), ...(all.length ? [remover("Clear all", all, "clear")] : []));
      byId("count").textContent = count;
    };
  }

  /** @param {HTMLTableElement} table @param {number} number Of the table, on a page that has several. */
  function enhance(table, number) {
    const sortKey = number ? `sort${number + 1}` : "sort";
    const headings = [...table.rows[0].cells];
    /** @type {Row[]} */
    const rows = [...table.tBodies].flatMap((body) => {
      const heading = body.querySelector(".group");
      return [...body.rows].filter((element) => element !== heading).map((element) => {
        const words = [heading, ...element.querySelectorAll("th > *, td")].map((part) => part?.textContent).join(" ");
        const text = `${site.fold(words)} ${site.fold(element.querySelector("a")?.textContent ?? "").replaceAll(" ", "")}`;
        return { element, heading, text, values: JSON.parse(element.dataset.values ?? "{}") };
      });
    });
    const showControls = tools && controls();

    function refresh() {
      callAsTheViewDoes();
      const query = site.asked();
      const words = site.fold((tools && query.get("q")) ?? "").split(" ");
      const inView = rows.filter((row) => site.shows(row.element.dataset.views));
      const { kept, counts } = filtering.apply(facets, query, inView.filter((row) => words.every((word) => row.text.includes(word))));
      const sort = query.get(sortKey) ?? "";
      const column = headings.findIndex((heading) => heading.dataset.key === sort.replace(/^-/, ""));
      const direction = sort.startsWith("-") ? -1 : 1;
      headings.forEach((heading, at) => (heading.ariaSort = at !== column ? null : direction > 0 ? "ascending" : "descending"));
      const group = query.get("group") ?? (column < 0 ? ownGrouping : "");
      const groups = grouped(column < 0 ? kept : sorted(kept, column, direction), rows, group, headings.length);
      // What is filtered out stays on the page, so that view.js keeps it in step.
      const unseen = make("tbody", { hidden: true }, ...new Set(rows.flatMap((row) => [row.heading ?? [], row.element].flat())));
      const bodies = groups.filter((one) => one.rows.length).map(({ heading, rows }) =>
        make("tbody", {}, ...(heading ? [heading] : []), ...rows.map((row) => row.element)));
      for (const body of [...table.tBodies]) body.remove();
      table.append(...bodies, unseen);
      if (grouping) grouping.selectedIndex = Math.max([...grouping.options].findIndex((option) => option.value === group), 0);
      const shown = kept.length === inView.length ? `${kept.length || "None"}` : `${kept.length} of ${inView.length}`;
      showControls?.(query, counts, `${shown} shown${site.viewTitle() && ` for ${site.viewTitle()}`}`);
    }

    for (const heading of headings) {
      const key = heading.dataset.key ?? "";
      const next = () => ({ ascending: `-${key}`, descending: "" })[heading.ariaSort ?? ""] ?? key; // up, down, and as it was
      heading.replaceChildren(make("button", { type: "button", onclick: () => set(sortKey, next()) }, heading.textContent ?? ""));
    }
    addEventListener("addresschange", refresh);
    refresh();

    // Headings stick to whatever scrolls. That is the page, unless the table is too wide for it.
    const frame = /** @type {HTMLElement} */ (table.parentElement);
    const fit = () => frame.classList.toggle("fits", table.offsetWidth <= frame.offsetWidth);
    const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const watched of [table, frame]) sizes.observe(watched);
  }

  /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table.list")).forEach(enhance);
  addEventListener("beforeprint", () => document.querySelectorAll("details.about").forEach((details) => details.setAttribute("open", "")));
})();
