/** What editors and spreadsheets do to a file of records: a title, a code fence, quoted cells, commas for tabs. */
import { guessSeparator } from '../../io/tables/separator.ts';
import { conll } from './conll.ts';
import { type Format, type FormatOptions, filled, shareOf } from './format.ts';
import { leipzig } from './records.ts';
import { tagOn } from './tag-lines.ts';
import { textHeaderOn } from './text-table.ts';
import { vertical } from './vertical.ts';

/** Gives a line as the clean file has it. Lines are numbered from 0. */
export type Mend = (line: string, number: number) => string;

const MOST_TITLE_LINES = 5;
/** Columns, a tag, a JSON object or a comment of CoNLL-U. */
const RECORD = /\S *\t\s*\S|^\s*"?<[\p{L}?!]|^\{"|^"?# *(newdoc|newpar|[\w.:]+ *=)/u;
const COLUMN_NAMES = /^"?(id|nr\.?|(word|token|form)"?\t"?(pos|tag|lemma))"?(\t|\s*$)/i;
const FENCE = /^\s*`{3,} *[\w-]*\s*$/;
const QUOTED_CELL = /^"(?:[^"]|"")*"$/;
const SEPARATOR_NAMES: Record<string, string> = { ',': 'commas', ';': 'semicolons', '|': 'bars' };

const unquoted = (cell: string): string =>
  QUOTED_CELL.test(cell.trim()) ? cell.trim().slice(1, -1).replaceAll('""', '"') : cell;

/** The number of the first record's line, if a few others stand above it. */
function titleLength(lines: readonly string[], options: FormatOptions): number {
  const start = lines.findIndex(
    (line) =>
      textHeaderOn(line, options) !== undefined || (RECORD.test(line.slice(0, 500)) && !COLUMN_NAMES.test(line)),
  );
  const title = filled(lines.slice(0, Math.max(start, 0))).length;
  return title > 0 && title <= Math.min(MOST_TITLE_LINES, filled(lines).length - title) ? start : 0;
}

/** A spreadsheet leaves no quotation mark outside a quoted cell. A table of texts has its own reader of those. */
function hasQuotedCells(lines: readonly string[], options: FormatOptions): boolean {
  const cells = lines.flatMap((line) => line.split('\t')).filter((cell) => cell.includes('"'));
  return (
    cells.length > 0 && cells.every((cell) => QUOTED_CELL.test(cell.trim())) && !textHeaderOn(filled(lines)[0], options)
  );
}

/** How to undo the code fence of a file that was copied from a chat or a README, if it has one. */
export function unfencing(lines: readonly string[]): Mend | undefined {
  const opening = filled(lines).slice(0, MOST_TITLE_LINES);
  if (opening.some((line) => FENCE.test(line))) return (line) => (FENCE.test(line) ? '' : line);
}

/** How to undo a title and quoting, if the file may have them. It is to be used only if a format is then recognised. */
export function mendFor(lines: readonly string[], options: FormatOptions): Mend | undefined {
  const start = titleLength(lines, options);
  const isQuoted = hasQuotedCells(lines.slice(start), options);
  if (start === 0 && !isQuoted) return;
  return (line, number) => (number < start ? '' : isQuoted ? line.split('\t').map(unquoted).join('\t') : line);
}

function withTabs(line: string, separator: string): string {
  const cells = line.replace(new RegExp(`("[^"]*")|[${separator}]`, 'g'), (_, quoted) => quoted ?? '\t').split('\t');
  const [first, ...others] = cells.map(unquoted);
  if (cells.every((cell) => !/\S \S/.test(cell)) || tagOn(first))
    return [first, ...others].map((cell) => cell.trim()).join('\t');
  // Prose has a space after its commas, except in numbers.
  return /^\d+$/.test(first) && /^(?!\d{3}\b)\S/.test(others[0]) ? `${first}\t${others.join(separator)}` : line;
}

function isTabbed(lines: readonly string[]): boolean {
  const data = filled(lines).filter((line) => !tagOn(line) && !line.startsWith('#'));
  return shareOf(data, (line) => line.trim().includes('\t')) > 0.5;
}

/** Refused, since a separator that is also a word or part of one cannot be put back for certain. */
export const otherSeparator: Format = (lines, options) => {
  const starts = lines.map((line) => line.slice(0, 2000));
  const separator = guessSeparator(starts.filter((line) => !tagOn(line) && !line.startsWith('#')));
  if (isTabbed(lines) || !separator || separator === '\t') return;
  const tabbed = starts.map((line) => withTabs(line, separator));
  if (!isTabbed(tabbed)) return;
  const [kind] =
    Object.entries({ CoNLL: conll, vertical, 'numbered sentence': leipzig }).find(([, format]) =>
      format(tabbed, options),
    ) ?? [];
  if (kind)
    return {
      is: `a ${kind} file with ${SEPARATOR_NAMES[separator]} in place of tabs`,
      remedy: 'Give the original, or save it as tab-delimited text.',
    };
};
