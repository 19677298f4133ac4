import type { Database } from '../../io/database/database.ts';
import { identifier, joined, type Sql, sql } from '../../io/database/sql.ts';
import { SLOTS, type UseTables } from '../tables.ts';
import type { UseQuery } from './filter.ts';
import { tableOfUses, type UseRow } from './table.ts';

/** A stretch of the sentence: a slot's phrase, or the verb's particle. */
export interface Span {
  /** `subject`, `object`, `indirect`, `pp:with` or `particle`. */
  readonly slot: string;
  readonly start: number;
  readonly end: number;
}

export type FoundUse = UseRow & { readonly spans: readonly Span[] };

const SPANS = sql`${joined(
  [
    ...SLOTS.map((slot) => {
      const [start, end] = [identifier(`${slot}_start`), identifier(`${slot}_end`)];
      return sql`if(${start} IS NULL, [], [{slot: ${slot}, start: ${start}, "end": ${end}}])`;
    }),
    sql`[{slot: 'pp:' || each_pp.preposition, start: each_pp.start, "end": each_pp.end} FOR each_pp IN pps]`,
    sql`[{slot: link.link, start: link.start, "end": link.end} FOR link IN links IF link.link = 'particle']`,
  ],
  ' || ',
)} AS spans`;

/** With more sentences than this, few of the file's groups could be passed over. */
const MOST_LOOKED_UP = 2000;

/** Some uses with their sentences, and the places of their slots. */
export async function concordance(
  database: Database,
  hits: Sql,
  tables: UseTables,
  fields: readonly string[],
  query: UseQuery,
): Promise<FoundUse[]> {
  const size = await database.run(sql`CREATE OR REPLACE TABLE shown AS FROM ${hits}`);
  if (size === 0) return [];
  let { sentences } = tables;
  if (size <= MOST_LOOKED_UP) {
    const rows = await database.rows<{ id: number }>(sql`SELECT DISTINCT sentence_id AS id FROM shown`);
    sentences = sql`(FROM ${sentences} WHERE sentence_id IN (${joined(rows.map(({ id }) => sql`${id}`))}))`;
  }
  return database.rows(tableOfUses(sql`shown`, { ...tables, sentences }, fields, query, [SPANS]));
}
