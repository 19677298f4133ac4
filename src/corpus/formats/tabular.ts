import { InputError } from '../../core/errors.ts';
import { optionName } from '../../core/options.ts';
import { paragraphsOf } from '../paragraphs.ts';
import { type Cut, pieces, TEXT_PIECE_BYTES } from '../pieces.ts';
import { type Format, filled, type Reading, shareOf } from './format.ts';
import { TEXT_FIELDS } from './records.ts';

const [LF, QUOTE] = Buffer.from('\n"');
const SEPARATORS = ['\t', ';', ','];
const LISTS = `A list or table of verbs goes after ${optionName('verbs')}, ${optionName('seeds')} or ${optionName('gold')}.`;

const cellsOn = (line: string, separator: string): string[] =>
  line
    .trim()
    .replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, ''))
    .split(separator);

/** Prose has a space after its commas, except in numbers, and long stretches between them. */
function hasColumns(lines: readonly string[], separator: string): boolean {
  const rows = lines.map((line) => cellsOn(line, separator));
  const usual = rows.map((cells) => cells.length).sort((a, b) => a - b)[rows.length >> 1];
  if (rows.length < 2 || usual < 2 || shareOf(rows, (cells) => cells.length === usual) <= 0.7) return false;
  const isLikeCell = (cell: string): boolean => cell.length < 40 && !/^ |[.!?。]$/.test(cell);
  return separator === '\t' || shareOf(rows.flat(), isLikeCell) > 0.7;
}

/** After the last line that does not end within a quoted cell. */
const afterRow: Cut = (window) => {
  let [end, isQuoted] = [0, false];
  for (let at = 0; at < window.length; at++) {
    if (window[at] === QUOTE) isQuoted = !isQuoted;
    else if (window[at] === LF && !isQuoted) end = at + 1;
  }
  return end;
};

/** Each row is a document. Between tabs, quotation marks are mostly just text. */
const textColumn = (column: number, delimiter: string, isQuoted: boolean): Reading => ({
  async *parts(source) {
    const { file } = source;
    const { default: Papa } = await import('papaparse');
    const cut: Cut = isQuoted ? afterRow : (window) => window.lastIndexOf(LF) + 1;
    let row = 0;
    for await (const { bytes } of pieces(source, TEXT_PIECE_BYTES, cut, 'row')) {
      const text = bytes.toString().replaceAll('\r', '');
      const { data, errors } = Papa.parse<string[]>(text, {
        delimiter,
        newline: '\n',
        skipEmptyLines: 'greedy',
        fastMode: !isQuoted,
      });
      if (errors.length > 0)
        throw new InputError(
          `A quotation mark near row ${row + (errors[0].row ?? 0) + 1} has no partner.`,
          'Save the table again as CSV.',
          { file },
        );
      for (const cells of data)
        if (row++ > 0)
          yield {
            kind: 'text',
            file,
            document: `row ${row}`,
            paragraphs: paragraphsOf(cells[column] ?? ''),
            isWhole: true,
          };
    }
  },
});

/** Where a header has its column of text, if the line is such a header. */
export function textHeaderOn(line: string): { column: number; separator: string } | undefined {
  for (const separator of SEPARATORS) {
    const cells = cellsOn(line.slice(0, 2000), separator);
    const names = cells.map((name) => name.replaceAll('"', '').trim().toLowerCase());
    const isProse = separator !== '\t' && cells.some((cell) => cell.startsWith(' '));
    const field = TEXT_FIELDS.find((name) => names.includes(name));
    // In a vertical file, "text" is a word like any other, and its lemma follows.
    const isToken = new Set(names).size < names.length && names[0] === field;
    if (field && names.length > 1 && !isProse && !isToken) return { column: names.indexOf(field), separator };
  }
}

/** A table is a corpus only if it has a column headed "text". */
export const textTable: Format = (lines) => {
  const [first = '', ...rows] = filled(lines);
  const header = textHeaderOn(first);
  if (!header || shareOf(rows, (row) => row.includes(header.separator)) === 0) return;
  const { column, separator } = header;
  const isQuoted = separator !== '\t' || rows.some((row) => /(^|\t)".*(""|"\t)|^[^\t]*"$/.test(row.slice(0, 2000)));
  return textColumn(column, separator, isQuoted);
};

/** Lists and other tables often lie beside a corpus. */
export const otherTable: Format = (lines) => {
  const [header = '', ...rows] = filled(lines);
  if (/^\w+([,;] \w+)+$/.test(header.trim()) && textHeaderOn(header.replaceAll(' ', '')))
    return { is: 'a table with spaces after its separators', remedy: 'Save it as CSV from a spreadsheet.' };
  const isRagged = shareOf(rows, (row) => cellsOn(row, '\t').length > 2) > 0.5;
  if (isRagged || SEPARATORS.some((separator) => hasColumns([header, ...rows], separator)))
    return { is: 'a table with no column headed "text"', remedy: `If it holds text, head that column so. ${LISTS}` };
  if (rows.length >= 4 && shareOf(rows, (row) => /^\s*[\p{Script=Latin}-]{1,30}\s*$/u.test(row.slice(0, 100))) > 0.9)
    return { is: 'a list of words', remedy: LISTS };
};

/** Read as prose, these would give nonsense in silence. */
export const annotatedText: Format = (lines) => {
  const words = filled(lines.join(' ').slice(0, 5000).split(/\s/));
  const remedy = 'Give the plain text, or convert it to CoNLL-U or a vertical file.';
  if (words.length < 4) return;
  if (shareOf(words, (word) => /^\([A-Z][A-Z$=\d-]*$/.test(word)) > 0.3)
    return { is: 'a file of bracketed trees', remedy };
  if (shareOf(words, (word) => /.[/_][A-Za-z$.,:*+\d-]{1,12}$/.test(word) && !word.includes('://')) > 0.8)
    return { is: 'text with a tag on each word', remedy };
};
