// Sorting and filtering for lists.
(() => {
  const site = window.rulewright;
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

  function compare(a, b, direction) {
    const [first, second] = [a, b].map((cell) => (cell.querySelector("th > a") ?? cell).textContent);
    if (!first || !second) return !first - !second;
    const areNumbers = "sort" in a.dataset && "sort" in b.dataset;
    return direction * ((areNumbers && a.dataset.sort - b.dataset.sort) || collator.compare(first, second));
  }

  function enhance(table) {
    const [filter, group, count] = ["filter", "group", "count"].map((id) => document.getElementById(id));
    const bodies = [...table.tBodies];
    const rows = bodies.flatMap((body, number) =>
      [...body.querySelectorAll("tr:not(.group)")].map((row) => {
        const cells = [body.querySelector(".group"), ...row.querySelectorAll("th > *, td")];
        return { row, body, number, text: site.fold(cells.map((cell) => cell?.textContent).join(" ")) };
      }));
    const sorted = table.createTBody();

    function refresh() {
      const words = site.fold(filter?.value ?? "").split(" ");
      let shown = 0;
      for (const { row, number, text } of rows) {
        const fits = (!group?.value || Number(group.value) === number) && words.every((word) => text.includes(word));
        row.hidden = !(fits && site.shows(row.dataset.views));
        shown += !row.hidden;
      }
      for (const body of bodies) body.hidden = !body.querySelector("tr:not(.group):not([hidden])");
      if (count) count.textContent = `${shown || "None"} shown${site.viewTitle() && ` for ${site.viewTitle()}`}`;
    }

    // Up, then down, then back to the groups.
    function sort(heading) {
      const direction = { ascending: -1, descending: 0 }[heading.getAttribute("aria-sort")] ?? 1;
      for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
      if (direction) {
        heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
        const at = heading.cellIndex;
        for (const row of rows.map(({ row }) => row).sort((a, b) => compare(a.cells[at], b.cells[at], direction))) sorted.append(row);
      } else {
        for (const { row, body } of rows) body.append(row);
      }
      refresh();
    }

    for (const heading of table.tHead.rows[0].cells) {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading.textContent });
      button.addEventListener("click", () => sort(heading));
      heading.replaceChildren(button);
    }
    for (const control of [filter, group]) control?.addEventListener("input", refresh);
    addEventListener("viewchange", refresh);
    refresh();
  }

  document.querySelectorAll("table.list").forEach(enhance);
  addEventListener("beforeprint", () => document.querySelectorAll("details.about").forEach((details) => (details.open = true)));
})();
