import { createHash } from 'node:crypto';
import manifest from '../../../package.json' with { type: 'json' };
import { InputError } from '../../core/errors.ts';
import { optionName, warnOfIdle } from '../../core/options.ts';
import { Pool } from '../../core/pool.ts';
import { counted, quoted, someOf } from '../../core/wording.ts';
import type { Block } from '../../corpus/block.ts';
import { openCorpus } from '../../corpus/corpus.ts';
import { readMetadata } from '../../corpus/metadata.ts';
import { SourceRegister } from '../../corpus/screening/identities.ts';
import { reportSkipped } from '../../corpus/skipped.ts';
import type { Database } from '../../io/database/database.ts';
import { listFiles, nameOfSource } from '../../io/sources.ts';
import { claimsOf } from '../../language/claims.ts';
import { chooseReading } from '../../language/reading.ts';
import { UNKNOWN_LANGUAGE } from '../../parser/languages.ts';
import { loadModel, type Model } from '../../parser/model.ts';
import type { IndexedBlock, IndexerSetup, IndexTask } from '../../uses/block-indexer.ts';
import type { RunFolder } from '../../uses/run-folder.ts';
import { RunWriter } from '../../uses/run-writer.ts';
import type { UseTables } from '../../uses/tables.ts';
import { TREEBANK } from '../info.ts';
import type { CountingOptions } from '../options.ts';
import type { ProfileInfo } from '../profile.ts';
import { type KnownProfile, refuseRecordedFiles } from './distinct.ts';

/** What the other sources of a job hold, which a corpus must agree with and not repeat. */
export interface OtherSources {
  readonly distinct: readonly KnownProfile[];
  readonly holders: ReadonlyMap<string, string>;
}

function lateModel(language: string, { parts }: Block): Promise<Model> {
  if (language !== UNKNOWN_LANGUAGE) return loadModel({ lang: language });
  throw new InputError(
    'This has no trees, unlike the rest of the corpus.',
    `Choose its parser with ${optionName('language')} or ${optionName('model')}.`,
    { file: parts.find(({ kind }) => kind !== 'trees')?.file },
  );
}

/** Reads a corpus into runs of uses, on worker threads. Blocks that a stopped job left in the folder are passed over. */
export async function readCorpus(
  sources: readonly string[],
  { distinct, holders }: OtherSources,
  folder: RunFolder,
  opening: Promise<Database>,
  options: CountingOptions,
): Promise<{ tables: UseTables; info: ProfileInfo }> {
  const { warn, onProgress, textColumn, sentences: hasSentences = true } = options;
  const claims = [...claimsOf(options), ...distinct.map(({ path, info }) => ({ by: path, language: info.language }))];
  const metadata = options.metadata === undefined ? undefined : await readMetadata(options.metadata, options);
  const corpus = await openCorpus(sources, options);
  let { language, model, languageFilter } = await chooseReading(corpus, claims, options.model, options.guess);
  await refuseRecordedFiles(
    distinct,
    corpus.files.map(({ path }) => path),
  );

  // It differs whenever the runs might. A pipe's date is the present.
  const settings = [
    manifest.version,
    language,
    model?.checksum,
    hasSentences,
    textColumn,
    [...holders.keys()],
    corpus.files,
    await listFiles(options.metadata === undefined ? [] : [options.metadata]),
  ];
  const fingerprint = createHash('sha256').update(JSON.stringify(settings)).digest('hex');
  const start = await folder.takeOver(fingerprint, corpus.size !== undefined, warn);
  if (start.tokens > 0) warn?.(`Resuming a job that was stopped: ${counted(start.tokens, 'token')} are done.`);
  else onProgress?.({ done: 0 });

  const register = new SourceRegister(holders);
  const parsers = new Set<Model | undefined>();
  async function* tasks(): AsyncIterable<IndexTask> {
    for await (const block of corpus.blocks({ languageFilter, register })) {
      if (block.needsParser) model ??= await lateModel(language, block);
      const task = { block, model: block.needsParser ? model : undefined };
      parsers.add(task.model);
      if (block.index >= start.blocks) yield task;
    }
  }
  const pool = new Pool<IndexTask, IndexedBlock>('uses', { language, hasSentences } satisfies IndexerSetup, options);
  const runs = new RunWriter(await opening, folder, start, metadata, options.spillRows);
  try {
    for await (const block of pool.map(tasks())) {
      await runs.add(block);
      onProgress?.({ done: runs.progress.tokens, share: corpus.size && block.bytesRead / corpus.size });
    }
    const { tokens, sentences, skips } = runs.progress;
    reportSkipped(skips, warn);
    if (!parsers.has(model) && !corpus.isShare)
      warnOfIdle(options, ['model'], 'trees, which are counted as they stand');
    // A share, or the rest of a stopped job, does not meet every document.
    const unmatched = (corpus.isShare || start.blocks > 0 ? [] : (metadata?.unmatched() ?? [])).map(({ key }) =>
      quoted(key),
    );
    if (unmatched.length > 0)
      warn?.(`${options.metadata}: no document matches ${counted(unmatched.length, 'row')}: ${someOf(unmatched)}.`);
    const info = {
      language,
      parser: [...parsers].map((parser) => parser?.name ?? TREEBANK).join(' + '),
      parserChecksums: [...parsers].flatMap((parser) => parser?.checksum ?? []),
      sources: sources.map(nameOfSource),
      identities: register.identities,
      words: tokens,
      sentences,
      minCount: 1,
      hasExamples: hasSentences,
    };
    return { tables: await runs.finish(), info };
  } finally {
    await Promise.all([pool.close(), runs.close()]);
  }
}
