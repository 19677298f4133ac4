import { setImmediate as pause } from 'node:timers/promises';
import { DEFAULT_RANDOM_SEED, seededRandom, shuffled } from '../../core/random.ts';
import type { Block } from '../../corpus/block.ts';
import { type TreebankWord, wordsOf } from '../../corpus/treebank.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import type { Knowledge } from '../knowledge.ts';
import { COMMON_WORDS } from '../network/attacher.ts';
import { Parser } from '../parser.ts';
import { keyOf } from '../text/word-key.ts';
import { type VectorTable, WordVectors } from '../word-vectors.ts';
import { Counter } from './counts.ts';
import { type Curriculum, courseOf, defaultCurriculum } from './curriculum.ts';
import { type EncodedSentence, TagInventory, type TrainingSentence } from './examples.ts';
import { learnLexicon } from './lexicon.ts';
import { learnNetwork } from './network.ts';
import { readRawCorpus } from './raw-corpus.ts';
import { learnTokeniser } from './tokeniser.ts';
import { learnVectors } from './vectors.ts';
import type { LongComputation, TrainingProgress } from './work.ts';

/** Gives the sentence to learn from in place of a teacher's parse, if any. */
export type Revise = (parse: TrainingSentence) => TrainingSentence | undefined;

export interface Material {
  readonly language: string;
  readonly treebank: readonly TrainingSentence[];
  readonly raw?: AsyncIterable<Block>;
  /** Verbs, each as its lemma and then some of its forms. */
  readonly irregular?: readonly (readonly string[])[];
  /** By default, one that suits the size of the treebank. */
  readonly curriculum?: Curriculum;
  readonly revise?: Revise;
}

export interface TrainingOptions {
  /** Passes over the treebank; by default as many as suit its size. */
  readonly epochs?: number;
  readonly randomSeed?: number;
  readonly onProgress?: (progress: TrainingProgress & { readonly stage: string }) => void;
  readonly signal?: AbortSignal;
}

const NO_VECTORS: VectorTable = { words: new Int32Array(0), values: new Int8Array(0) };

function commonWordsOf(words: readonly TreebankWord[]): Knowledge['commonWords'] {
  const counts = new Counter<string>();
  for (const { form } of words) counts.add(keyOf(form));
  return counts
    .ranked()
    .slice(0, COMMON_WORDS)
    .map((key) => [key, counts.of(key) / words.length]);
}

function* parseAsExamples(
  teacher: Knowledge,
  paragraphs: readonly string[],
  words: number,
  inventory: TagInventory,
  revise: Revise,
): LongComputation<EncodedSentence[]> {
  const parser = new Parser(teacher, new Vocabulary());
  const examples: EncodedSentence[] = [];
  let done = 0;
  for (let i = 0; i < paragraphs.length && done < words; i++) {
    const first = examples.length;
    done += parser.parse(paragraphs[i], (sentence) => {
      const revised = revise({
        text: sentence.text(),
        words: wordsOf(sentence),
        startsParagraph: examples.length === first,
      });
      if (revised) examples.push(inventory.example(revised.words, revised.startsParagraph));
    }).words;
    yield { done, share: Math.max(done / words, i / paragraphs.length) };
  }
  return examples;
}

/**
 * Learns a language from a treebank. With raw text as well, it learns word vectors from that, trains a slow teacher,
 * and has a quick student learn from the teacher's parses of the raw text beside the treebank.
 */
export async function learnLanguage(
  { language, treebank, raw, irregular, curriculum, revise = (parse) => parse }: Material,
  { epochs, randomSeed = DEFAULT_RANDOM_SEED, onProgress, signal }: TrainingOptions = {},
): Promise<Knowledge> {
  async function perform<Result>(stage: string, work: LongComputation<Result>): Promise<Result> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      onProgress?.({ stage, ...step.value });
      await pause();
      signal?.throwIfAborted();
    }
  }
  // Each stage has its own stream of chance, so that a change to one leaves the others as they were.
  const fresh = (): (() => number) => seededRandom(randomSeed);
  const words = treebank.flatMap(({ words }) => words);
  const inventory = new TagInventory(treebank.map(({ words }) => words));
  const examples = treebank.map(({ words, startsParagraph }) => inventory.example(words, startsParagraph));
  const tokeniser = learnTokeniser(treebank, fresh());
  const corpus =
    raw && (await readRawCorpus(raw, tokeniser, fresh(), (done) => onProgress?.({ stage: 'Reading', done })));
  const vectors = corpus ? await perform('Learning words', learnVectors(corpus, fresh())) : NO_VECTORS;
  const known = {
    language,
    commonWords: commonWordsOf(words),
    tokeniser,
    vectors,
    lexicon: learnLexicon(words, new WordVectors(vectors), irregular),
  };
  const paragraphs = shuffled(corpus?.sample ?? [], fresh());
  const stages = curriculum ?? defaultCurriculum(words.length, corpus !== undefined, epochs);
  let latest: Knowledge | undefined;
  for (const stage of stages) {
    const parsed: EncodedSentence[] = latest
      ? await perform('Parsing', parseAsExamples(latest, paragraphs, stage.parsedWords ?? 0, inventory, revise))
      : [];
    const work = learnNetwork(courseOf(stage, examples, parsed), inventory, known, fresh());
    latest = { ...known, ...(await perform(stage === stages.at(-1) ? 'Training' : 'Training a teacher', work)) };
  }
  return latest as Knowledge;
}
