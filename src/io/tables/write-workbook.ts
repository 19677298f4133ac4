import { open } from 'node:fs/promises';
import { Zip, ZipDeflate } from 'fflate';
import { LIMITS } from '../../core/limits.ts';
import { type Markup, markup } from '../markup.ts';

type Cells = readonly (string | number | boolean | null)[];

const ROWS_AT_A_TIME = 5000;
/** Excel's. */
const LONGEST_CELL = 32_767;
const XMLNS = 'http://schemas.openxmlformats.org';
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** `A` for 0, and `AA` for 26. */
const columnName = (column: number): string =>
  (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

function cellXml(cell: Cells[number], address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'boolean') return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${markup`${cell.slice(0, LONGEST_CELL)}`}</t></is></c>`;
}

function packageParts(sheets: readonly number[]): Record<string, Markup> {
  const relationships = (targets: readonly string[], type: string): Markup =>
    markup`<Relationships xmlns="${XMLNS}/package/2006/relationships">${targets.map(
      (target, i) =>
        markup`<Relationship Id="r${i + 1}" Type="${XMLNS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`,
    )}</Relationships>`;
  return {
    '[Content_Types].xml': markup`<Types xmlns="${XMLNS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="${TYPE}.worksheet+xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/></Types>`,
    '_rels/.rels': relationships(['xl/workbook.xml'], 'officeDocument'),
    'xl/_rels/workbook.xml.rels': relationships(
      sheets.map((sheet) => `worksheets/sheet${sheet}.xml`),
      'worksheet',
    ),
    'xl/workbook.xml': markup`<workbook xmlns="${XMLNS}/spreadsheetml/2006/main" xmlns:r="${XMLNS}/officeDocument/2006/relationships">
      <sheets>${sheets.map((sheet) => markup`<sheet name="Sheet${sheet}" sheetId="${sheet}" r:id="r${sheet}"/>`)}</sheets></workbook>`,
  };
}

/**
 * Writes xlsx a few rows at a time, where `write-excel-file` would hold every cell in memory. Rows past Excel's limit go
 * on in further sheets.
 */
export async function writeWorkbook(
  path: string,
  header: readonly string[],
  rows: number,
  read: (start: number, end: number) => Promise<readonly Cells[]>,
): Promise<void> {
  const perSheet = LIMITS.tableRows - 1;
  const sheets = Array.from({ length: Math.ceil(rows / perSheet) || 1 }, (_, i) => i + 1);
  const columns = header.map((_, column) => columnName(column));
  const rowXml = (cells: Cells, row: number): string =>
    `<row r="${row}">${cells.map((cell, column) => cellXml(cell, columns[column] + row)).join('')}</row>`;
  const packed: Uint8Array[] = [];
  const zip = new Zip((_, bytes) => packed.push(bytes));
  const file = await open(path, 'w');
  const add = (name: string): ((text: string, isLast?: boolean) => Promise<void>) => {
    // With no date, the same rows give the same bytes.
    const part = Object.assign(new ZipDeflate(name, { level: 1 }), { mtime: '1980-01-02' });
    zip.add(part);
    return (text, isLast) => {
      part.push(Buffer.from(text), isLast);
      return file.writeFile(Buffer.concat(packed.splice(0)));
    };
  };
  try {
    for (const [name, xml] of Object.entries(packageParts(sheets))) await add(name)(xml.source, true);
    for (const sheet of sheets) {
      const write = add(`xl/worksheets/sheet${sheet}.xml`);
      await write(`<worksheet xmlns="${XMLNS}/spreadsheetml/2006/main"><sheetData>${rowXml(header, 1)}`);
      const end = Math.min(rows, sheet * perSheet);
      for (let start = (sheet - 1) * perSheet; start < end; start += ROWS_AT_A_TIME)
        await write(
          (await read(start, Math.min(start + ROWS_AT_A_TIME, end)))
            .map((cells, i) => rowXml(cells, (start % perSheet) + i + 2))
            .join(''),
        );
      await write('</sheetData></worksheet>', true);
    }
    zip.end();
    await file.writeFile(Buffer.concat(packed));
  } finally {
    await file.close();
  }
}
