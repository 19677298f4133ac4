import { Pool } from '../core/pool.ts';
import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import type { Origin } from '../corpus/block.ts';
import { type CorpusOptions, openCorpus } from '../corpus/corpus.ts';
import { LEAST_SHARE_IF_GUESSED } from '../corpus/screening/language-filter.ts';
import { reportSkipped, type SkipReport, sumTallies } from '../corpus/skipped.ts';
import { claimsOf } from '../language/claims.ts';
import { chooseReading, withSecondGuess } from '../language/reading.ts';
import type { ParsedBlock, ParseTask } from '../parser/block-parser.ts';
import { loadModel } from '../parser/model.ts';
import { parseSchema } from './schemas/corpus.ts';

export type ParseOptions = Given<typeof parseSchema.options>;

/** In bytes. A smaller corpus, even a packed one, has its language guessed from all its text. */
const SMALL_CORPUS = 100_000;

/**
 * Output cannot be taken back, so the guess from a corpus's opening is tested first, until no other language can have
 * enough of the whole. Gives a better guess, if there is one.
 */
const secondGuess = (
  sources: readonly string[],
  size: number,
  { textColumn, signal }: CorpusOptions,
): Promise<string | undefined> =>
  withSecondGuess({}, async ({ guess }: { guess?: string }) => {
    if (guess !== undefined) return guess;
    const corpus = await openCorpus(sources, { textColumn, signal });
    const { languageFilter } = await chooseReading(corpus, []);
    for await (const { bytesRead } of corpus.blocks({ languageFilter }))
      if (languageFilter.share * bytesRead > (1 - LEAST_SHARE_IF_GUESSED) * size) return;
  });

/** Parses a corpus, and yields its CoNLL-U in pieces, in order. A file that has tokens keeps them, and its lemmas. */
export async function* parse(paths: readonly string[], given?: ParseOptions): AsyncGenerator<Uint8Array> {
  const [sources, options] = check(parseSchema, paths, given);
  const { json = false, warn, onProgress } = options;
  const corpus = await openCorpus(sources, options);
  const { size = 0 } = corpus;
  const isGuessed = options.language === undefined && options.model === undefined;
  const guess = isGuessed && size > SMALL_CORPUS ? await secondGuess(sources, size, options) : undefined;
  const { language, languageFilter, ...reading } = await chooseReading(corpus, claimsOf(options), options.model, guess);
  const model = reading.model ?? (await loadModel({ lang: language }));

  async function* tasks(): AsyncIterable<ParseTask> {
    let previous: Origin | undefined;
    for await (const block of corpus.blocks({ languageFilter })) {
      yield { block, previous, json };
      const { file, number, document } = block.parts[block.parts.length - 1];
      previous = { file, number, document };
    }
  }
  const pool = new Pool<ParseTask, ParsedBlock>('parse', model, options);
  let skips: SkipReport[] = [];
  let done = 0;
  try {
    if (json) yield Buffer.from('[\n');
    for await (const { output, words, bytesRead, tallies } of pool.map(tasks())) {
      if (json && done > 0 && words > 0) yield Buffer.from(',\n');
      yield output;
      done += words;
      if (tallies.length > 0) skips = sumTallies([...skips, ...tallies]);
      onProgress?.({ done, share: corpus.size && bytesRead / corpus.size });
    }
    if (json) yield Buffer.from('\n]\n');
  } finally {
    await pool.close();
  }
  reportSkipped(skips, warn);
}
