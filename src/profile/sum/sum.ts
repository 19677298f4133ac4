import { sumOf } from '../../algebra/sums.ts';
import { InputError } from '../../core/errors.ts';
import { optionName } from '../../core/options.ts';
import { foldWord } from '../../core/spelling.ts';
import { counted } from '../../core/wording.ts';
import type { Database } from '../../io/database/database.ts';
import { parquet, type Sql, sql, unionOf } from '../../io/database/sql.ts';
import { type LemmaJudgement, renamingOf } from '../../lemmas/judgement.ts';
import type { VerbList } from '../file/layout.ts';
import { writeProfile } from '../file/write.ts';
import { isPruned, sumInfos } from '../info.ts';
import { judgedVerbs } from '../judged.ts';
import type { ProfileInfo, ProfileSummary, Reduction } from '../profile.ts';
import type { Sum } from '../sources/gather.ts';
import { sharedSources } from '../sources/provenance.ts';
import { countsOf, KEY_COLUMNS } from './aggregate.ts';
import { chooseExamples, type HeadOrder } from './choose-examples.ts';
import { learnLemmas } from './learn-lemmas.ts';
import { withoutWords } from './prune.ts';

export interface SumOptions extends Reduction {
  /** Set for one share of a corpus, which may well have no verbs. */
  readonly part?: string;
  readonly headOrder?: HeadOrder;
}

/** About 150 MB with their examples. */
const BATCH_ROWS = 1e6;
/** With more batches, it pays to put the counts in order first, so that each reads only its own part. */
const MOST_SCANS = 20;

function addedUp({ tables, profiles }: Sum): Sql {
  if (tables && profiles.length === 0) return countsOf(tables.uses);
  const stored = sql`SELECT ${KEY_COLUMNS}, count FROM ${parquet(...profiles)}`;
  const all = unionOf(tables ? [stored, sql`FROM ${countsOf(tables.uses)}`] : [stored]);
  return sql`(SELECT ${KEY_COLUMNS}, sum(count)::BIGINT AS count FROM ${all} GROUP BY ALL)`;
}

async function listVerbs(database: Database): Promise<VerbList> {
  const rows = await database.rows<{ verb: string; spelling: string | null; uses: number; rows: number }>(sql`
    SELECT verb, first(word ORDER BY count DESC, word) FILTER (kind = 'spelling') AS spelling,
      coalesce(sum(count) FILTER (kind = 'frame'), 0) AS uses, count(*) AS "rows"
    FROM counts GROUP BY verb ORDER BY verb`);
  return {
    verbs: rows.map(({ verb }) => verb),
    spellings: rows.map(({ verb, spelling }) => (spelling === verb ? '' : (spelling ?? ''))),
    uses: rows.map(({ uses }) => uses),
    rows: rows.map(({ rows }) => rows),
  };
}

/** A verb's uses are those of all the lemmas that are merged into it. */
async function leaveOutRareVerbs(
  database: Database,
  { merged }: LemmaJudgement,
  minUses: number,
  keep: readonly string[],
): Promise<void> {
  await database.run(sql`
    DELETE FROM counts WHERE verb IN (
      SELECT verb FROM (SELECT verb, coalesce(sum(count) FILTER (kind = 'frame'), 0) AS uses FROM counts GROUP BY verb)
      LEFT JOIN (
        SELECT unnest(${merged.map(({ verb }) => verb)}::VARCHAR[]) AS verb, unnest(${merged.map(({ into }) => into)}::VARCHAR[]) AS target
      ) USING (verb)
      QUALIFY sum(uses) OVER (PARTITION BY coalesce(target, verb)) < ${minUses}
        AND NOT list_has_any(${keep.map(foldWord)}::VARCHAR[], [verb, target]))`);
}

