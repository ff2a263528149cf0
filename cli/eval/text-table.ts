/** Columns padded to line up, the first to the left and the others to the right. */
export function textTable(rows: (string | number)[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const pad = (cell: string | number, column: number): string =>
    column === 0 ? String(cell).padEnd(widths[0]!) : String(cell).padStart(widths[column]!);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
