import { offPage, optionName } from '../../core/options.ts';
import { quoted } from '../../core/wording.ts';
import { guessSeparator, roughRows } from '../../io/tables/separator.ts';
import { type Format, filled, shareOf } from './format.ts';
import { nameTheText } from './text-field.ts';
import { textHeaderOn } from './text-table.ts';

export const listAdvice = (): string =>
  offPage(
    `A list or table of verbs goes after ${optionName('verbs')}, ${optionName('seeds')} or ${optionName('gold')}.`,
    'A list or table of verbs is no corpus.',
  );

/** Prose has a space after its commas, except in numbers, and long stretches between them. */
function areColumns(rows: readonly string[][], separator: string): boolean {
  if (separator === '\t' && shareOf(rows.slice(1), (cells) => cells.length > 2) > 0.5) return true;
  const usual = rows.map((cells) => cells.length).sort((a, b) => a - b)[rows.length >> 1];
  if (rows.length < 2 || usual < 2 || shareOf(rows, (cells) => cells.length === usual) <= 0.7) return false;
  const isLikeCell = (cell: string): boolean => cell.length < 40 && !/^ |[.!?。]$/.test(cell);
  const isHeaded = rows[0].length === usual && rows[0].every((cell) => /^"?[\p{L}_][\p{L}\d_.]*"?$/u.test(cell));
  return separator === '\t' || isHeaded || shareOf(rows.flat(), isLikeCell) > 0.7;
}

/** Lists and other tables often lie beside a corpus. */
export const otherTable: Format = (lines, options) => {
  const data = filled(lines).map((line) => line.trim());
  const [header = '', ...rows] = data;
  if (/^\w+([,;] \w+)+$/.test(header) && textHeaderOn(header.replaceAll(' ', ''), options))
    return { is: 'a table with spaces after its separators', remedy: 'Save it as CSV from a spreadsheet.' };
  const separator = guessSeparator(data);
  const cells = separator ? roughRows(data, separator) : [];
  if (separator && areColumns(cells, separator))
    return {
      is: `a table with no column headed ${quoted(options.textColumn ?? 'text')}`,
      remedy: `${nameTheText(cells[0].map((name) => name.replaceAll('"', '')))} ${listAdvice()}`,
    };
  if (rows.length >= 4 && shareOf(rows, (row) => /^\s*[\p{Script=Latin}-]{1,30}\s*$/u.test(row.slice(0, 100))) > 0.9)
    return { is: 'a list of words', remedy: listAdvice() };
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
