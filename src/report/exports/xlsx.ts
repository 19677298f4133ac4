import { unzipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/universal';
import type { ExportRow } from './table.ts';
import { zipped } from './zip.ts';

const WIDEST_COLUMN = 50;

/** One sheet under a fixed header. Strings are typed as text, so that none is taken for a formula or a date. */
export async function xlsxOf(rows: readonly ExportRow[]): Promise<Uint8Array> {
  const cells = rows.map((row, i) =>
    row.map((value) => {
      if (typeof value === 'number') return { value };
      return value === '' ? null : { value, format: '@', fontWeight: i === 0 ? ('bold' as const) : undefined };
    }),
  );
  const columns = rows[0].map((_, column) => ({
    width: Math.min(2 + rows.reduce((most, row) => Math.max(most, String(row[column]).length), 0), WIDEST_COLUMN),
  }));
  const workbook = await writeExcelFile(cells, { sheet: 'Verbs', columns, stickyRowsCount: 1 }).toBlob();
  return zipped(unzipSync(new Uint8Array(await workbook.arrayBuffer())));
}
