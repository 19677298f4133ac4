import type { Warn } from '../../core/errors.ts';
import { unguarded } from './csv.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Trimmed cells, with no empty rows or columns. A row may be shorter than others. */
export interface Table {
  readonly file?: string;
  readonly rows: readonly Row[];
  /** What stood between the cells; absent for a workbook. Typed lists have `, `. */
  readonly separator?: string;
}

export interface TableOptions {
  readonly warn?: Warn;
  /** Knows the header of a table that is not one of verbs. It settles the separator, or the sheet. */
  readonly isHeader?: (cells: readonly string[]) => boolean;
}

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, row) => Math.max(most, row.cells.length), 0);

export const columnOf = (rows: readonly Row[], column: number): string[] => rows.map((row) => row.cells[column] ?? '');

/** The line under the header of a Markdown table, the fence round one, or a typed rule. */
const isRule = (cell: string): boolean => cell === '' || /^(:?[-=_]{3,}:?|```\w*)$/.test(cell);

export function tidyRows(raw: readonly Row[]): Row[] {
  const used: boolean[] = [];
  const rows = raw
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => unguarded(cell.trim())) }))
    .filter(({ cells }) => !cells.every(isRule));
  for (const { cells } of rows)
    for (let column = 0; column < cells.length; column++) used[column] ||= cells[column] !== '';
  if (used.every(Boolean)) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: cells.filter((_, column) => used[column]) }));
}
