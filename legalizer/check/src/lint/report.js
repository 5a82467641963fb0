// @ts-check
const detail = /** @type {HTMLElement} */ (document.getElementById("detail"));
const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));

/**
 * Shows the steps and the sequence of a cell.
 * @param {Event} event
 * @returns {void}
 */
function show(event) {
  const text = event.target instanceof HTMLElement ? event.target.dataset.detail : undefined;
  if (text !== undefined) {
    detail.textContent = text;
    detail.hidden = false;
    detail.scrollTop = 0;
  }
}

/**
 * Keeps the rows whose opcode or family has the filter's text, or that have a cell of that colour.
 * @returns {void}
 */
function applyFilter() {
  const wanted = filter.value.trim().toLowerCase();
  for (const family of document.querySelectorAll("tbody")) {
    const [heading, ...rows] = family.rows;
    for (const row of rows) {
      const names = `${heading.textContent} ${row.cells[0].textContent}`.toLowerCase();
      row.hidden = !names.includes(wanted) && ![...row.cells].some((cell) => cell.className === wanted);
    }
    heading.hidden = rows.every((row) => row.hidden);
  }
}

document.addEventListener("focusin", show);
document.addEventListener("keydown", (event) => (detail.hidden ||= event.key === "Escape"));
filter.addEventListener("input", applyFilter);
