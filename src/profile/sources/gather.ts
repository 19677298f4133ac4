import { InputError } from '../../core/errors.ts';
import { optionName, warnOfIdle } from '../../core/options.ts';
import { someOf } from '../../core/wording.ts';
import type { Database } from '../../io/database/database.ts';
import { sql } from '../../io/database/sql.ts';
import { withLock } from '../../io/lock.ts';
import { reading, writing } from '../../io/system-errors.ts';
import { readLemmaTable } from '../../io/tables/lemmas.ts';
import { agreedLanguage, claimsOf } from '../../language/claims.ts';
import { withSecondGuess } from '../../language/reading.ts';
import type { LemmaJudgement } from '../../lemmas/judgement.ts';
import { joinLemmaTables, tableOf } from '../../lemmas/table.ts';
import { parsedUses } from '../../uses/as-parsed.ts';
import { indexFile, needsUses, tablesOfIndex } from '../../uses/folder.ts';
import { joinTables } from '../../uses/join.ts';
import { narrowed } from '../../uses/query/where.ts';
import { RunFolder } from '../../uses/run-folder.ts';
import type { UseTables } from '../../uses/tables.ts';
import { inspectFile } from '../file/open.ts';
import { isPruned, sumInfos } from '../info.ts';
import type { CountingOptions } from '../options.ts';
import type { ProfileInfo } from '../profile.ts';
import type { GivenLemmas } from '../sum/learn-lemmas.ts';
import { distinctProfiles, identitiesOf, type KnownProfile } from './distinct.ts';
import { warnOfParsers } from './provenance.ts';
import { readCorpus } from './read-corpus.ts';
import type { SortedSources } from './sort-sources.ts';

/** All that is to be added up. */
export interface Sum {
  readonly database: Database;
  readonly info: ProfileInfo;
  /** The uses of the corpora and indexes. */
  readonly tables?: UseTables;
  readonly profiles: readonly string[];
  readonly lemmas: GivenLemmas;
  /** Hears how much of the writing is done, from 0 to 1. */
  readonly onProgress: (share: number) => void;
}

/** About how much of a job's time goes to reading its corpus, if it has one. */
const READING_SHARE = 0.75;

interface GivenProfile extends KnownProfile {
  readonly lemmas: LemmaJudgement;
}

async function inspect(path: string, file = path): Promise<GivenProfile> {
  const { info, checksum, lemmas } = await reading(file, () => inspectFile(file));
  return { path, info, checksum, lemmas };
}

/** A lone profile that has lost some of its evidence, or is about to, keeps the judgement that it had. */
async function givenLemmas(
  given: readonly GivenProfile[],
  isAll: boolean,
  options: CountingOptions,
): Promise<GivenLemmas> {
  const own = options.lemmas === undefined ? [] : tableOf(await readLemmaTable(options.lemmas, options));
  const table = joinLemmaTables(
    given.flatMap(({ lemmas }) => lemmas.table ?? []),
    own,
  );
  if (!isAll || given.length !== 1) return { table };
  const [{ info, lemmas }] = given;
  return isPruned(info) || info.where?.length || options.where?.length ? { table, judgement: lemmas } : { table };
}

async function gather(
  sources: SortedSources,
  folder: RunFolder,
  opening: Promise<Database>,
  options: CountingOptions,
): Promise<Sum> {
  const { warn, onProgress, where = [] } = options;
  const given: GivenProfile[] = [];
  for (const path of sources.indexes) given.push(await inspect(path, indexFile(path, 'profile')));
  for (const path of sources.profiles) given.push(await inspect(path));
  agreedLanguage([...claimsOf(options), ...given.map(({ path, info }) => ({ by: path, language: info.language }))]);
  const others = distinctProfiles(given, warn);
  const lemmas = await givenLemmas(others.distinct, sources.corpora.length === 0, options);
  const kept = (paths: readonly string[]): string[] =>
    others.distinct.map(({ path }) => path).filter((path) => paths.includes(path));

  const read =
    sources.corpora.length === 0
      ? undefined
      : await readCorpus(sources.corpora, others, folder, opening, {
          ...options,
          onProgress: ({ done, share }) => onProgress?.({ done, share: share && READING_SHARE * share }),
        });
  const infos = others.distinct.map((profile): ProfileInfo => ({ ...profile.info, identities: identitiesOf(profile) }));
  if (read) infos.push(read.info);
  warnOfParsers(infos, warn);
  const pruned = others.distinct.filter(({ info }) => isPruned(info) && infos.length > 1).map(({ path }) => path);
  if (pruned.length > 0) warn?.(`Already pruned, so the sum has too few of their rare words: ${someOf(pruned)}.`);

  const database = await opening;
  const indexes = kept(sources.indexes).map((index) => tablesOfIndex(index));
  const parts = [
    ...indexes.map((index) => ({ ...index, uses: parsedUses(index.uses) })),
    ...(read ? [read.tables] : []),
  ];
  const tables = parts.length === 0 ? undefined : await narrowed(database, await joinTables(database, parts), where);
  const whole = sumInfos(infos);
  const [subcorpus] =
    tables && where.length > 0
      ? await database.rows<object>(
          sql`SELECT sum(tokens) AS words, sum(sentences) AS sentences FROM ${tables.documents}`,
        )
      : [];
  const info = subcorpus ? { ...whole, ...subcorpus, where: [...(whole.where ?? []), ...where] } : whole;
  const before = read ? READING_SHARE : 0;
  return {
    database,
    info,
    tables,
    lemmas,
    profiles: kept(sources.profiles),
    onProgress: (share) => onProgress?.({ done: whole.words, share: 1 - (1 - before) * (1 - share) }),
  };
}

/** Reads some sources, each text once, for `write` to make `out` of. If it is stopped, the same job goes on from there. */
export async function withSum<Result>(
  sources: SortedSources,
  options: CountingOptions,
  write: (sum: Sum) => Promise<Result>,
): Promise<Result> {
  const { out, part, where = [] } = options;
  const [counted] = [...sources.profiles, ...sources.indexes];
  if (part !== undefined && counted !== undefined)
    throw new InputError('Only a corpus can be shared out.', 'Add this when you merge the parts.', { file: counted });
  if (options.metadata !== undefined && sources.corpora.length === 0)
    throw new InputError(
      `A table of ${optionName('metadata')} is joined while a corpus is read.`,
      'Give it with the corpus.',
      { file: options.metadata },
    );
  if (where.length > 0 && sources.profiles.length > 0) throw needsUses(sources.profiles[0]);

  if (sources.corpora.length === 0)
    warnOfIdle(options, ['model', 'textColumn'], `${counted}, which is counted already`);

  return withSecondGuess(options, (options) =>
    withLock(out, async () => {
      const folder = await RunFolder.beside(out);
      const opening = import('../../io/database/database.ts').then(({ Database }) =>
        Database.open({ ...options, scratch: folder.scratch }),
      );
      try {
        const result = await writing(out, async () => write(await gather(sources, folder, opening, options)));
        folder.discard();
        return result;
      } catch (error) {
        // The same input would only be refused again.
        if (error instanceof InputError && !error.cause) folder.discard();
        throw error;
      } finally {
        (await opening).close();
        folder.close();
      }
    }),
  );
}
