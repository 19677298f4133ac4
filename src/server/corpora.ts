import { appendFileSync, existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { replaceFile } from '../io/atomic.ts';
import { checksum } from '../io/checksum.ts';
import { isHidden } from '../io/packed/signatures.ts';
import { listFiles } from '../io/sources.ts';
import { writing } from '../io/system-errors.ts';
import { DEFAULT_LANGUAGE } from '../language/claims.ts';
import { count } from '../profile/count.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { type OpeningOptions, openSource } from '../profile/source.ts';
import { sortSources } from '../profile/sources/sort-sources.ts';
import type { ReadingOptions, Work, WorkCorpus } from './work.ts';

const COUNTS = /^counts-([\da-f]+)\.(parquet|warnings)$/;

const countsFile = (folder: string, fingerprint: string): string => join(folder, `counts-${fingerprint}.parquet`);

export const openCorpus = (folder: string, corpus: WorkCorpus): Promise<ProfileReader> =>
  'builtIn' in corpus ? openSource([], { language: corpus.builtIn }) : openSource([countsFile(folder, corpus.counts)]);

function checkApart(folder: string, source: string): void {
  const way = relative(source, folder);
  if (!isAbsolute(way) && !way.split(sep).some((name) => name === '..' || isHidden(name)))
    throw new InputError(
      'The work folder lies in this corpus, and would be read as a part of it.',
      `Choose another with ${optionName('work')}.`,
      { file: source },
    );
}

/** Sources that have been looked at, and may still have to be counted. */
export interface Intake {
  readonly corpus: WorkCorpus;
  /** Puts the counts in the work folder, unless they are there. A profile is copied, so the folder holds all it needs. */
  take(watch: Pick<OpeningOptions, 'signal' | 'warn' | 'onProgress'>): Promise<WorkCorpus>;
}

/** Nothing if none of these options is given. */
export function readingOf({ textColumn, lemmas, metadata, where }: ReadingOptions): ReadingOptions | undefined {
  const reading = { textColumn, lemmas, metadata, where: where?.length ? where : undefined };
  return Object.values(reading).some((value) => value !== undefined) ? reading : undefined;
}

/** `reword` puts a warning of the count in the words of whoever gave the sources. */
export async function planIntake(
  folder: string,
  sources: readonly string[],
  options: OpeningOptions,
  reword = (warning: string): string => warning,
): Promise<Intake> {
  const { language, model, workers } = options;
  const reading = readingOf(options);
  if (sources.length === 0) {
    const corpus = { builtIn: language ?? DEFAULT_LANGUAGE };
    return { corpus, take: () => openSource([], { language, model, ...reading }).then(() => corpus) };
  }

  for (const source of sources) checkApart(folder, source);
  const { profiles, indexes, corpora } = await sortSources(sources);
  const isLone = !reading && profiles.length === 1 && corpora.length + indexes.length === 0;
  const lone = isLone ? await openSource(profiles, { language }) : undefined;
  const files = await listFiles([
    ...sources,
    ...[model, reading?.lemmas, reading?.metadata].flatMap((path) => path ?? []),
  ]);
  const states = files.map(({ path, size, modified }) => [resolve(path), size, modified]);
  const counts = checksum(lone?.checksum ?? JSON.stringify([states, language, ...(reading ? [reading] : [])])).slice(
    0,
    16,
  );
  const out = countsFile(folder, counts);
  const corpus = { counts, sources, lang: language, model, reading };
  // The counts outlast a run that fails after them, so their warnings must too.
  const log = out.replace(/parquet$/, 'warnings');
  const logged = async (): Promise<string[]> =>
    existsSync(log) ? (await readFile(log, 'utf8')).split('\n').flatMap((line) => (line ? JSON.parse(line) : [])) : [];
  return {
    corpus,
    async take({ warn, ...watch }) {
      const record = (warning: string): void => {
        appendFileSync(log, `${JSON.stringify(reword(warning))}\n`);
        warn?.(reword(warning));
      };
      if (existsSync(out)) for (const warning of await logged()) warn?.(warning);
      else {
        await writing(folder, () => mkdir(folder, { recursive: true }).then(() => rm(log, { force: true })));
        if (lone) await replaceFile(out, (draft) => copyFile(profiles[0], draft));
        else
          await count(sources, {
            ...watch,
            ...reading,
            warn: record,
            language,
            model,
            workers,
            out,
            headOrder: 'count',
          });
      }
      return { ...corpus, warnings: await logged() };
    },
  };
}

export const identityOf = (corpus: WorkCorpus): string => ('builtIn' in corpus ? corpus.builtIn : corpus.counts);

/** Removes the counts that no step of the work can come back to. */
export async function sweepCounts(folder: string, { current, past, future }: Work): Promise<void> {
  const used = [current, ...past, ...future].flatMap(({ corpus }) => (corpus ? identityOf(corpus) : []));
  for (const name of await readdir(folder)) {
    const counts = COUNTS.exec(name)?.[1];
    if (counts && !used.includes(counts)) await rm(join(folder, name), { force: true });
  }
}
