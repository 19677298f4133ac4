import { describePlace, InputError } from '../../core/errors.ts';
import { foldWord } from '../../core/spelling.ts';
import { quoted } from '../../core/wording.ts';
import { belowTitle, findHeader, isCountHeading, isNotesHeading, isTotalLabel } from './headings.ts';
import { columnOf, filledCells, type Row, type Table, type TableOptions, widthOf } from './table.ts';
import { verbsIn } from './verbs.ts';

/** A verb of a table, and its class there. The class may be empty. */
export interface ClassEntry {
  readonly verb: string;
  readonly className: string;
}

export const ADD_HEADER = 'Give it a first row "verb,class", and below that one verb and its class on each row.';

/** How R, pandas and spreadsheets write a missing value. */
const NO_CLASS = /^(NA|<NA>|NaN|nan|NULL|#?[Nn]\/[Aa]|#[A-Z/0]+[!?])$/;

/** Verbs are written in small letters. Names of classes mostly have a capital or a number. */
const isLikeVerb = (cell: string): boolean => /^[\p{Ll}\p{Lo}][^\p{Lu}\d]*$/u.test(cell);
const isLikeName = (cell: string): boolean => /[\p{Lu}\d]/u.test(cell);
const isNumber = (cell: string): boolean => /^[-+]?\d[\d.,]*$/.test(cell);
const shareOf = (cells: readonly string[], test: (cell: string) => boolean): number => {
  const filled = cells.filter(Boolean);
  return filled.filter(test).length / Math.max(filled.length, 1);
};
const repeatsIn = (cells: readonly string[]): number => {
  const filled = cells.filter(Boolean);
  return filled.length === 0 ? 0 : 1 - new Set(filled.map(foldWord)).size / filled.length;
};

const entriesIn = (cell: string | undefined, className = ''): ClassEntry[] =>
  verbsIn(cell ?? '').map((verb) => ({ verb, className }));

function byRow(rows: readonly Row[], verb: number, classes: readonly number[]): ClassEntry[] {
  return rows.flatMap(({ cells }) => {
    const names = classes.map((column) => cells[column]).filter((name) => name && !NO_CLASS.test(name));
    return (names.length > 0 ? names : ['']).flatMap((name) => entriesIn(cells[verb], name));
  });
}

function byColumn([names, ...rows]: readonly Row[], file: string | undefined, { warn }: TableOptions): ClassEntry[] {
  return Array.from({ length: widthOf(rows) }, (_, column) => {
    const name = names.cells[column] ?? '';
    if (!isNotesHeading(name)) return columnOf(rows, column).flatMap((cell) => entriesIn(cell, name));
    warn?.(`${describePlace({ file })}Read the column ${quoted(name)} as notes, not as a class.`);
    return [];
  }).flat();
}

/** A spreadsheet may end in a row "Total". The verb *total* has no capital, or shares its class with others. */
function endsInTotal(rows: readonly Row[], verb: number, className: number): boolean {
  const { cells = [] } = rows.at(-1) ?? {};
  const label = cells[verb] ?? '';
  const sharesClass = columnOf(rows.slice(0, -1), className).some((name) => name !== '' && name === cells[className]);
  return isTotalLabel(label) && isLikeName(label) && cells.some(isNumber) && !sharesClass;
}

const classPerRow = (rows: readonly Row[]): ClassEntry[] =>
  rows.flatMap(({ cells: [name, ...verbs] }) => verbs.flatMap((cell) => entriesIn(cell, name)));

/** The entries under a header that names the verbs' column. `named` tells whether it has one for classes too. */
export function headedEntries(
  { file, rows }: Table,
  options: TableOptions = {},
): { entries: ClassEntry[]; named: boolean } | undefined {
  const header = findHeader(rows);
  if (!header) return;
  const { cells: names } = rows[header.row];
  const body = rows.slice(header.row + 1).filter(({ cells }) => cells.join() !== names.join());
  const width = names.findLastIndex(Boolean) + 1;
  const classes =
    header.classes.length === 0 && width === 2 && !names.some(isCountHeading) && !names.some(isNotesHeading)
      ? [1 - header.verb]
      : header.classes;
  // Under "class,verbs", the verbs may run on to the right.
  const runsOn = header.verb === width - 1;
  const overlong = body.find(({ cells }) => cells.findLastIndex(Boolean) >= width);
  if (overlong && !runsOn) {
    const problem = `This row has more cells than the header, from ${quoted(overlong.cells[width])} on.`;
    const remedy = 'Name every column, and put quotation marks round a cell that has the separator in it.';
    throw new InputError(problem, remedy, { file, line: overlong.line });
  }
  const total = endsInTotal(body, header.verb, classes[0]) && body.pop();
  if (total) options.warn?.(`${describePlace({ file, line: total.line })}Left out this row, which is a total.`);
  const joined = body.map(({ line, cells }) => ({
    line,
    cells: runsOn && width > 1 ? [...cells.slice(0, header.verb), cells.slice(header.verb).join()] : cells,
  }));
  return {
    entries: byRow(joined, header.verb, classes),
    named: classes.length > 0,
  };
}

/** The columns of verbs and of classes, where the content shows them: classes repeat, or are written differently. */
function columnsByContent(rows: readonly Row[]): [verb: number, className: number] | undefined {
  const [first, second] = [columnOf(rows, 0), columnOf(rows, 1)];
  const isPair = widthOf(rows) === 2;
  const isClassOf = (names: string[], verbs: string[]): boolean =>
    shareOf(verbs, isNumber) < 0.5 &&
    ((repeatsIn(names) >= 0.25 && repeatsIn(names) > 1.5 * repeatsIn(verbs)) ||
      shareOf(names, isNumber) === 1 ||
      (isPair && shareOf(names, isLikeName) === 1 && shareOf(verbs, isLikeVerb) === 1));
  if (isClassOf(second, first)) return [0, 1];
  if (isClassOf(first, second)) return [1, 0];
}

/** Whether the first row could be a header in words that we do not know: its class is its own, and it looks different. */
function mayBeHeader([top, ...rows]: readonly Row[], verb: number, className: number): boolean {
  const names = columnOf(rows, className);
  if (rows.length === 0 || names.some((name) => foldWord(name) === foldWord(top.cells[className] ?? ''))) return false;
  return !(isLikeVerb(top.cells[verb] ?? '') && isLikeName(top.cells[className] ?? ''));
}

/** The entries of a table with no such header, if it can be read in only one way. */
export function guessedEntries(table: Table, options: TableOptions = {}): ClassEntry[] | undefined {
  const rows = belowTitle(table.rows);
  const width = widthOf(rows);
  if (width < 2) return;
  const columns = columnsByContent(rows);
  if (columns) {
    if (!mayBeHeader(rows, ...columns)) return byRow(rows, columns[0], [columns[1]]);
    const problem = `This row could be a header, or ${quoted(rows[0].cells[columns[0]] ?? '')} could be a verb.`;
    throw new InputError(problem, ADD_HEADER, { file: table.file, line: rows[0].line });
  }
  const [top, ...below] = rows;
  const inner = below.flatMap(({ cells }) => cells.slice(1));
  if (below.length === 0 || shareOf(inner, isNumber) > 0.5) return;
  const isMostly = (cells: readonly string[], test: (cell: string) => boolean): boolean => shareOf(cells, test) > 0.7;
  const namesOnTop = top.cells.every(isLikeName) && isMostly(below.flatMap(filledCells), isLikeVerb);
  if (namesOnTop) return byColumn(rows, table.file, options);
  const rest = rows.flatMap(({ cells }) => cells.slice(1));
  if (columnOf(rows, 0).every(isLikeName) && isMostly(rest, isLikeVerb)) return classPerRow(rows);
  // Only columns of unequal length leave gaps on the left, or at the foot of a pair.
  const hasGap = ({ cells }: Row): boolean => cells.slice(0, cells.findLastIndex(Boolean)).includes('');
  const isRagged = below.some(hasGap) || (width === 2 && below.length > 1 && !below.at(-1)?.cells[1]);
  if (isRagged && filledCells(top).length === width && table.separator !== ', ')
    return byColumn(rows, table.file, options);
}
