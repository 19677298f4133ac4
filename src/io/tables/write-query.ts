import { writeFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import type { Database } from '../database/database.ts';
import { identifier, joined, type Sql, sql } from '../database/sql.ts';
import { writeOutput } from '../output.ts';
import { FORMULA, formatCsv } from './csv.ts';

const RESULT = sql`result`;

/** As `formatCsv` writes it, but without a string in JavaScript for each cell. */
async function writeCsv(database: Database, path: string, separator: ',' | '\t'): Promise<void> {
  const columns = await database.columns(RESULT);
  const texts = columns.filter(({ type }) => type === 'VARCHAR').map(({ name }) => identifier(name));
  const guarded = texts.map((text) => sql`regexp_replace(${text}, ${FORMULA.source}, '''\0') AS ${text}`);
  const isWide = sql`regexp_matches(concat(${joined([sql`''`, ...texts])}), '[^[:ascii:]]')`;
  const [{ rows, hasWide }] = await database.rows<{ rows: number; hasWide: boolean }>(
    sql`SELECT (SELECT count(*) FROM result) AS "rows", EXISTS (FROM result WHERE ${isWide}) AS "hasWide"`,
  );
  const header = formatCsv([columns.map(({ name }) => name)], separator, hasWide);
  if (rows === 0) return writeFile(path, header);
  await database.run(sql`
    COPY (SELECT * ${texts.length > 0 ? sql`REPLACE (${joined(guarded)})` : sql``} FROM result) TO ${resolve(path)} (
      FORMAT csv, DELIMITER ${separator}, HEADER false, PREFIX ${header}, SUFFIX ${'\n'}, USE_TMP_FILE false
      ${texts.length > 0 ? sql`, FORCE_QUOTE (${joined(texts)})` : sql``})`);
}

/** Writes a query's rows, however many, as CSV; or as TSV, xlsx or Parquet if the path ends so. Returns their number. */
export async function writeQuery(database: Database, query: Sql, path: string): Promise<number> {
  const extension = extname(path).toLowerCase();
  const rows = await database.run(sql`CREATE OR REPLACE TABLE result AS ${query}`);
  await writeOutput(path, async (draft) => {
    if (extension === '.parquet')
      return database.writeParquet(sql`FROM result`, draft, { compression: 'zstd', rowsPerGroup: 2 ** 17 });
    if (extension !== '.xlsx') return writeCsv(database, draft, extension === '.tsv' ? '\t' : ',');
    const { writeWorkbook } = await import('./write-workbook.ts');
    const header = (await database.columns(RESULT)).map(({ name }) => name);
    return writeWorkbook(draft, header, rows, async (start, end) => {
      const batch = await database.rows<{ cells: never[] }>(
        sql`SELECT json_array(*COLUMNS(*)) AS cells FROM result WHERE rowid >= ${start} AND rowid < ${end}`,
      );
      return batch.map(({ cells }) => cells);
    });
  });
  await database.run(sql`DROP TABLE result`);
  return rows;
}
