import { type Cell as CsvCell, formatCsv } from '../../io/tables/csv.ts';
import { EMPTY, type ExhibitCell, type Sheet } from '../sections/exhibit.ts';
import { joined, type SectionResult } from '../sections/results.ts';
import { SETTING_NAMES } from '../spec/settings.ts';

const rounded = (value?: number): number | undefined => value && Number(value.toPrecision(6));
const numberIn = (text?: string): number | undefined => (text === undefined ? undefined : Number(text));

const PARTS: readonly [suffix: string, of: (cell: ExhibitCell) => CsvCell][] = [
  ['', ({ text, value }) => rounded(value) ?? (text === EMPTY ? '' : text)],
  [' (95% margin)', ({ margin }) => numberIn(margin)],
  [' (published)', ({ published }) => numberIn(published)],
];

/** A column's margins and published figures, if it has any, follow it in columns of their own. */
export function sheetCsv({ headings, columns, rows }: Sheet): string {
  const parts = columns.flatMap((labels, c) =>
    PARTS.map(([suffix, of]) => ({
      title: joined(labels) + suffix,
      values: rows.map(({ cells }) => of(cells[c])),
    })).filter(({ values }) => values.some((value) => value !== undefined)),
  );
  return formatCsv([
    [...headings, ...parts.map(({ title }) => title)],
    ...rows.map(({ labels }, row) => [...headings.map((_, i) => labels[i]), ...parts.map(({ values }) => values[row])]),
  ]);
}

function settingCell(value: unknown): CsvCell {
  if (Array.isArray(value)) return value.join(' ');
  return typeof value === 'object' || typeof value === 'boolean' ? JSON.stringify(value) : (value as CsvCell);
}

/** One line for each number, with a column for each setting that the study uses. */
export function resultsCsv(results: readonly SectionResult[]): string {
  const names = SETTING_NAMES.filter((name) => results.some(({ settings }) => settings[name] !== undefined));
  return formatCsv([
    ['section', 'row', 'column', 'value', 'low', 'high', 'published', 'oracle', 'problem', ...names],
    ...results.map(({ section, row, column, value, low, high, published, oracle, problem, settings }) => [
      ...[section, row, column, ...[value, low, high, published].map(rounded), String(oracle), problem],
      ...names.map((name) => settingCell(settings[name])),
    ]),
  ]);
}
