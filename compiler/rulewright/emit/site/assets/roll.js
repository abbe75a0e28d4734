// @ts-check
// The button that rolls on a table, and on any table that the row names.
(() => {
  const site = window.rulewright;
  const { make } = site;
  const DEEPEST = 5;
  /** @typedef {{row: HTMLTableRowElement, said: string}} Throw */

  const rowsOf = (/** @type {Element} */ grid) => /** @type {HTMLTableRowElement[]} */ ([...grid.querySelectorAll("[data-chance]")]);

  /** @param {Element} grid @returns {Throw} */
  function byChance(grid) {
    const rows = rowsOf(grid);
    let left = Math.random() * rows.reduce((total, row) => total + Number(row.dataset.chance), 0);
    const row = rows.find((one) => (left -= Number(one.dataset.chance)) < 0) ?? rows[rows.length - 1];
    return { row, said: row.cells[0].textContent };
  }

  /** A total beyond the table takes the nearest row. @param {Element} grid @param {Pool} pool @param {number} modifier @returns {Throw} */
  function modified(grid, { faces, count, spans }, modifier) {
    let rolled = 0;
    for (let die = 0; die < count; die += 1) rolled += faces[Math.floor(Math.random() * faces.length)];
    const total = rolled + modifier;
    const distances = spans.map((ways) => Math.min(...ways.map(([low, high]) => Math.max((low ?? total) - total, total - (high ?? total), 0))));
    const row = rowsOf(grid)[distances.indexOf(Math.min(...distances))];
    return { row, said: `${rolled} ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)} = ${total}` };
  }

  /** All of a row but its chance. Where there are several columns, each has its heading. @param {Throw} thrown */
  function spell({ row, said }, before = "") {
    const headings = /** @type {HTMLTableElement} */ (row.closest("table")).rows[0].cells;
    const results = [...row.cells].slice(1, -1);
    const parts = results.filter((cell) => cell.textContent).map((cell) => {
      const heading = results.length > 1 ? [make("small", {}, headings[cell.cellIndex].textContent), " "] : [];
      return make("span", { className: results.length > 1 ? "column" : "" }, ...heading, ...cell.cloneNode(true).childNodes);
    });
    return make("span", { className: "result" }, make("b", {}, `${before}${said}:`), " ", ...parts);
  }

  /**
   * @param {HTMLTableRowElement} row @param {Element} result
   * @param {string[]} trail The tables on the way here, so that two that name each other come to an end.
   */
  async function follow(row, result, trail) {
    for (const link of [...row.querySelectorAll("a")].filter(site.isEntry)) {
      const isWholeResult = row.cells.length === 3 && link.textContent === row.cells[1].textContent;
      const isTable = /\/table\/[^/]*$/.test(link.pathname);
      if (!(isTable || isWholeResult) || link.matches(".out") || trail.includes(link.pathname)) continue;
      const entry = await site.peek(link);
      const lead = entry.querySelector(".lead");
      if (rowsOf(entry).length && trail.length <= DEEPEST) {
        const next = byChance(entry);
        await follow(next.row, result.appendChild(spell(next, `${link.innerText}, `)), [...trail, link.pathname]);
      } else if (isWholeResult && lead) {
        result.append(make("span", { className: "meaning" }, ...lead.childNodes));
      }
    }
  }

  /** @param {Element} grid */
  function roll(grid) {
    const box = grid.querySelector("input");
    const modifier = Math.round(Number(box?.value ?? 0));
    const thrown = modifier ? modified(grid, JSON.parse(box?.dataset.pool ?? ""), modifier) : byChance(grid);
    for (const row of rowsOf(grid)) row.classList.toggle("rolled", row === thrown.row);
    const result = spell(thrown);
    grid.querySelector("output")?.replaceChildren(result);
    follow(thrown.row, result, [location.pathname]);
  }

  for (const grid of document.querySelectorAll(".grid:has(.roller)")) {
    grid.querySelector("button")?.addEventListener("click", () => roll(grid));
    grid.querySelector("input")?.addEventListener("keydown", ({ key }) => key === "Enter" && roll(grid));
  }
})();
