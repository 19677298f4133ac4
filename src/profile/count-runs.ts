import { createHash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import type { Block } from '../corpus/block.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { SourceRegister } from '../corpus/identities.ts';
import { UNKNOWN_LANGUAGE } from '../parser/languages.ts';
import { loadModel, type Model } from '../parser/model.ts';
import type { Reading } from './reading.ts';
import { type ProfilePool, perform } from './tasks.ts';
import type { EarlierWork } from './work-folder.ts';

/** Differs whenever the runs of an earlier count might differ from this one's. A pipe's date is the present. */
export function fingerprintOf({ files }: Corpus, { language, model }: Reading, settings: unknown): string {
  const facts = [manifest.version, language, model?.checksum, settings, files];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}

function lateModel(language: string, { parts }: Block): Promise<Model> {
  if (language !== UNKNOWN_LANGUAGE) return loadModel({ lang: language });
  throw new InputError(
    'This has no trees, unlike the rest of the corpus.',
    `Choose its parser with ${optionName('language')} or ${optionName('model')}.`,
    {
      file: parts.find(({ kind }) => kind !== 'trees')?.file,
    },
  );
}

/** Counts the blocks that the earlier work lacks, and adds their runs to it. Returns the parser, if any block needs one. */
export async function countRuns(
  corpus: Corpus,
  { language, model, languageFilter }: Reading,
  register: SourceRegister,
  work: EarlierWork,
  pool: ProfilePool,
  onProgress: (bytesRead: number) => void,
): Promise<Model | undefined> {
  let hasParsed = false;
  async function* tasks(): AsyncIterable<{ block: Block; model?: Model }> {
    for await (const block of corpus.blocks({ languageFilter, register })) {
      hasParsed ||= block.needsParser;
      if (work.blocks.has(block.index)) continue;
      if (block.needsParser) model ??= await lateModel(language, block);
      yield { block, model: block.needsParser ? model : undefined };
    }
  }
  for await (const { words, bytesRead, run } of perform(pool, 'count', tasks())) {
    work.words += words;
    if (run) work.runs.push(run);
    onProgress(bytesRead);
  }
  for (const run of await pool.broadcast(['spill', null])) if (typeof run === 'string') work.runs.push(run);
  return hasParsed ? model : undefined;
}
