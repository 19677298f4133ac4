import { InputError } from '../../core/errors.ts';
import { optionName } from '../../core/options.ts';
import { chooseFrom } from '../../core/spelling.ts';
import { quoted, someOf } from '../../core/wording.ts';
import type { Database } from '../../io/database/database.ts';
import { identifier, joined, raw, type Sql, sql } from '../../io/database/sql.ts';
import { fieldsOf } from '../documents.ts';
import type { UseTables } from '../tables.ts';

const CONDITION = /^(.+?)\s*(<=|>=|!=|<|>|=)\s*(.*)$/s;
/** `1990..1999`, with either end open; between years or other whole numbers, a dash too. */
const RANGE = /^(?:(.*?)\s*\.\.\s*(.*)|(\d+)\s*[-–]\s*(\d+))$/;
const VALUES_NAMED = 20;

/** Numbers are compared as numbers. Of a text only as much counts as the bound has, so `1990-05-01` is in `..1990`. */
function compared(field: Sql, operator: string, bound: string): Sql {
  const asText = sql`left(lower(${field}), ${bound.length}) ${raw(operator)} lower(${bound})`;
  if (Number.isNaN(Number(bound))) return asText;
  return sql`coalesce(TRY_CAST(${field} AS DOUBLE) ${raw(operator)} ${bound}::DOUBLE, regexp_matches(${field}, '^\d') AND ${asText})`;
}

/** A value that has a comma or a dash of its own is found as it stands, too. */
function among(field: Sql, values: string, isFile: boolean): Sql {
  const listed = values.split(',').map((value) => value.trim());
  const ranges = listed.flatMap((value) => {
    const [, from, to, first = from, last = to] = RANGE.exec(value) ?? [];
    if ((!first && !last) || (from === undefined && Number(first) > Number(last))) return [];
    const ends = [first && compared(field, '>=', first), last && compared(field, '<=', last)];
    return sql`(${joined(
      ends.flatMap((end) => end || []),
      ' AND ',
    )})`;
  });
  const exact = [values, ...listed].map((value) => value.toLowerCase());
  // A file may be named without its folders, and without its endings too.
  const names = isFile
    ? [field, sql`parse_filename(${field})`, sql`split_part(parse_filename(${field}), '.', 1)`]
    : [field];
  const equals = names.map((name) => sql`list_contains(${exact}, lower(coalesce(${name}, '')))`);
  return sql`(${joined([...equals, ...ranges], ' OR ')})`;
}

/** One of a table's fields, in any letter case. */
export function fieldNamed(name: string, fields: readonly string[]): string {
  const field = fields.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (field !== undefined) return field;
  throw new InputError(`The documents have no field called ${quoted(name)}.`, chooseFrom(fields, name));
}

async function conditionOf(database: Database, documents: Sql, typed: string): Promise<Sql> {
  const [, name, operator, values] = CONDITION.exec(typed.trim()) ?? [];
  if (name === undefined) {
    const remedy = `Give ${optionName('where')} such as genre=news, genre=news,fiction or year=1990..1999.`;
    throw new InputError(`${quoted(typed)} is not a condition.`, remedy);
  }
  const fieldName = fieldNamed(name, await fieldsOf(database, documents));
  const field = sql`${identifier(fieldName)}::VARCHAR`;
  const test = (value: string): Sql =>
    operator.match(/[<>]/) ? compared(field, operator, value) : among(field, value, fieldName === 'file');
  const isMet = async (value: string): Promise<boolean> =>
    (await database.rows(sql`SELECT 1 FROM ${documents} WHERE ${test(value)} LIMIT 1`)).length > 0;
  // A mistyped value within a list would otherwise drop out in silence.
  const whole = await database.rows(sql`SELECT 1 FROM ${documents} WHERE lower(${field}) = lower(${values}) LIMIT 1`);
  for (const value of whole.length > 0 ? [] : values.split(',')) {
    if (await isMet(value.trim())) continue;
    const known = await database.rows<{ value: string }>(
      sql`SELECT DISTINCT ${field} AS value FROM ${documents} WHERE value IS NOT NULL ORDER BY value LIMIT 1000`,
    );
    const names = known.map(({ value }) => value);
    throw new InputError(
      `No document has ${fieldName} ${operator === '!=' ? '=' : operator} ${quoted(value.trim())}.`,
      names.length > VALUES_NAMED ? `Its values include ${someOf(names, VALUES_NAMED)}.` : chooseFrom(names, value),
    );
  }
  return operator === '!=' ? sql`NOT coalesce(${test(values)}, false)` : test(values);
}

/** The subcorpus whose documents meet all of some conditions, such as `genre=news,fiction` and `year>=1990`. */
export async function narrowed(database: Database, tables: UseTables, where: readonly string[]): Promise<UseTables> {
  if (where.length === 0) return tables;
  const conditions: Sql[] = [];
  for (const typed of where) conditions.push(await conditionOf(database, tables.documents, typed));
  const documents = sql`(FROM ${tables.documents} WHERE ${joined(conditions, ' AND ')})`;
  if ((await database.rows(sql`SELECT 1 FROM ${documents} LIMIT 1`)).length === 0)
    throw new InputError(`No document meets all of ${where.map(quoted).join(', ')}.`, 'Leave one of them out.');
  const within = (table: Sql): Sql => sql`(FROM ${table} SEMI JOIN ${documents} USING (document_id))`;
  return {
    uses: within(tables.uses),
    sentences: within(tables.sentences),
    documents,
  };
}
