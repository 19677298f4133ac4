import { Readable } from 'node:stream';
import readWorkbook from 'read-excel-file/node';
import { describePlace, InputError } from '../../core/errors.ts';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import { grouped, quoted, someOf } from '../../core/wording.ts';
import { ByteReader } from '../byte-reader.ts';
import { openZip } from '../packed/archives.ts';
import { parseTable } from './delimited.ts';
import { findHeader } from './headings.ts';
import { type Table, type TableOptions, tidyRows, widthOf } from './table.ts';

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);

/** The library unpacks everything and fills in every cell up to the farthest, so sizes are checked before it runs. */
async function checkSize(bytes: Buffer, file: string): Promise<void> {
  const zip = await openZip(new ByteReader(Readable.from([bytes])), file);
  let [room, cells] = [LIMITS.tableBytes, 0];
  for (const { content } of zip.members(() => {})) {
    const xml = (await new ByteReader(content).peek(room + 1)).toString('latin1');
    room -= xml.length;
    let [rows, columns] = [0, 1];
    for (const [, letters, row] of xml.matchAll(/(?:\sr=["']|dimension ref=["']\w+:)([A-Z]{0,9})(\d+)/g))
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
    cells += rows * columns;
    if (room < 0 || cells > LIMITS.tableCells) {
      const limits = `${inMegabytes(LIMITS.tableBytes)} unpacked and ${grouped(LIMITS.tableCells)} cells`;
      throw new InputError(`This workbook is past the limits of ${limits}.`, 'Save the sheet as CSV.', { file });
    }
  }
}

const asText = (cell: unknown): string =>
  (cell instanceof Date ? cell.toJSON()?.slice(0, 10) : String(cell ?? '')) ?? '';

/** The first sheet with a column headed as verbs, or else the first that is not empty. */
export async function parseWorkbook(bytes: Buffer, file: string, { warn, isHeader }: TableOptions): Promise<Table> {
  const workbook = await checkSize(bytes, file)
    .then(() => readWorkbook(bytes))
    .catch((error) => {
      if (error instanceof InputError) throw error;
      throw new InputError('This workbook is damaged.', 'Save it again, as xlsx or CSV.', { file });
    });
  const sheets = workbook
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: tidyRows(data.map((cells, i) => ({ line: i + 1, cells: cells.map(asText) }))),
    }))
    .filter(({ rows }) => rows.length > 0);
  const chosen =
    sheets.find(({ rows }) => (isHeader ? rows.some(({ cells }) => isHeader(cells)) : findHeader(rows))) ??
    sheets.at(0);
  if (!chosen) return { file, rows: [] };
  const others = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => quoted(name));
  if (others.length > 0)
    warn?.(`${describePlace({ file })}Read the sheet ${quoted(chosen.name)}, and not ${someOf(others)}.`);
  if (widthOf(chosen.rows) > 1) return { file, rows: chosen.rows };
  // Excel puts a CSV file from another locale into one column.
  const lines: string[] = [];
  for (const { line, cells } of chosen.rows) lines[line - 1] = cells[0];
  return parseTable(lines.join('\n'), file, { isHeader });
}
