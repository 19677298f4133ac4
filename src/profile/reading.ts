import type { Corpus } from '../corpus/corpus.ts';
import type { FileSample } from '../corpus/sample.ts';
import { guessLanguage } from '../grammar/language.ts';
import { checkLanguage } from '../parser/guard.ts';
import { BUILT_IN_LANGUAGES, UNKNOWN_LANGUAGE } from '../parser/languages.ts';
import { loadModel, type Model } from '../parser/model.ts';
import { agreedLanguage, type Claim, DEFAULT_LANGUAGE } from './info.ts';

/** How a corpus is to be read. */
export interface Reading {
  readonly language: string;
  /** A built-in one is loaded only if the corpus seems to need it. */
  readonly model?: Model;
}

/** A guess from fewer words may name a language, but may not contradict anyone. */
const WORDS_TO_BE_SURE = 150;

const wordsOf = ({ sample }: FileSample): string[] => sample.match(/\p{L}+/gu) ?? [];

const sureGuesses = (trees: readonly FileSample[]): Claim[] =>
  trees
    .filter((fileSample) => wordsOf(fileSample).length >= WORDS_TO_BE_SURE)
    .map((fileSample) => ({ by: fileSample.file, language: guessLanguage(wordsOf(fileSample)) }))
    .filter(({ language }) => language !== UNKNOWN_LANGUAGE);

/** Settles the language, from the options, the other sources and the corpus itself, before any long work. */
export async function chooseReading(
  { samples }: Corpus,
  given: readonly Claim[],
  modelFile?: string,
): Promise<Reading> {
  const own = modelFile === undefined ? undefined : await loadModel({ model: modelFile });
  const raw = samples.filter(({ needsParser }) => needsParser);
  const trees = samples.filter(({ needsParser }) => !needsParser);
  const claims = [
    ...given,
    ...(own && own.language !== UNKNOWN_LANGUAGE ? [{ by: `the parser ${modelFile}`, language: own.language }] : []),
    ...samples.flatMap(({ file, language }) => (language ? [{ by: file, language }] : [])),
  ];
  // The guess knows only the built-in languages, and could take a close relative for one of them.
  if (!own && claims.every(({ language }) => BUILT_IN_LANGUAGES.includes(language))) claims.push(...sureGuesses(trees));
  const language =
    agreedLanguage(claims) ??
    own?.language ??
    (raw.length > 0 ? DEFAULT_LANGUAGE : guessLanguage(trees.flatMap(wordsOf)));
  if (raw.length === 0) return { language, model: own };

  const model = own ?? (await loadModel({ lang: language }));
  for (const { sample, file } of raw) checkLanguage(model, sample, { file });
  return { language, model };
}
