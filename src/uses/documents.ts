import type { Database } from '../io/database/database.ts';
import { identifier, joined, type Sql, sql } from '../io/database/sql.ts';
import { USES } from './tables.ts';

/** The commonest are kept. More are no metadata, but keys that differ from record to record. */
const MOST_FIELDS = 100;

/** Columns of a table of uses, beside which a document's fields will stand. */
const TAKEN = new Set([
  ...Object.keys(USES),
  ...['document', 'file', 'folder', 'tokens', 'sentences', 'sentence', 'verb', 'sense', 'class', 'base_frame', 'pp'],
  ...[
    'count',
    'per_million',
    'documents',
    'dispersion',
    'uses',
    'share',
    'log_dice',
    'log_likelihood',
    'item',
    'spans',
  ],
]);

/** A field's column: in small letters, since SQL and our options do not tell letter case apart. */
export function columnOfField(name: string): string {
  const column = name.trim().toLowerCase();
  return TAKEN.has(column) || column === '' || column.startsWith('pp_') ? `doc_${column}` : column;
}

/** Rows of `DOCUMENTS` as one row a document, with a column for each field. A field of whole numbers has numbers. */
export async function withFieldColumns(database: Database, parts: Sql): Promise<Sql> {
  const fields = await database.rows<{ key: string; isWhole: boolean }>(sql`
    SELECT key, bool_and(regexp_full_match(value ->> '$', '0|-?[1-9]\d{0,8}')) AS "isWhole"
    FROM (SELECT fields, count(*) AS documents FROM ${parts} GROUP BY fields), json_each(fields)
    GROUP BY key ORDER BY sum(documents) DESC, key LIMIT ${MOST_FIELDS}`);
  const columns = fields
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ key, isWhole }) => {
      const value = sql`(fields ->> ${`/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`})`;
      return sql`${isWhole ? sql`${value}::INTEGER` : value} AS ${identifier(key)}`;
    });
  return sql`(
    SELECT ${joined([sql`* EXCLUDE (fields)`, ...columns])} FROM (
      SELECT document_id, min(document) AS document, min(file) AS file, parse_filename(parse_dirpath(min(file))) AS folder,
        sum(tokens)::BIGINT AS tokens, sum(sentences)::BIGINT AS sentences, min(fields) AS fields
      FROM ${parts} GROUP BY document_id))`;
}

/** The columns that say which document it is, or what kind. */
export async function fieldsOf(database: Database, documents: Sql): Promise<string[]> {
  const columns = await database.columns(sql`(SELECT * EXCLUDE (document_id, tokens, sentences) FROM ${documents})`);
  return columns.map(({ name }) => name);
}
