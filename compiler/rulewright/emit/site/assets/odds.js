// @ts-check
// A table of odds that is too wide for the page is cut into several, one below another, each with the first column.
(() => {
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

  /** @param {HTMLTableElement} whole */
  function keepInSight(whole) {
    const frame = /** @type {HTMLElement} */ (whole.parentElement);
    const room = /** @type {HTMLElement} */ (whole.closest(".grids"));
    let width = 0;
    function fit() {
      if (room.clientWidth === width) return;
      width = room.clientWidth;
      frame.replaceChildren(whole);
      for (let count = 2; count < whole.rows[0].cells.length && frame.scrollWidth > frame.clientWidth; count += 1) {
        frame.replaceChildren(...bands(whole, count));
      }
    }
    fit();
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(room);
  }

  /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table.odds")).forEach(keepInSight);
})();
