import { CLEAR_DOUBLE, DOUBLE, type DoubleEvidence, falseDoubles, PREDICATIVE } from '../../grammar/double-objects.ts';
import type { Database } from '../../io/database/database.ts';
import { sql } from '../../io/database/sql.ts';
import {
  COMPANY_SIZE,
  type LemmaEvidence,
  type StoredVerbs,
  type VerbCompany,
  type WordCount,
} from '../../lemmas/evidence.ts';
import { judgeLemmas } from '../../lemmas/judge.ts';
import { type FormLemma, type LemmaJudgement, renamingOf } from '../../lemmas/judgement.ts';
import { applyTable } from '../../lemmas/table.ts';
import { IS_IDENTIFYING, IS_PRUNABLE } from './prune.ts';

/** What a sum's sources bring to the judgement of its lemmas. */
export interface GivenLemmas {
  /** The judgement of a whole that the sum is only what is left of, after pruning or in a subcorpus. */
  readonly judgement?: LemmaJudgement;
  readonly table: readonly FormLemma[];
}

async function storedVerbs(database: Database): Promise<StoredVerbs> {
  return {
    verbs: await database.rows(
      sql`SELECT verb, coalesce(sum(count) FILTER (kind = 'frame'), 0) AS uses FROM counts GROUP BY verb`,
    ),
    forms: await database.rows(
      sql`SELECT verb, slot AS inflection, word AS form, count FROM counts WHERE kind = 'form'`,
    ),
  };
}

async function evidenceIn(database: Database): Promise<LemmaEvidence> {
  const stored = await storedVerbs(database);
  // Words that a profile may withhold are no evidence, so that parts without them add up to the same verbs.
  await database.run(sql`
    CREATE TABLE non_verbs AS
    SELECT word, tag, sum(count)::BIGINT AS count FROM counts WHERE ${IS_PRUNABLE} AND tag <> 'verb' GROUP BY ALL;
    DELETE FROM non_verbs WHERE word = '' OR ${IS_IDENTIFYING}`);
  const nonVerbs = await database.rows<WordCount>(sql`SELECT word, sum(count) AS count FROM non_verbs GROUP BY word`);
  // Subjects are left out, since they go with a form's person more than with its verb.
  const company = await database.rows<VerbCompany>(sql`
    SELECT verb, [pair.word FOR pair IN top] AS words, [-pair.less FOR pair IN top] AS counts FROM (
      SELECT verb, min({less: -count, word: word}, ${COMPANY_SIZE}) AS top FROM (
        SELECT verb, word, sum(count)::BIGINT AS count FROM counts SEMI JOIN non_verbs USING (word, tag)
        WHERE kind = 'head' AND slot <> 'subject' OR kind = 'context' AND tag = 'noun' GROUP BY ALL)
      GROUP BY verb)`);
  await database.run(sql`DROP TABLE non_verbs`);
  return { ...stored, nonVerbs, company };
}

/** Judges the lemmas of the table `counts`, and their double objects. */
export async function learnLemmas(database: Database, { judgement, table }: GivenLemmas): Promise<LemmaJudgement> {
  if (judgement) return applyTable(judgement, await storedVerbs(database), table);
  const lemmas = judgeLemmas(await evidenceIn(database), table);
  const doubles = await database.rows<DoubleEvidence>(sql`
    SELECT verb, sum(if(kind = 'frame', count, 0)) AS uses, sum(if(frame = ${PREDICATIVE}, count, 0)) AS predicatives,
      sum(if(frame = ${DOUBLE}, count, 0)) AS doubles, sum(if(slot = ${CLEAR_DOUBLE}, count, 0)) AS clear
    FROM counts WHERE kind IN ('frame', 'marker') GROUP BY verb ORDER BY verb`);
  return { ...lemmas, falseDoubles: falseDoubles(doubles, renamingOf(lemmas)) };
}
