// @ts-check
// Keeps tables within a narrow page. One of odds is cut into several, one below another, each with the first column.
// In any other, each row becomes a paragraph whose cells carry their headings.
(() => {
  const SQUEEZED = { columns: 4, height: 170 }; // a row this tall in a table this wide has a word or two to a line
  const overflows = (/** @type {Element} */ frame) => frame.scrollWidth > frame.clientWidth;

  /** @param {HTMLTableElement} whole @param {number} count */
  function bands(whole, count) {
    const columns = whole.rows[0].cells.length - 1;
    return Array.from({ length: count }, (_, number) => {
      const [first, last] = [number, number + 1].map((edge) => Math.ceil((edge * columns) / count));
      const band = /** @type {HTMLTableElement} */ (whole.cloneNode(true));
      if (number) band.deleteCaption();
      for (const row of band.rows) [...row.cells].filter((_, at) => at && (at <= first || at > last)).forEach((cell) => cell.remove());
      return band;
    });
  }

  /** @param {HTMLTableElement} whole @param {HTMLElement} frame */
  function cut(whole, frame) {
    frame.replaceChildren(whole);
    for (let count = 2; count < whole.rows[0].cells.length && overflows(frame); count += 1) frame.replaceChildren(...bands(whole, count));
  }

  /** @param {HTMLTableElement} table @param {HTMLElement} frame */
  function stack(table, frame) {
    table.classList.remove("stacked");
    const [head, ...rows] = table.rows;
    const isSqueezed = head.cells.length >= SQUEEZED.columns && rows.some((row) => row.offsetHeight > SQUEEZED.height);
    if (!overflows(frame) && !isSqueezed) return;
    for (const row of rows) for (const cell of row.cells) cell.dataset.heading = head.cells[cell.cellIndex].textContent;
    table.classList.add("stacked");
  }

  for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll(".grid table, .prose table, table.changes"))) {
    const frame = /** @type {HTMLElement} */ (table.parentElement);
    const room = table.closest(".grids") ?? frame;
    let width = 0;
    const fit = () => {
      if (room.clientWidth === width) return;
      width = room.clientWidth;
      (table.matches(".odds") ? cut : stack)(table, frame);
    };
    fit();
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(room);
  }
})();