/** DuckDB can run out of memory when it sorts long strings on disk, so verbs are sorted in batches that fit. */
async function sortRows(database: Database, { verbs, rows }: VerbList): Promise<void> {
  const between = (first: string, last: string): Sql => sql`
    SELECT ${KEY_COLUMNS}, count, coalesce(examples, '') AS examples
    FROM (FROM counts WHERE verb BETWEEN ${first} AND ${last})
    LEFT JOIN (FROM examples WHERE verb BETWEEN ${first} AND ${last}) USING (verb, kind, frame) ORDER BY ${KEY_COLUMNS}`;
  if (sumOf(rows) > MOST_SCANS * BATCH_ROWS)
    await database.run(sql`CREATE OR REPLACE TABLE counts AS FROM counts ORDER BY verb`);
  await database.run(sql`CREATE TABLE sorted AS ${between('', '')} LIMIT 0`);
  for (let first = 0, end = 0; first < verbs.length; first = end) {
    for (let size = 0; end < verbs.length && size < BATCH_ROWS; end++) size += rows[end];
    await database.run(sql`INSERT INTO sorted ${between(verbs[first], verbs[end - 1])}`);
  }
  await database.run(sql`DROP TABLE counts; DROP TABLE examples`);
}

function describe(
  sum: ProfileInfo,
  { minCount = 1, maxWords, minUses, sentences = true, examples = sentences }: Reduction,
): ProfileInfo {
  const info = sumInfos([sum, { ...sum, words: 0, sentences: 0, minCount, maxWords, minUses }]);
  return { ...info, sources: sharedSources(info.sources, sentences), hasExamples: info.hasExamples && examples };
}

function noVerbs({ sources, words }: ProfileInfo, { minUses }: Reduction): InputError {
  if (minUses !== undefined)
    return new InputError('No verb has that many uses.', `Choose a lower ${optionName('minUses')}.`);
  const problem = `There are no verbs in these ${counted(words, 'word')}.`;
  return new InputError(problem, 'Give running text, in whole sentences.', { file: sources.join(', ') });
}

/** Adds uses and profiles up, leaves out what the options say, and writes the profile. */
export async function writeSum(sum: Sum, path: string, options: SumOptions): Promise<ProfileSummary> {
  const { database, tables, profiles, onProgress } = sum;
  const { minUses, keep = [], headOrder = 'rank' } = options;
  const info = describe(sum.info, options);
  await database.run(sql`CREATE TABLE counts AS FROM ${addedUp(sum)}`);
  onProgress(0.3);

  const lemmas = await learnLemmas(database, sum.lemmas);
  if (minUses !== undefined) await leaveOutRareVerbs(database, lemmas, minUses, keep);
  const pruned = withoutWords(sql`counts`, options);
  if (pruned) await database.run(sql`CREATE OR REPLACE TABLE counts AS ${pruned}`);
  const list = await listVerbs(database);
  const stored = list.verbs.map((verb, i) => ({ verb, uses: list.uses[i] })).filter(({ uses }) => uses > 0);
  const verbs = [...judgedVerbs(stored, renamingOf(lemmas)).values()];
  if (verbs.length === 0 && options.part === undefined) throw noVerbs(sum.info, options);

  await database.run(sql`CREATE TABLE examples (verb VARCHAR, kind VARCHAR, frame VARCHAR, examples VARCHAR)`);
  if (info.hasExamples) await chooseExamples(database, tables, profiles, headOrder);
  onProgress(0.6);

  await sortRows(database, list);
  const packing = isPruned(info) ? 'small' : 'quick';
  await writeProfile(database, sql`FROM sorted`, path, { info, lexicon: [list], lemmas }, packing);
  await database.run(sql`DROP TABLE sorted`);
  onProgress(1);
  const usesOf = new Map(stored.map(({ verb, uses }) => [verb, uses]));
  return {
    ...info,
    // Identities are of use only to a merge, and there may be a million.
    identities: undefined,
    verbs: verbs.length,
    uses: sumOf(verbs.map(({ uses }) => uses)),
    rows: sumOf(list.rows),
    merged: lemmas.merged.filter(({ verb }) => usesOf.has(verb)).length,
    setAside: lemmas.setAside.flatMap((doubt) => {
      const uses = usesOf.get(doubt.verb);
      return uses ? { ...doubt, uses } : [];
    }),
  };
}
