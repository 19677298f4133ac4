import { open, readFile, writeFile } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import { optionName, warnOfIdle } from '../core/options.ts';
import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import { counted } from '../core/wording.ts';
import { openCorpus } from '../corpus/corpus.ts';
import { readTreebank } from '../corpus/treebank.ts';
import { replaceFile } from '../io/atomic.ts';
import { checkOutput } from '../io/output.ts';
import { reading } from '../io/system-errors.ts';
import { decodeText } from '../io/text.ts';
import { languageCode } from '../language/claims.ts';
import { UNKNOWN_LANGUAGE } from '../parser/languages.ts';
import { isInflected } from '../parser/lemmas/lexicon.ts';
import { encodeModel, isModelFile } from '../parser/model-file.ts';
import { type ParserScores, scoreParser } from '../parser/score.ts';
import { learnLanguage } from '../parser/training/train.ts';
import { trainSchema } from './schemas/corpus.ts';

const FEWEST_WORDS = 100;
/** With fewer, most arcs come out wrong. */
const ENOUGH_WORDS = 5000;

export type TrainOptions = Given<typeof trainSchema.options>;

export interface TrainingSummary {
  readonly out: string;
  readonly language: string;
  readonly sentences: number;
  readonly words: number;
  /** On the raw text of `dev`. */
  readonly scores?: ParserScores;
}

async function holdsModel(path: string): Promise<boolean> {
  const handle = await open(path);
  return isModelFile((await handle.read().finally(() => handle.close())).buffer);
}

export async function readIrregularVerbs(file: string): Promise<string[][]> {
  const lines = decodeText(await reading(file, () => readFile(file))).split(/\r\n?|\n/);
  const verbs = lines.map((line) => line.match(/[^\s,;"]+/g) ?? []);
  const bad = verbs.findIndex((words) => words.length === 1 || !words.every(isInflected));
  if (bad < 0) return verbs.filter((words) => words.length > 0);
  throw new InputError('This is not a verb with its forms.', 'Write, for example: sing sang sung', {
    file,
    line: bad + 1,
  });
}

/** Makes a parser from Universal Dependencies treebanks. Every input and the output are checked before the long work. */
export async function train(paths: readonly string[], given: TrainOptions): Promise<TrainingSummary> {
  const [treebanks, options] = check(trainSchema, paths, given);
  if (options.raw === undefined) warnOfIdle(options, ['textColumn'], 'a treebank');
  const { out, dev, raw, warn } = options;
  await checkOutput(out, { inputs: [...treebanks, dev, options.irregular, ...(raw ?? [])], isOurs: holdsModel });
  const treebank = await readTreebank(treebanks, options);
  const words = treebank.reduce((sum, sentence) => sum + sentence.words.length, 0);
  const size = `has only ${counted(words, 'word')}`;
  if (words < FEWEST_WORDS || treebank.every((sentence) => sentence.words.length < 2)) {
    const file = treebanks.join(', ');
    throw new InputError(`This treebank ${size}, or no arcs.`, 'A useful parser needs some 20,000 words.', { file });
  }
  if (words < ENOUGH_WORDS) warn?.(`The treebank ${size}, so the parser will make many mistakes.`);
  const held = dev === undefined ? undefined : await readTreebank([dev], options);
  const irregular = options.irregular === undefined ? [] : await readIrregularVerbs(options.irregular);
  const corpus = raw && (await openCorpus(raw, options));
  const annotated = corpus?.samples.find(({ needsParser }) => !needsParser);
  if (annotated)
    throw new InputError('This has trees already.', `Give ${optionName('raw')} plain text.`, { file: annotated.file });
  const stored = treebanks.filter((source) => source !== '-');
  const declared = stored.length > 0 ? (await openCorpus(stored)).samples[0].language : undefined;
  const language = languageCode(options.language ?? declared ?? UNKNOWN_LANGUAGE);

  const knowledge = await learnLanguage({ language, treebank, raw: corpus?.blocks(), irregular }, options);
  const file = encodeModel(knowledge);
  await replaceFile(out, (draft) => writeFile(draft, file));
  const scores = held && scoreParser(knowledge, held);
  return { out, language, sentences: treebank.length, words, scores };
}
