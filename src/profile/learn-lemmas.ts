import type { Database } from '../io/database/database.ts';
import { sql } from '../io/database/sql.ts';
import { COMPANY_SIZE, type LemmaEvidence, type StoredVerbs } from '../lemmas/evidence.ts';
import { judgeLemmas } from '../lemmas/judge.ts';
import type { FormLemma, LemmaJudgement } from '../lemmas/judgement.ts';
import { applyTable } from '../lemmas/table.ts';
import { IS_IDENTIFYING, IS_PRUNABLE } from './prune.ts';

/** What a sum's sources bring to the judgement of its lemmas. */
export interface GivenLemmas {
  /** The judgement of a whole that the sum is only what is left of, after pruning or in a subcorpus. */
  readonly judgement?: LemmaJudgement;
  readonly table: readonly FormLemma[];
}

/** Words that a profile may withhold are no evidence, so that parts without them add up to the same verbs. */
const WORDS = sql`counts WHERE ${IS_PRUNABLE} AND word <> '' AND NOT ${IS_IDENTIFYING}`;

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
  const nonVerbs = await database.rows<LemmaEvidence['nonVerbs'][number]>(sql`
    SELECT word, sum(count) AS count FROM ${WORDS} AND tag <> 'verb' GROUP BY word`);
  // Subjects are left out, since they go with a form's person more than with its verb.
  const company = await database.rows<LemmaEvidence['company'][number]>(sql`
    SELECT verb, arg_min(word, (-count, word), ${COMPANY_SIZE}) AS words, arg_min(count, (-count, word), ${COMPANY_SIZE}) AS counts
    FROM (
      SELECT verb, word, sum(count)::BIGINT AS count
      FROM ${WORDS} AND if(kind = 'head', slot <> 'subject', kind = 'context' AND tag = 'noun') GROUP BY ALL)
    GROUP BY verb`);
  return { ...stored, nonVerbs, company };
}

/** Judges the lemmas of the table `counts`. */
export async function learnLemmas(database: Database, { judgement, table }: GivenLemmas): Promise<LemmaJudgement> {
  if (judgement) return applyTable(judgement, await storedVerbs(database), table);
  return judgeLemmas(await evidenceIn(database), table);
}
