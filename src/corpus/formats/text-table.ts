import { InputError } from '../../core/errors.ts';
import { counted, quoted, someOf } from '../../core/wording.ts';
import { unguarded } from '../../io/tables/csv.ts';
import { headerSeparator, roughRows } from '../../io/tables/separator.ts';
import { type Field, originOf } from '../origin.ts';
import { paragraphsOf } from '../paragraphs.ts';
import { type CorpusFile, type PieceEnd, pieces, TEXT_PIECE_BYTES } from '../pieces.ts';
import { type FileReading, type Format, type FormatOptions, filled } from './format.ts';
import { chooseText, nameKey, textNames } from './text-field.ts';

/** It may be cut off by the end of the text. */
const quotedCell = (separator: string): RegExp =>
  new RegExp(`(?<=^|[\\n${separator}])"[^"]*(?:""[^"]*)*(?:"(?= *(?:[\\r\\n${separator}]|$))|$)`, 'g');
/** Between tabs a quotation mark may be mere text. It opens a quoted cell only if one ends before another row's tab. */
const QUOTED_BETWEEN_TABS = /(?<=^|[\n\t])(?:("(?:[^"\t]|"")*"|"(?:[^"\n]|"")*")(?= *(?:[\n\t]|$))|"[^\t\n]*)/g;

/** After the last line that does not end within a quoted cell. */
const afterRow =
  (separator: string): PieceEnd =>
  (window) =>
    window
      .toString('latin1')
      .replace(quotedCell(separator), (cell) => ' '.repeat(cell.length))
      .lastIndexOf('\n') + 1;

/** A table's rows that are not empty. Where cells are never quoted, all quotation marks are text. */
async function* rowsOf(
  source: CorpusFile,
  separator: string,
  isQuoted: boolean,
): AsyncGenerator<{ cells: string[]; line: number }> {
  const { default: Papa } = await import('papaparse');
  const cut: PieceEnd = isQuoted ? afterRow(separator) : (window) => window.lastIndexOf('\n') + 1;
  for await (const piece of pieces(source, TEXT_PIECE_BYTES, cut, 'row')) {
    let text = piece.bytes.toString().replaceAll('\r', '');
    if (isQuoted && separator === '\t')
      text = text.replace(QUOTED_BETWEEN_TABS, (cell, whole) => whole ?? `"${cell.replaceAll('"', '""')}"`);
    const { data, errors } = Papa.parse<string[]>(`${text}\n`, {
      delimiter: separator,
      newline: '\n',
      fastMode: !isQuoted,
    });
    let { line } = piece;
    for (const [row, cells] of data.entries()) {
      if (row === errors[0]?.row)
        throw new InputError('A quotation mark in this row has no partner.', 'Save the table again as CSV.', {
          file: source.file,
          line,
        });
      if (cells.some((cell) => cell.trim() !== '')) yield { cells, line };
      line += cells.join('').split('\n').length;
    }
  }
}

/** What a row has beyond its header, as when a text has the separator in it and no quotation marks round it. */
function surplusOf(cells: readonly string[], names: readonly string[], column: number): string[] {
  const surplus = cells.slice(names.findLastIndex(Boolean) + 1);
  const isShifted = cells.length > names.length && /^ \S/.test(cells[column + 1] ?? '');
  return isShifted ? surplus : filled(surplus);
}

/** Each row is a document, and its other cells are its fields. */
const tableReading = (textName: string, separator: string, isQuoted: boolean): FileReading => ({
  hasColumns: true,
  async *parts(source) {
    const { file } = source;
    let names: string[] | undefined;
    let [column, number] = [0, 0];
    for await (const { cells, line } of rowsOf(source, separator, isQuoted)) {
      if (!names) {
        names = cells.map((name) => name.trim());
        column = names.map(nameKey).indexOf(textName);
      }
      // Joined files repeat their header.
      if (names.every((name, i) => name === cells[i]?.trim())) continue;
      const surplus = surplusOf(cells, names, column).map((cell) => quoted(cell.trim()));
      if (surplus.length > 0)
        throw new InputError(
          `Row ${number + 2} has ${counted(surplus.length, 'cell')} more than the header: ${someOf(surplus, 3)}.`,
          'Put quotation marks round a text that has the separator in it, and name every column.',
          { file, line },
        );
      const fields = names.flatMap((name, i): Field[] => (i === column ? [] : [[name, unguarded(cells[i] ?? '')]]));
      const origin = originOf(file, ++number, fields, `row ${number + 1}`);
      yield { kind: 'text', ...origin, paragraphs: paragraphsOf(unguarded(cells[column] ?? '')) };
    }
  },
});

/** The separator of a line that is a header with a column of text. */
export const textHeaderOn = (line: string, options: FormatOptions): string | undefined =>
  headerSeparator([line.slice(0, 20_000)], ([cells], separator) => {
    const names = cells.map(nameKey).filter(Boolean);
    const isProse = separator !== '\t' && cells.some((cell) => /^ +\S/.test(cell));
    const name = [...textNames(options), ...textNames({})].find((name) => names.includes(name));
    // In a vertical file, "text" is a word like any other, and its lemma follows.
    const isToken = new Set(names).size < names.length && names[0] === name;
    return name !== undefined && cells.length > 1 && !isProse && !isToken;
  });

/** A table is a corpus only if it has a column headed as text. */
export const textTable: Format = (lines, options) => {
  const [header = '', ...body] = filled(lines).filter((line) => !/^[\s,;|]*$/.test(line));
  const separator = textHeaderOn(header, options);
  if (!separator || (body.length > 0 && !body.some((row) => row.includes(separator)))) return;
  const [names, ...rows] = roughRows([header, ...body], separator);
  const whole = rows.filter((cells) => cells.length >= names.length);
  const sample = new Map(names.map((name, i) => [nameKey(name), whole.map((cells) => cells[i].trim())]));
  const chosen = chooseText(sample, options);
  if ('is' in chosen) return chosen;
  // No program that quotes cells leaves a quotation mark within a cell that it has not quoted.
  const hasBareQuotes = /"/.test(
    whole
      .flat()
      .filter((cell) => !/^"(?:[^"]|"")*"?$/.test(cell.trim()))
      .join(''),
  );
  return tableReading(chosen[0], separator, separator !== '\t' || header.includes('"') || !hasBareQuotes);
};
