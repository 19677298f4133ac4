import { identifier, joined, type Sql, sql } from '../../io/database/sql.ts';
import { SLOTS, type Slot, type UseTables } from '../tables.ts';
import { isPp, type UseQuery } from './filter.ts';

const MEASURES = ['class', 'start', 'end', 'length', 'pronominal', 'definite'] as const;

type Measures = { class: string; start: number; end: number; length: number; pronominal: boolean; definite: boolean };

/** A row of a table of uses. Each field of its document is a further column. */
export type UseRow = {
  readonly document: string;
  readonly sentence: string;
  /** The verb's place in the sentence, in UTF-16 units from 0. */
  readonly start: number;
  readonly end: number;
  readonly verb: string;
  readonly file: string;
  readonly markers: string;
} & Readonly<
  Record<Slot | 'frame' | 'voice' | 'tense' | 'form' | 'verb_form' | 'pp' | 'pp_head' | 'pps', string | null>
> & {
    readonly [Measure in keyof Measures as `${Slot | 'pp'}_${Measure}`]: Measures[Measure] | null;
  } & Readonly<Record<string, unknown>>;

const named = (columns: readonly string[]): [string, Sql][] => columns.map((column) => [column, identifier(column)]);

/** A table's columns that tell of the use itself, each from a row of `USES` with one of its PPs as `item`. */
export const USE_COLUMNS: Readonly<Record<string, Sql>> = Object.fromEntries([
  ...named(['verb', 'frame', 'voice', ...SLOTS]),
  ['sense', sql`NULL::INTEGER`],
  ['class', sql`NULL::VARCHAR`],
  ['base_frame', sql`split_part(frame, ':', 1)`],
  ...named(['tense', 'form', 'verb_form', ...SLOTS.flatMap((slot) => MEASURES.map((measure) => `${slot}_${measure}`))]),
  ['pp', sql`item.preposition`],
  ['pp_head', sql`item.head`],
  ...MEASURES.map((measure) => [`pp_${measure}`, sql`item.${identifier(measure)}`]),
  ['pps', sql`nullif(array_to_string([each_pp.preposition || ':' || each_pp.head FOR each_pp IN pps], '; '), '')`],
  ['markers', sql`array_to_string(markers, '; ')`],
]);

/** The PPs of a use that a query asks for first; or else all of them. */
export const askedPps = (query: UseQuery): Sql =>
  query.pp?.length ? sql`list_filter(pps, lambda item: ${isPp(query.pp[0], query)})` : sql`pps`;

/** Some uses as a flat table, in the order of the corpus. The `pp` columns are of the first PP that the query asks for. */
export function tableOfUses(
  hits: Sql,
  tables: UseTables,
  fields: readonly string[],
  query: UseQuery,
  more: readonly Sql[] = [],
): Sql {
  const own = Object.entries(USE_COLUMNS).map(([name, value]) => sql`${value} AS ${identifier(name)}`);
  const others = fields.filter((field) => field !== 'document').map(identifier);
  return sql`
    SELECT document, sentence, start, "end", ${joined([...own, ...others, sql`document_id, sentence_id`, ...more])}
    FROM (SELECT *, ${askedPps(query)}[1] AS item FROM ${hits})
    JOIN (SELECT sentence_id, sentence FROM ${tables.sentences}) USING (sentence_id)
    JOIN ${tables.documents} USING (document_id)
    ORDER BY sentence_id, start, verb`;
}
