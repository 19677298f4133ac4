import { UPOS } from '../corpus/sentence.ts';
import { HashIndex, hashText } from './hashing.ts';
import { entryHash } from './lemmas/lexicon.ts';
import { knowledgeOf, type Model } from './model.ts';

/** So many of a raw corpus's commonest words are taken as the language's own. Rarer ones include quoted foreign words. */
const FREQUENT_RANKS = 20_000;
/** A letter of the alphabet has at least this share of the letters in the lemmas. */
const RAREST_LETTER = 0.0005;
/** A treebank's names hold foreign words, but these are its own. */
const CONTENT_TAGS = [UPOS.NOUN, UPOS.VERB, UPOS.ADJ, UPOS.ADV];

function alphabetOf(words: readonly string[]): Set<string> {
  const letters = words.join('').toLowerCase();
  const counts = new Map<number, number>();
  for (let i = 0; i < letters.length; i++)
    counts.set(letters.charCodeAt(i), (counts.get(letters.charCodeAt(i)) ?? 0) + 1);
  const usual = [...counts].filter(([, count]) => count > RAREST_LETTER * letters.length);
  return new Set(usual.map(([unit]) => String.fromCharCode(unit)).filter((sign) => /[\p{L}\p{M}]/u.test(sign)));
}

/** The words, by their keys, and the small letters that a model has seen in its language. */
export class KnownWords {
  readonly common: ReadonlySet<string>;
  readonly alphabet: ReadonlySet<string>;
  readonly #forms: HashIndex;
  readonly #frequent: HashIndex;

  constructor(model: Model) {
    const { commonWords, lexicon, vectors } = knowledgeOf(model);
    this.common = new Set(commonWords.map(([key]) => key));
    this.alphabet = alphabetOf([...lexicon.lemmas, ...this.common]);
    this.#forms = new HashIndex(lexicon.formHashes);
    this.#frequent = new HashIndex(vectors.words.subarray(0, FREQUENT_RANKS));
  }

  isInTreebank(key: string): boolean {
    const hash = hashText(key);
    return CONTENT_TAGS.some((upos) => this.#forms.find(entryHash(upos, hash)) >= 0);
  }

  isFrequent(key: string): boolean {
    return this.#frequent.find(hashText(key)) >= 0;
  }

  has(key: string): boolean {
    return this.common.has(key) || this.isFrequent(key) || this.isInTreebank(key);
  }
}
