import Papa from 'papaparse';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { grouped } from '../../core/wording.ts';
import { findHeader, isVerbHeading } from './headings.ts';
import { guessSeparator, headerSeparator, TITLE_LINES } from './separator.ts';
import { filledCells, type Row, type Table, type TableOptions, tidyRows } from './table.ts';

/** Byte-order marks, soft hyphens, a terminal's colours and the like, which come along when text is pasted. */
const INVISIBLE = /\p{Cc}\[[\d;]{1,20}m|[\ufeff\u200b\u200e\u200f\u2060\u00ad]|[^\P{Cc}\t\r\n]/gu;
/** A quoted cell, which stays, or a comment line. A header `#` or `# verb` is no comment, nor is a class `#1`. */
const QUOTED_OR_COMMENT = /("[^"]*")|^#(?![\d,;\t]| ?verb ?[,;\t]).*/gim;
const SAMPLE_LINES = 60;

function split(text: string, delimiter: string, onBadQuote: (line: number) => never): Row[] {
  const rows: Row[] = [];
  let line = 1;
  // A quote opens a cell only right after the separator, but people type a space there.
  const tight = text.replace(/"[^"]*"|([,;\t]) +(?=")/g, (match, separator) => separator ?? match);
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      if (errors.length > 0) onBadQuote(line);
      rows.push({ line, cells });
      line++;
      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
  return rows;
}

function hasVerbHeader(sample: readonly string[][]): boolean {
  const rows = sample.map((cells, line) => ({ line, cells }));
  const header = findHeader(rows);
  return header !== undefined && filledCells(rows[header.row]).length > 1;
}

/** Columns aligned with spaces, or as R and NumPy write them. */
function spaceSplitter(lines: readonly string[]): ((line: string) => string[]) | undefined {
  const most = (pattern: RegExp): boolean => 2 * lines.filter((line) => pattern.test(line)).length > lines.length;
  if (most(/[\t;|]|,\D|^[^ ]*,/)) return;
  if (most(/\S {2,}\S/) && !most(/\d \d/)) return (line) => line.split(/ {2,}/);
  const isHeaded = lines
    .slice(0, TITLE_LINES)
    .some((line) => isVerbHeading(line.split(' ')[0]) && / "?(class|klasse|cluster)"?$/i.test(line));
  if (isHeaded || most(/ [-\d.,e]*\d$/)) return (line) => line.match(/"[^"]*"|\S+/g) ?? [];
}

/** Lines such as `Motion: run, stroll, march`. */
function labelledLists(lines: readonly string[]): Row[] | undefined {
  const rows = lines.flatMap((text, i) => {
    const match = /^([^,;\t"]+):\s(.*)$/.exec(text.trim());
    return match ? [{ line: i + 1, cells: [match[1], match[2]] }] : [];
  });
  const rest = lines.slice((rows[0]?.line ?? 1) - 1).filter((line) => line.trim() !== '');
  if (rows.length === 0 || rows.length < rest.length || rows[0].line > TITLE_LINES) return;
  if (new Set(rows.map(({ cells }) => cells[0])).size < rows.length) return;
  if (rows.some(({ cells }) => /[,;]/.test(cells[1]))) return [{ line: 1, cells: ['class', 'verbs'] }, ...rows];
  return rows.length > 1 ? rows : undefined;
}

function checkSize(text: string, file?: string): void {
  let [rows, cells] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '\n') rows++;
    else if (sign === ',' || sign === ';' || sign === '\t' || sign === '|' || (sign === ' ' && text[at + 1] !== ' '))
      cells++;
  }
  if (rows <= LIMITS.tableRows && cells <= LIMITS.tableCells) return;
  const limits = `${grouped(LIMITS.tableRows)} rows and ${grouped(LIMITS.tableCells)} cells`;
  throw new InputError(
    `This is past the limits of ${limits} for a list or table.`,
    'Check that it is the right file.',
    { file },
  );
}

/** Reads CSV in any dialect, TSV or typed text. */
export function parseTable(source: string, file?: string, { isHeader }: TableOptions = {}): Table {
  const [, declared] = /^\ufeff?"?sep=(.)/i.exec(source) ?? [];
  const text = source
    .replace(INVISIBLE, '')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(QUOTED_OR_COMMENT, '$1');
  checkSize(text, file);
  const lines = text.split('\n');
  if (declared) lines[0] = '';
  const sample = lines.filter((line) => line.trim() !== '').slice(0, SAMPLE_LINES);
  const known = declared ?? (isHeader && headerSeparator(sample, (rows) => rows.some(isHeader)));
  const lists = findHeader(sample.map((text, line) => ({ line, cells: text.split(/[,;\t]/) })))?.classes.length
    ? undefined
    : labelledLists(lines);
  if (lists) return { file, rows: tidyRows(lists) };

  const atSpaces = known ? undefined : spaceSplitter(sample.map((line) => line.trim()));
  if (atSpaces) {
    const cellsOf = (line: string): string[] => atSpaces(line.trim()).map((cell) => cell.replace(/^"(.*)"$/, '$1'));
    return { file, rows: tidyRows(lines.map((line, i) => ({ line: i + 1, cells: cellsOf(line) }))), separator: ' ' };
  }
  const separator = known ?? headerSeparator(sample, hasVerbHeader) ?? guessSeparator(sample) ?? '\t';
  const rows = split(lines.join('\n'), separator, (line) => {
    const remedy = 'Close or remove it. Within a quoted cell, write a quotation mark twice.';
    throw new InputError('A quotation mark here has no partner at the end of its cell.', remedy, { file, line });
  });
  const isTyped =
    /[,;]/.test(separator) && sample.some((line) => /[,;] /.test(line)) && !sample.some((line) => /[,;]\S/.test(line));
  return { file, rows: tidyRows(rows), separator: isTyped ? ', ' : separator };
}
