import { Pool } from '../core/pool.ts';
import type { Origin } from '../corpus/block.ts';
import { openCorpus } from '../corpus/corpus.ts';
import { reportSkipped, sumTallies, type Tally } from '../corpus/skipped.ts';
import type { ParsedBlock, ParseTask } from '../parser/block-parser.ts';
import { checkLanguage } from '../parser/guard.ts';
import { loadModel } from '../parser/model.ts';
import type { SourceOptions } from '../profile/count.ts';

export interface ParseOptions extends SourceOptions {
  /** One JSON array of sentences in place of CoNLL-U. */
  readonly json?: boolean;
}

/** Parses a corpus, and yields its CoNLL-U in pieces, in order. A file that has tokens keeps them, and its lemmas. */
export async function* parse(sources: readonly string[], options: ParseOptions = {}): AsyncGenerator<Uint8Array> {
  const { language, json = false, warn, onProgress } = options;
  const corpus = await openCorpus(sources, options);
  const declared = options.model === undefined ? corpus.samples[0].language : undefined;
  const model = await loadModel({ lang: language ?? declared, model: options.model });
  for (const { sample, file } of corpus.samples) checkLanguage(model, sample, { file });

  async function* tasks(): AsyncIterable<ParseTask> {
    let previous: Origin | undefined;
    for await (const block of corpus.blocks()) {
      yield { block, previous, json };
      const { file, document } = block.parts[block.parts.length - 1];
      previous = { file, document };
    }
  }
  const pool = new Pool<ParseTask, ParsedBlock>('parse', model, options);
  let skips: Tally[] = [];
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
