import { type Sql, sql } from '../../io/database/sql.ts';
import type { Reduction } from '../profile.ts';
import { KEY_COLUMNS } from './aggregate.ts';

/** The share of a verb's rows that context words can always claim; heads and linked words come first for the rest. */
const CONTEXT_SHARE = 0.35;

/** The rows whose words may go. Frames, markers, spellings and forms never do. */
export const IS_PRUNABLE = sql`kind IN ('head', 'link', 'context')`;

/**
 * The words that could identify someone. `other` holds what the parser could not place, such as addresses and codes.
 * Anything with a digit or a sign goes too, as the parser may take an address for a noun.
 */
export const IS_IDENTIFYING = sql`(tag IN ('name', 'person', 'number', 'other') OR regexp_matches(word, '[^\p{L}\p{M}''’ -]'))`;

/** `rows` with the column `is_kept`. Only the words seen as often as the last one that fits need to be ranked. */
function withCommonestKept(rows: Sql, maxWords: number): Sql {
  const candidates = (test: Sql): Sql => sql`sum(if(${test}, size, 0)) OVER (PARTITION BY verb)`;
  const forHeads = sql`${maxWords} - least(${candidates(sql`is_context`)}, ${Math.floor(maxWords * CONTEXT_SHARE)})`;
  const levels = sql`(
    SELECT *, if(is_context, ${maxWords} - least(${candidates(sql`NOT is_context`)}, ${forHeads}), ${forHeads})
      - sum(size) OVER (PARTITION BY verb, is_context ORDER BY count DESC) + size AS room
    FROM (SELECT verb, is_context, count, stays, count(*) AS size FROM ${rows} WHERE stays GROUP BY ALL))`;
  const placed = sql`${rows} LEFT JOIN ${levels} USING (verb, is_context, count, stays)`;
  const isTied = sql`coalesce(room BETWEEN 1 AND size - 1, false)`;
  // Among words seen equally often, every verb prefers the same ones, the short and so common, to keep their overlap.
  return sql`(
    SELECT ${KEY_COLUMNS}, count, room >= size AS is_kept FROM ${placed} WHERE NOT ${isTied} UNION ALL
    SELECT ${KEY_COLUMNS}, count,
      row_number() OVER (PARTITION BY verb, is_context ORDER BY length(word), md5(word), ${KEY_COLUMNS}) <= room
    FROM ${placed} WHERE ${isTied})`;
}

/** Adds the words that go into the empty word of their role, so that every total stays. Nothing if none go. */
export function withoutWords(counts: Sql, { minCount = 1, maxWords, sentences = true }: Reduction): Sql | undefined {
  if (minCount === 1 && maxWords === undefined && sentences) return undefined;
  const stays = sql`word <> '' AND count >= ${minCount} ${sentences ? sql`` : sql`AND NOT ${IS_IDENTIFYING}`}`;
  const rows = sql`(SELECT *, kind = 'context' AS is_context, ${stays} AS stays FROM ${counts} WHERE ${IS_PRUNABLE})`;
  const judged =
    maxWords === undefined ? sql`(SELECT *, stays AS is_kept FROM ${rows})` : withCommonestKept(rows, maxWords);
  return sql`(
    FROM ${counts} WHERE NOT ${IS_PRUNABLE} UNION ALL BY NAME
    SELECT ${KEY_COLUMNS}, sum(count)::BIGINT AS count
    FROM (SELECT * REPLACE (if(is_kept, word, '') AS word) FROM ${judged}) GROUP BY ALL)`;
}
