import type { LanguageJudge } from '../corpus/screening/language-filter.ts';
import { DamageFinder } from '../parser/damage.ts';
import { KnownWords } from '../parser/known-words.ts';
import { nameOfLanguage } from '../parser/languages.ts';
import type { Model } from '../parser/model.ts';
import { keyOf } from '../parser/text/word-key.ts';

/** The evidence of one word for another language. Words of one or two letters are shared by many languages. */
const WEIGHT = {
  common: -3,
  commonAndTiny: -1,
  known: -1,
  unknown: 0.6,
  unknownAndShort: 2,
  otherScript: 2,
  foreign: 3,
  number: -2,
};
/** Unknown words of up to so many letters are likely to be another language's function words. */
const SHORT_WORD = 4;
/** A passage is read no further once it is this clearly in the language. */
const ENOUGH = -10;
/** A script with more signs than this may have no spaces between its words, so only the script is checked. */
const LARGEST_ALPHABET = 150;

const LATIN_WITHOUT_VOWEL = /^[b-df-hj-np-tv-xz]+$/;
/** Chinese and Japanese put no space after their punctuation. */
const FIRST_IDEOGRAPH = 0x2e80;
const CACHE_SIZE = 2 ** 16;

/** For each UTF-16 unit: 0 until it is first met, and then one of these. */
const KINDS = new Uint8Array(2 ** 16);
const [SPACE, OTHER, IN_WORD] = [1, 2, 3];

function kindOf(unit: number): number {
  const character = String.fromCharCode(unit);
  KINDS[unit] = /[\p{L}\p{M}\u00ad]/u.test(character) ? IN_WORD : /[\s"“„«»(]/.test(character) ? SPACE : OTHER;
  return KINDS[unit];
}

const isDigit = (unit: number): boolean => unit >= 0x30 && unit <= 0x39;

/** Judges text by the words and letters that a parser's model knows. */
export class ModelJudge implements LanguageJudge {
  readonly name: string;
  readonly #known: KnownWords;
  readonly #damage: DamageFinder;
  readonly #cachedHashes = new Int32Array(CACHE_SIZE);
  readonly #cachedWeights = new Float32Array(CACHE_SIZE);

  /** `foreignWords` are frequent in other languages, and so often quoted that the model may know them. */
  constructor(
    model: Model,
    private readonly foreignWords: ReadonlySet<string> = new Set(),
  ) {
    this.name = nameOfLanguage(model.language) ?? `the language of ${model.name}`;
    this.#known = new KnownWords(model);
    this.#damage = new DamageFinder(this.#known);
  }

  #weigh(word: string): number {
    const known = this.#known;
    const key = keyOf(word);
    if (this.foreignWords.has(word)) return WEIGHT.foreign;
    if (known.common.has(key)) return key.length > 2 ? WEIGHT.common : WEIGHT.commonAndTiny;
    if (key.length < 2) return 0;
    if (![...key].some((letter) => known.alphabet.has(letter)))
      return WEIGHT.otherScript * Math.ceil(key.length / (2 * SHORT_WORD));
    if (known.alphabet.size > LARGEST_ALPHABET) return WEIGHT.known;
    // Names, abbreviations and garbled words belong to no language.
    if (/\p{Lu}/u.test(word) || LATIN_WITHOUT_VOWEL.test(key)) return 0;
    if (key.length > SHORT_WORD) return known.has(key) ? WEIGHT.known : WEIGHT.unknown;
    if (known.isInTreebank(key)) return key.length > 3 ? WEIGHT.known : 0;
    return known.isFrequent(key) ? WEIGHT.unknown : WEIGHT.unknownAndShort;
  }

  foreignness(text: string): number {
    let score = 0;
    let before = SPACE;
    for (let i = 0; i < text.length && score > ENOUGH; ) {
      const start = i;
      let hash = 1;
      let kind = SPACE;
      for (; i < text.length; i++) {
        const unit = text.charCodeAt(i);
        kind = KINDS[unit] || kindOf(unit);
        if (kind !== IN_WORD) break;
        hash = Math.imul(hash ^ unit, 0x9e3779b1);
      }
      if (i > start) {
        const slot = hash >>> 16;
        if (this.#cachedHashes[slot] !== hash) {
          this.#cachedHashes[slot] = hash;
          this.#cachedWeights[slot] = this.#weigh(text.slice(start, i));
        }
        const weight = this.#cachedWeights[slot];
        // The pieces of addresses, formulas and contractions are not words, nor is a unit after its number.
        if (
          weight < 0 ||
          (before === SPACE && !isDigit(text.charCodeAt(start - 2))) ||
          text.charCodeAt(start) >= FIRST_IDEOGRAPH
        )
          score += weight;
      }
      // Notes and tables are full of numbers, and of abbreviations that look like function words.
      if (i === start && before === SPACE && isDigit(text.charCodeAt(i)) && text[i + 1] === ' ') score += WEIGHT.number;
      before = kind;
      i++;
    }
    return score;
  }

  damage(text: string): number {
    return this.#damage.score(text);
  }

  damagedWord(text: string): string | undefined {
    return this.#damage.damagedWord(text);
  }
}
