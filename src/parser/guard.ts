import { InputError, type Place } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { UPOS } from '../corpus/sentence.ts';
import { HashIndex, hashText } from './hashing.ts';
import { BUILT_IN_LANGUAGES, UNKNOWN_LANGUAGE } from './languages.ts';
import { entryHash } from './lemmas/lexicon.ts';
import { knowledgeOf, type Model } from './model.ts';
import { keyOf } from './text/word-key.ts';

const SAMPLE_LENGTH = 20_000;
const FEWEST_WORDS = 20;
const FEWEST_LETTERS = 40;
/** So many of a language's commonest words are nearly all function words, which any subject needs. */
const FUNCTION_WORDS = 60;
/** Text is in doubt when they have less than this part of their usual share. */
const DOUBTFUL = 0.3;
/** It is foreign if it then has function words of its own: so many short words that recur, with this share. */
const FOREIGN_WORDS = 3;
const FOREIGN_SHARE = 0.08;
/** With more numbers to a word it is a table or notes, whose abbreviations look like function words. */
const MOST_NUMBERS = 0.12;
const FOREIGN_WORDS_IN_NOTES = 12;
/** Units and symbols stand beside numbers or marks; function words stand between other words. */
const SHORT_WORD = /(?<=\p{L},? )\p{Ll}[\p{Ll}\p{M}]{1,4}(?= \p{L})/gu;

/** Words with their shares of running text. */
type Shares = ReadonlyMap<string, number>;

const keysIn = (text: string, pattern: RegExp): string[] => (text.match(pattern) ?? []).map(keyOf);
const total = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);

function isInAnotherScript(text: string, common: Shares): boolean {
  const alphabet = new Set([...common.keys()].join(''));
  const letters = keysIn(text, /\p{L}/gu);
  // A script of thousands of signs has most of them outside its commonest words, but never nine in ten.
  return (
    letters.length >= FEWEST_LETTERS && letters.filter(([sign]) => alphabet.has(sign)).length < 0.1 * letters.length
  );
}

function lacksFunctionWords(words: readonly string[], common: Shares): boolean {
  const usual = new Map([...common].slice(0, FUNCTION_WORDS));
  return words.filter((key) => usual.has(key)).length < DOUBTFUL * total(usual.values()) * words.length;
}

/** Lists, recipes and notes lack our function words too, but have no others in their place. */
function hasOtherFunctionWords(
  text: string,
  words: number,
  common: Shares,
  isKnown: (key: string) => boolean,
): boolean {
  const counts = new Map<string, number>();
  for (const key of keysIn(text, SHORT_WORD))
    if (!common.has(key) && !isKnown(key)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const recurring = [...counts.values()].filter((count) => count > 1);
  const needed = keysIn(text, /\p{N}+/gu).length > MOST_NUMBERS * words ? FOREIGN_WORDS_IN_NOTES : FOREIGN_WORDS;
  return recurring.length >= needed && total(recurring) >= FOREIGN_SHARE * words;
}

function isForeign(model: Model, text: string): boolean {
  const { commonWords, lexicon } = knowledgeOf(model);
  const common = new Map(commonWords.filter(([key]) => /^\p{L}/u.test(key)));
  const words = keysIn(text, /[\p{L}\p{M}]+/gu);
  if (isInAnotherScript(text, common)) return true;
  if (words.length < FEWEST_WORDS || !lacksFunctionWords(words, common)) return false;
  // A treebank's names hold foreign words, but its nouns, verbs and adjectives are its own.
  const forms = new HashIndex(lexicon.formHashes);
  const isKnown = (key: string): boolean =>
    [UPOS.NOUN, UPOS.VERB, UPOS.ADJ].some((upos) => forms.find(entryHash(upos, hashText(key))) >= 0);
  return hasOtherFunctionWords(text, words.length, common, isKnown);
}

/** Throws an `InputError` that names `--lang` when a sample of raw text is clearly not in the model's language. */
export function checkLanguage(model: Model, sample: string, place: Place = {}): void {
  if (!isForeign(model, sample.slice(0, SAMPLE_LENGTH))) return;
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const isNamed = model.language !== UNKNOWN_LANGUAGE && /^[a-z]{2,3}$/.test(model.language);
  const others = BUILT_IN_LANGUAGES.filter((code) => code !== model.language).map(
    (code) => `${optionName('language', code)} for ${names.of(code)}`,
  );
  throw new InputError(
    `This text does not look like ${isNamed ? names.of(model.language) : `the language of ${model.name}`}.`,
    `Give ${others.join(', ')}, or ${optionName('model')} with a parser that "verbarium train" made for its language.`,
    place,
  );
}
