import { InputError, type Warn } from '../core/errors.ts';
import { commandName, offPage, optionName } from '../core/options.ts';
import type { Corpus } from '../corpus/corpus.ts';
import {
  LanguageFilter,
  type LanguageJudge,
  LEAST_SHARE_IF_GUESSED,
  LEAST_SHARE_IF_NAMED,
} from '../corpus/screening/language-filter.ts';
import { BUILT_IN_LANGUAGES, nameOfLanguage, UNKNOWN_LANGUAGE } from '../parser/languages.ts';
import { loadModel, type Model } from '../parser/model.ts';
import { agreedLanguage, DEFAULT_LANGUAGE, type LanguageClaim } from './claims.ts';
import { ModelJudge } from './guard.ts';
import { builtInEvidence, foreignFunctionWords, guessLanguage } from './guess.ts';

/** How a corpus is to be read. */
export interface CorpusReading {
  readonly language: string;
  /** Absent for a treebank in a language that has no parser. */
  readonly model?: Model;
  /** For the corpus's `blocks`. */
  readonly languageFilter: LanguageFilter;
}

/** With no model, all that can be told is that a text is in a built-in language instead. */
const judgeWithoutModel = (language: string): LanguageJudge => ({
  name: nameOfLanguage(language) ?? 'the language of the rest',
  foreignness: builtInEvidence,
  damage: () => 0,
  damagedWord: () => undefined,
});

function remedyFor(language: string): string {
  const others = BUILT_IN_LANGUAGES.filter((code) => code !== language).map(
    (code) => `${optionName('language', code)} for ${nameOfLanguage(code)}`,
  );
  const own = `, or ${optionName('model')} with a parser that ${commandName('train')} made for its language`;
  return `Give ${others.join(', ')}${offPage(own, '')}.`;
}

const languageOf = (text: string): string => guessLanguage(text.match(/\p{L}+/gu) ?? []);

/** A large corpus's language is guessed from its opening, and the whole may prove to be in another. */
class MisjudgedLanguage extends InputError {
  constructor(
    readonly language: string,
    readonly canReadAgain: boolean,
  ) {
    super(
      `Most of this corpus looks like ${nameOfLanguage(language)}, unlike its opening.`,
      `Give ${optionName('language', language)}, and all other text is left out.`,
    );
  }
}

/**
 * Runs `read` again, with a better guess for `chooseReading`, if the corpus's opening misled it. Little work is lost, as
 * text in another language is not parsed.
 */
export async function withSecondGuess<Options extends { readonly warn?: Warn; readonly guess?: string }, Result>(
  options: Options,
  read: (options: Options) => Promise<Result>,
): Promise<Result> {
  const told = new Set<string>();
  const warn: Warn = (message) => {
    if (!told.has(message)) options.warn?.(message);
    told.add(message);
  };
  try {
    return await read({ ...options, warn });
  } catch (error) {
    if (error instanceof MisjudgedLanguage && error.canReadAgain)
      return read({ ...options, warn, guess: error.language });
    throw error;
  }
}

async function detectLanguage(
  corpus: Corpus,
  declared: readonly LanguageClaim[],
  needsParser: boolean,
): Promise<string> {
  if (declared.length === corpus.samples.length && declared.every(({ language }) => language === declared[0].language))
    return declared[0].language;
  const guess = languageOf(await corpus.excerpt());
  if (guess !== UNKNOWN_LANGUAGE) return guess;
  return agreedLanguage(declared) ?? (needsParser ? DEFAULT_LANGUAGE : UNKNOWN_LANGUAGE);
}

/** Settles the language, from the options, the other sources and the corpus itself, before any long work. */
export async function chooseReading(
  corpus: Corpus,
  given: readonly LanguageClaim[],
  modelFile?: string,
  guess?: string,
): Promise<CorpusReading> {
  const own = modelFile === undefined ? undefined : await loadModel({ model: modelFile });
  const needsParser = corpus.samples.some((sample) => sample.needsParser);
  const declared = corpus.samples.flatMap(({ file, language }) => (language ? [{ by: file, language }] : []));
  const claims =
    own && own.language !== UNKNOWN_LANGUAGE
      ? [...given, { by: `the parser ${modelFile}`, language: own.language }]
      : given;
  const named = agreedLanguage(claims) ?? (own && (agreedLanguage(declared) ?? own.language));
  const language = named ?? guess ?? (await detectLanguage(corpus, declared, needsParser));
  const model =
    own ?? (needsParser || BUILT_IN_LANGUAGES.includes(language) ? await loadModel({ lang: language }) : undefined);

  // Where the check cannot tell two languages apart, or no file could pass it, what the files declare decides.
  const hopeless = declared.length === corpus.samples.length && declared.every((claim) => claim.language !== language);
  const unchecked = declared.filter((claim) => !model && !BUILT_IN_LANGUAGES.includes(claim.language));
  agreedLanguage([...claims, ...(hopeless ? declared : unchecked)]);

  const judge = model ? new ModelJudge(model, foreignFunctionWords(language)) : judgeWithoutModel(language);
  const leastShare = named === undefined ? LEAST_SHARE_IF_GUESSED : LEAST_SHARE_IF_NAMED;
  const check = { judge, leastShare, remedy: remedyFor(language) };
  const reconsider = (excerpt: string): void => {
    const other = languageOf(excerpt);
    if ((named ?? guess) === undefined && other !== language && other !== UNKNOWN_LANGUAGE)
      throw new MisjudgedLanguage(other, corpus.size !== undefined);
  };
  if (!corpus.isShare) return { language, model, languageFilter: new LanguageFilter({ ...check, reconsider }) };
  // One share may well be all in another language. The samples are of the whole corpus, so they stand for it.
  new LanguageFilter(check).checkSamples(corpus.samples);
  return { language, model, languageFilter: new LanguageFilter({ ...check, leastShare: 0 }) };
}
