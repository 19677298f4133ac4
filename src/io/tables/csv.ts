export type Cell = string | number | null | undefined;
export type Rows = readonly (readonly Cell[])[];

/** What a spreadsheet would run. Apostrophes before it count too, so that the guard can be taken off exactly. */
export const FORMULA = /^'*\s*[=+\-@]/;

/** Takes off the apostrophe that `formatCsv` puts before a formula. */
export const unguarded = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);

function formatCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^#/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * A table that Excel opens rightly, and in which text stays text. Give numbers as numbers, or `-1` becomes text.
 * `isWide` says that rows which are to follow go beyond ASCII.
 */
export function formatCsv(rows: Rows, separator: ',' | '\t' = ',', isWide?: boolean): string {
  const text = rows.map((row) => `${row.map(formatCell).join(separator)}\n`).join('');
  // Excel needs the byte-order mark to read UTF-8. Some other programs trip on it, so ASCII goes without.
  return isWide || /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
