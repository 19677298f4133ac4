import type { Sheet } from '../sections/exhibit.ts';

/** Text that is longer than this may wrap. */
export const SHORT = 20;

/** A heading over one column or several. */
interface ColumnSpan {
  readonly label: string;
  readonly columns: number;
  /** Whether further headings divide it. */
  readonly isGroup: boolean;
}

/** Whether two rows or columns have the same labels down to a level. */
const agree = (a: readonly string[], b: readonly string[] | undefined, level: number): boolean =>
  a.slice(0, level + 1).every((label, i) => label === b?.[i]);

/** The rows of a table's head. A column with few labels has its last in the lowest row, next to its numbers. */
export function headRows({ columns }: Sheet): ColumnSpan[][] {
  const depth = Math.max(...columns.map(({ length }) => length));
  const padded = columns.map((labels) => labels.toSpliced(-1, 0, ...Array(depth - labels.length).fill('')));
  return Array.from({ length: depth }, (_, level) => {
    const isLast = level === depth - 1;
    const starts = [...padded.keys()].filter((c) => isLast || !agree(padded[c], padded[c - 1], level));
    return starts.map((start, i) => ({
      label: padded[start][level],
      columns: (starts[i + 1] ?? padded.length) - start,
      isGroup: !isLast && padded[start][level] !== '',
    }));
  });
}

/** A row's labels, less the outer ones that repeat those of the row above. */
export const shownLabels = ({ headings, rows }: Sheet, row: number): string[] =>
  headings.map((_, level) => {
    const { labels } = rows[row];
    return level < labels.length - 1 && agree(labels, rows[row - 1]?.labels, level) ? '' : (labels[level] ?? '');
  });

export const startsGroup = (sheet: Sheet, row: number): boolean =>
  row > 0 && sheet.headings.length > 1 && shownLabels(sheet, row)[0] !== '';

export const isNumeric = ({ rows }: Sheet, column: number): boolean =>
  rows.some(({ cells }) => (cells[column].value ?? cells[column].published) !== undefined);

export const hasPublished = ({ rows }: Sheet): boolean =>
  rows.some(({ cells }) => cells.some((cell) => cell.published));

/** Beside published figures, intervals would crowd a table. */
export const showsMargins = (sheet: Sheet): boolean => sheet.isAboutMargins ?? !hasPublished(sheet);

/** What a reader needs to know of a table's marks and gaps. */
export function notesOf({ rows }: Sheet): string[] {
  const cells = rows.flatMap((row) => row.cells);
  return [
    ...(cells.some(({ oracle }) => oracle) ? ['† Learned from the gold classes, or chosen by them.'] : []),
    ...new Set(cells.flatMap(({ problem }) => (problem ? `– ${problem}` : []))),
  ];
}
