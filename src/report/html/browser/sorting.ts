// For the tables that are written into the page, so that they show without a script too.

const { compare } = new Intl.Collator('en', { numeric: true });

/** Turns each column's title into a button. Numbers start with the largest, and a second click reverses the order. */
export function makeSortable(table: HTMLTableElement): void {
  const titles = [...table.tHead!.rows[0]!.cells];
  titles.forEach((title, column) => {
    const button = document.createElement('button');
    button.append(...title.childNodes);
    title.append(button);
    button.addEventListener('click', () => {
      const isDescending = title.ariaSort ? title.ariaSort === 'ascending' : title.matches('.number');
      for (const each of titles) each.ariaSort = null;
      title.ariaSort = isDescending ? 'descending' : 'ascending';
      sortRows(table.tBodies[0]!, column, isDescending ? -1 : 1);
    });
  });
}

function sortRows(body: HTMLTableSectionElement, column: number, direction: number): void {
  const shown = body.querySelectorAll('tr:not(.folded)').length;
  const rows = Array.from(body.rows, (row) => ({ row, key: keyOf(row.cells[column]!) }));
  rows.sort((a, b) => direction * compare(a.key, b.key));
  body.replaceChildren();
  rows.forEach(({ row }, index) => {
    row.classList.toggle('folded', index >= shown);
    body.append(row);
  });
}

/** The whole number of a `data` element if there is one, else the text without the commas of its numbers. */
function keyOf(cell: HTMLTableCellElement): string {
  return cell.querySelector('data')?.value ?? cell.textContent.replaceAll(',', '');
}
