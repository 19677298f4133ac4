import type { Database } from '../io/database/database.ts';
import { allOf, anyOf, joined, type Sql, sql } from '../io/database/sql.ts';
import { tidyVerb } from '../io/tables/verbs.ts';
import { nameVerbs } from '../profile/name-verbs.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { isPattern, matches } from '../uses/query/filter.ts';

const isAmong = (verbs: readonly string[]): Sql => sql`verb IN (${joined(verbs.map((verb) => sql`${verb}`))})`;

/**
 * The uses of an index's verbs, without those that were set aside; and the test for the verbs that a user typed. Opening
 * the profile takes as long as most searches, so that is left for a verb which is not found as it was typed.
 */
export async function usesOfVerbs(
  database: Database,
  uses: Sql,
  typed: readonly string[],
  open: () => Promise<ProfileReader>,
  hasOwnLemmas: boolean,
): Promise<{ all: Sql; ofVerbs: Sql }> {
  const reader = hasOwnLemmas ? await open() : undefined;
  if (reader) await nameVerbs(database, reader);
  const all = reader
    ? sql`(FROM (SELECT * EXCLUDE (verb) FROM ${uses}) JOIN verbs USING (lemma))`
    : sql`(FROM ${uses} WHERE verb IS NOT NULL)`;
  if (typed.length === 0) return { all, ofVerbs: allOf([]) };

  const tests = typed.filter(isPattern).map((pattern) => matches(sql`replace(verb, 'ß', 'ss')`, pattern));
  let verbs: readonly string[] = [...new Set(typed.filter((verb) => !isPattern(verb)).map(tidyVerb))];
  if (verbs.length === 0) return { all, ofVerbs: anyOf(tests) };
  const found = await database.rows(sql`SELECT DISTINCT verb FROM ${all} WHERE ${isAmong(verbs)}`);
  if (found.length < verbs.length) {
    const { requireVerbs } = await import('../classes/choose-verbs.ts');
    const { lexicon, lemmas } = await open();
    verbs = requireVerbs(lexicon, verbs, lemmas);
  }
  return { all, ofVerbs: anyOf([isAmong(verbs), ...tests]) };
}
