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

/** Among words seen equally often, every verb prefers the same ones, the short and so common, to keep their overlap. */
function amongCommonest(maxWords: number): Sql {
  const candidates = (test: Sql): Sql => sql`count(*) FILTER (stays AND ${test}) OVER (PARTITION BY verb)`;
  const forHeads = sql`${maxWords} - least(${candidates(sql`kind = 'context'`)}, ${Math.floor(maxWords * CONTEXT_SHARE)})`;
  return sql`
    row_number() OVER (PARTITION BY verb, stays, kind = 'context' ORDER BY count DESC, length(word), md5(word), ${KEY_COLUMNS})
    <= if(kind = 'context', ${maxWords} - least(${candidates(sql`kind <> 'context'`)}, ${forHeads}), ${forHeads})`;
}

/** Adds the words that go into the empty word of their role, so that every total stays. Nothing if none go. */
export function withoutWords(counts: Sql, { minCount = 1, maxWords, sentences = true }: Reduction): Sql | undefined {
  if (minCount === 1 && maxWords === undefined && sentences) return undefined;
  const stays = sql`word <> '' AND count >= ${minCount} ${sentences ? sql`` : sql`AND NOT ${IS_IDENTIFYING}`}`;
  const kept = sql`if(stays ${maxWords === undefined ? sql`` : sql`AND ${amongCommonest(maxWords)}`}, word, '')`;
  return sql`(
    FROM ${counts} WHERE NOT ${IS_PRUNABLE} UNION ALL BY NAME
    SELECT ${KEY_COLUMNS}, sum(count)::BIGINT AS count
    FROM (SELECT * REPLACE (${kept} AS word) FROM (SELECT *, ${stays} AS stays FROM ${counts} WHERE ${IS_PRUNABLE}))
    GROUP BY ALL)`;
}
