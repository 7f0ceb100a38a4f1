// Sorts the report's table by the heading that is clicked. A second click turns the order round.
const tableBody = /** @type {HTMLTableSectionElement} */ (document.querySelector('tbody'));
const headings = [...document.querySelectorAll('th')];
const rowsAsWritten = [...tableBody.rows];

headings.forEach((heading, column) => {
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  heading.append(button);
  const textOf = (/** @type {HTMLTableRowElement} */ row) => row.cells[column]?.textContent ?? '';
  const figureOf = (/** @type {HTMLTableRowElement} */ row) =>
    Number(/^[\d,.]+/.exec(textOf(row))?.[0].replaceAll(',', '') ?? -1);
  button.onclick = () => {
    const way = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    headings.forEach((other) => other.removeAttribute('aria-sort'));
    heading.setAttribute('aria-sort', way > 0 ? 'ascending' : 'descending');
    const isText = heading.classList.contains('text');
    tableBody.append(
      ...[...rowsAsWritten].sort(
        (a, b) =>
          way * (isText ? textOf(a).localeCompare(textOf(b), 'en', { numeric: true }) : figureOf(a) - figureOf(b)),
      ),
    );
  };
});
