import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { Pool } from '../core/pool.ts';
import { counted } from '../core/wording.ts';
import { openCorpus } from '../corpus/corpus.ts';
import { SourceRegister } from '../corpus/identities.ts';
import { reportSkipped, type Tally as SkipTally } from '../corpus/skipped.ts';
import { cleanUpOnExit } from '../io/clean-up.ts';
import { withLock } from '../io/lock.ts';
import { checkOutput } from '../io/output.ts';
import { nameOfSource } from '../io/sources.ts';
import { countRuns, fingerprintOf } from './count-runs.ts';
import { distinctProfiles, type KnownProfile, refuseRecordedFiles } from './distinct.ts';
import { soundProfile } from './file/open.ts';
import { writeProfile } from './file/write.ts';
import { claimsOf, TREEBANK } from './info.ts';
import { inspectProfiles, merge } from './merge.ts';
import { mergeFiles } from './merge-files.ts';
import type { CountOptions } from './options.ts';
import type { ProfileSummary } from './profile.ts';
import { warnOfParsers, withoutIdentities, withProvenance } from './provenance.ts';
import { chooseReading } from './reading.ts';
import { sortSources } from './sort-sources.ts';
import type { CountSetup, ProfilePool } from './tasks.ts';
import { type Checkpoint, takeOverWork, workFolderOf } from './work-folder.ts';

/** Just fits a table of 64 MB. */
const SPILL_ROWS = 2_400_000;
/** About how much of the time goes to the last merge. */
const MERGING_SHARE = 0.08;

function requireVerbs({ verbs, words }: ProfileSummary, sources: readonly string[]): void {
  if (verbs > 0) return;
  const problem = `There are no verbs in these ${counted(words, 'word')}.`;
  throw new InputError(problem, 'Give running text, in whole sentences.', { file: sources.join(', ') });
}

/**
 * Counts a corpus into a profile. Profiles among the sources are added in. If a count of the same files to the same
 * `out` was stopped, this one goes on from where that had come to.
 */
export async function count(sources: readonly string[], options: CountOptions): Promise<ProfileSummary> {
  const { out, part } = options;
  const { profiles, corpora } = await sortSources(sources);
  if (part !== undefined && profiles.length > 0)
    throw new InputError('A profile cannot be shared out.', 'Add it when you merge the parts.', { file: profiles[0] });
  if (corpora.length === 0) return merge(profiles, options);
  await checkOutput(out, { inputs: [...corpora, ...profiles], isOurs: (path) => Boolean(soundProfile(path)) });
  return withoutIdentities(
    await withLock(out, async () => countCorpus(corpora, await inspectProfiles(profiles), options)),
  );
}

async function countCorpus(
  corpora: readonly string[],
  given: readonly KnownProfile[],
  options: CountOptions,
): Promise<ProfileSummary> {
  const { out, warn, onProgress, part, textColumn, sentences = true, spillRows = SPILL_ROWS } = options;
  const claims = [...claimsOf(options), ...given.map(({ path, info }) => ({ by: path, language: info.language }))];
  const corpus = await openCorpus(corpora, options);
  const how = await chooseReading(corpus, claims, options.model);
  const { distinct: profiles, holders } = distinctProfiles(given, warn);
  await refuseRecordedFiles(
    profiles,
    corpus.files.map(({ path }) => path),
  );
  const register = new SourceRegister(holders);

  const folder = workFolderOf(out);
  const fingerprint = fingerprintOf(corpus, how, [sentences, textColumn, [...holders.keys()]]);
  const work = await takeOverWork(folder, fingerprint);
  if (work.outdated > 0)
    warn?.('The files or options have changed since a count was stopped, so this one starts afresh.');
  else if (work.words > 0) warn?.(`Resuming a count that was stopped: ${counted(work.words, 'token')} are done.`);

  let resumable = corpus.size !== undefined;
  const tidy = (): void => {
    if (!resumable || work.runs.length === 0) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  const release = cleanUpOnExit(tidy);
  const setup: CountSetup = { language: how.language, hasExamples: sentences, folder, fingerprint, spillRows };
  const pool: ProfilePool = new Pool('profile', setup, options);
  try {
    if (work.words === 0) onProgress?.({ done: 0 });
    const parser = await countRuns(corpus, how, register, work, pool, (bytes) =>
      onProgress?.({ done: work.words, share: corpus.size && ((1 - MERGING_SHARE) * bytes) / corpus.size }),
    );
    // An empty share still makes a profile, which adds nothing to a merge.
    if (work.runs.length === 0) {
      const info = { language: how.language, parser: '', sources: [], words: 0, sentences: 0, minCount: 1 };
      work.runs.push(join(folder, 'empty.parquet'));
      await writeProfile(work.runs[0], [], { ...info, hasExamples: sentences });
    }
    const fresh = {
      identities: register.identities,
      parser: parser?.name ?? TREEBANK,
      parserChecksums: parser ? [parser.checksum] : [],
    };
    warnOfParsers([...profiles.map(({ info }) => info), ...(work.words > 0 ? [fresh] : [])], warn);
    const skips: SkipTally[] = [];
    const names = corpora.map(nameOfSource);
    const summary = await mergeFiles([...work.runs, ...profiles.map(({ path }) => path)], out, {
      pool,
      sentences,
      lemmas: options.lemmas,
      sources: names,
      describe: (sum) => withProvenance(sum, profiles, sentences, fresh),
      check({ checkpoint }) {
        for (const skip of (checkpoint as Checkpoint | undefined)?.skips ?? []) skips.push(skip);
      },
      onProgress: (share) => onProgress?.({ done: work.words, share: 1 - MERGING_SHARE * (1 - share) }),
      beforeFinishing(summary) {
        try {
          reportSkipped(skips, warn);
          if (part === undefined) requireVerbs(summary, names);
        } catch (refusal) {
          resumable = false;
          throw refusal;
        }
      },
    });
    resumable = false;
    return summary;
  } finally {
    await pool.close();
    release();
    tidy();
  }
}
