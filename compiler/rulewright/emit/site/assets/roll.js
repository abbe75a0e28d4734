// The button that rolls on a table, and on any table that the row names.
(() => {
  const site = window.rulewright;
  const DEEPEST = 5;

  function make(tag, className, ...children) {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  }

  function pick(grid) {
    const rows = [...grid.querySelectorAll("[data-chance]")];
    let left = Math.random() * rows.reduce((total, row) => total + Number(row.dataset.chance), 0);
    return rows.find((row) => (left -= row.dataset.chance) < 0) ?? rows.at(-1);
  }

  // All of a row but its chance. Where there are several columns, each has its heading.
  function spell(row, before) {
    const headings = row.closest("table").tHead.rows[0].cells;
    const results = [...row.cells].slice(1, -1);
    const parts = results.filter((cell) => cell.textContent).map((cell) => {
      const heading = results.length > 1 ? [make("small", "", headings[cell.cellIndex].textContent), " "] : [];
      return make("span", results.length > 1 ? "column" : "", ...heading, ...cell.cloneNode(true).childNodes);
    });
    return make("span", "result", make("b", "", `${before}${row.cells[0].textContent}:`), " ", ...parts);
  }

  // `trail` holds the tables on the way here, so that two that name each other come to an end.
  async function follow(row, result, trail) {
    for (const link of [...row.querySelectorAll("a[href]")].filter(site.isEntry)) {
      const isWholeResult = row.cells.length === 3 && link.textContent === row.cells[1].textContent;
      const isTable = /\/table\/[^/]*$/.test(link.pathname);
      if (!(isTable || isWholeResult) || link.matches(".out") || trail.includes(link.pathname)) continue;
      const entry = await site.peek(link);
      if (entry.querySelector("[data-chance]") && trail.length <= DEEPEST) {
        const next = pick(entry);
        await follow(next, result.appendChild(spell(next, `${link.textContent}, `)), [...trail, link.pathname]);
      } else if (isWholeResult && entry.querySelector(".lead")) {
        result.append(make("span", "meaning", ...entry.querySelector(".lead").childNodes));
      }
    }
  }

  function roll(grid) {
    const row = pick(grid);
    for (const other of grid.querySelectorAll("[data-chance]")) other.classList.toggle("rolled", other === row);
    const result = spell(row, "");
    grid.querySelector("output").replaceChildren(result);
    follow(row, result, [location.pathname]);
  }

  for (const button of document.querySelectorAll("button.roll")) button.addEventListener("click", () => roll(button.closest(".grid")));
})();
