import { rmSync } from 'node:fs';
import { InputError, type Warn } from '../core/errors.ts';
import { Pool, type PoolOptions } from '../core/pool.ts';
import { counted } from '../core/wording.ts';
import { openCorpus } from '../corpus/corpus.ts';
import { reportSkipped, type Tally as SkipTally } from '../corpus/skipped.ts';
import { checkOutput } from '../io/output.ts';
import { nameOfSource } from '../io/sources.ts';
import { reading } from '../io/system-errors.ts';
import { countRuns, fingerprintOf } from './count-runs.ts';
import { inspectFile, soundProfile } from './file/open.ts';
import { claimsOf } from './info.ts';
import { merge } from './merge.ts';
import { mergeFiles } from './merge-files.ts';
import type { ProfileSummary } from './profile.ts';
import { chooseReading } from './reading.ts';
import { sortSources } from './sort-sources.ts';
import type { CountSetup, ProfilePool } from './tasks.ts';
import { type Checkpoint, takeOverWork, workFolderOf } from './work-folder.ts';

export interface CountProgress {
  /** Words so far. */
  readonly done: number;
  /** Of the whole job, from 0 to 1; absent while a pipe is being read. */
  readonly share?: number;
}

export interface SourceOptions extends PoolOptions {
  /** By default what the sources or the model say, and `en` for raw text. */
  readonly language?: string;
  /** A parser that `train` made. */
  readonly model?: string;
  /** A table of forms and their lemmas, which overrides what the corpus suggests. */
  readonly lemmas?: string;
  /** The column of a table that holds the text. */
  readonly textColumn?: string;
  /** Whether to keep example sentences, and the names, addresses and numbers among the words; by default, yes. */
  readonly sentences?: boolean;
  readonly warn?: Warn;
  readonly onProgress?: (progress: CountProgress) => void;
}

export interface CountOptions extends SourceOptions {
  readonly out: string;
  /** `I/N`: only the Ith of N shares of the files, counted from 1. */
  readonly part?: string;
  /** The rows that each thread holds before it spills them to disk. */
  readonly spillRows?: number;
}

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
  const { out, warn, onProgress, sentences = true, spillRows = SPILL_ROWS } = options;
  const { profiles, corpora } = await sortSources(sources);
  if (corpora.length === 0) return merge(profiles, options);
  await checkOutput(out, { inputs: [...corpora, ...profiles], isOurs: (path) => Boolean(soundProfile(path)) });

  const claims = claimsOf(options);
  for (const by of profiles) claims.push({ by, language: (await reading(by, () => inspectFile(by))).info.language });
  const corpus = await openCorpus(corpora, options);
  const how = await chooseReading(corpus, claims, options.model);

  const folder = workFolderOf(out);
  const fingerprint = fingerprintOf(corpus, how, sentences);
  const work = await takeOverWork(folder, fingerprint);
  if (work.outdated > 0)
    warn?.('The files or options have changed since a count was stopped, so this one starts afresh.');
  else if (work.words > 0) warn?.(`Resuming a count that was stopped: ${counted(work.words, 'token')} are done.`);

  let resumable = corpus.size !== undefined;
  const tidy = (): void => {
    if (!resumable || work.runs.length === 0) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', tidy);
  const setup: CountSetup = { language: how.language, hasExamples: sentences, folder, fingerprint, spillRows };
  const pool: ProfilePool = new Pool('profile', setup, options);
  try {
    if (work.words === 0) onProgress?.({ done: 0 });
    await countRuns(corpus, how, work, pool, (bytes) =>
      onProgress?.({ done: work.words, share: corpus.size && ((1 - MERGING_SHARE) * bytes) / corpus.size }),
    );
    const skips: SkipTally[] = [];
    const names = corpora.map(nameOfSource);
    const summary = await mergeFiles([...work.runs, ...profiles], out, {
      pool,
      sentences,
      lemmas: options.lemmas,
      sources: names,
      check({ checkpoint }) {
        for (const skip of (checkpoint as Checkpoint | undefined)?.skips ?? []) skips.push(skip);
      },
      onProgress: (share) => onProgress?.({ done: work.words, share: 1 - MERGING_SHARE * (1 - share) }),
      beforeFinishing(summary) {
        try {
          reportSkipped(skips, warn);
          requireVerbs(summary, names);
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
    process.off('exit', tidy);
    tidy();
  }
}
