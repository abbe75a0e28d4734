// The button that rolls on a table.
(() => {
  function roll(grid) {
    const rows = [...grid.querySelectorAll("[data-chance]")];
    let left = Math.random() * rows.reduce((total, row) => total + Number(row.dataset.chance), 0);
    const result = rows.find((row) => (left -= row.dataset.chance) < 0) ?? rows.at(-1);
    for (const row of rows) row.classList.toggle("rolled", row === result);
    grid.querySelector("output").textContent = `${result.cells[0].textContent}: ${result.cells[1].textContent}`;
  }

  for (const button of document.querySelectorAll("button.roll")) button.addEventListener("click", () => roll(button.closest(".grid")));
})();
