import { normaliseWord } from '../core/spelling.ts';
import type { KnownWords } from './known-words.ts';
import { keyOf } from './text/word-key.ts';

/** The evidence of one character for a wrong encoding. */
const WEIGHT = { stray: 4, strayInLoanWord: 0.5, ownLetter: -8, any: -0.005 };
/** Length alone never makes a passage clearly sound: it may just have no accents. */
const MOST_FROM_LENGTH = -3;
/** A passage is read no further once it is this clear, either way. */
const ENOUGH = 16;
const LONGEST_WORD = 30;

/** A file that was saved as ASCII has question marks for its other letters. */
const SIGN = /[?\x80-\uffff]/g;
/** What no word has, in any language: a control, a sign among its letters, or an accented capital after a small one. */
const STRAY = /(?<=\p{L})[\p{Cc}√├\ufffd]|(?<=[ÂÃâ])[\xa1-\xbf€]|(?<=\p{Ll})[À-ÖØ-ÞŒŠŸŽ]/uy;

/** The letters and stray signs before and after a place. */
function around(text: string, at: number): [before: string, after: string] {
  const before = /[\p{L}\p{Cc}]*$/u.exec(text.slice(Math.max(at - LONGEST_WORD, 0), at));
  const after = /^(?:[\p{L}\p{Cc}]|[\x80-\uffff]+\p{L})*/u.exec(text.slice(at + 1, at + LONGEST_WORD));
  return [before?.[0] ?? '', after?.[0] ?? ''];
}

/** Finds characters that a language does not have, where a wrong encoding would put them. It never guesses which. */
export class DamageFinder {
  readonly #accented: readonly string[];

  constructor(private readonly known: KnownWords) {
    this.#accented = [...known.alphabet].filter((letter) => letter > 'z');
  }

  #weigh(text: string, at: number): number {
    const { known } = this;
    const character = text[at];
    if (known.alphabet.has(character)) return WEIGHT.ownLetter;
    STRAY.lastIndex = at;
    if (STRAY.test(text)) {
      const isLoanLetter = this.#accented.length === 0 && (character === 'Ã' || text[at - 1] === 'Ã');
      return isLoanLetter ? WEIGHT.strayInLoanWord : WEIGHT.stray;
    }
    // Does it stand within a known word, for one of the language's own letters, as in "kšnnen"?
    if (this.#accented.length === 0 || !/^[a-z].[a-z]$/i.test(text.slice(at - 1, at + 2))) return 0;
    if (known.alphabet.has(normaliseWord(text.slice(at - 1, at + 1)).toLowerCase())) return WEIGHT.ownLetter;
    const [before, after] = around(text, at);
    const isKnownWith = (letter: string): boolean => known.has(keyOf(before + letter + after));
    return !/[’‘´\p{Pd}\p{Z}]/u.test(character) && !isKnownWith(character) && this.#accented.some(isKnownWith)
      ? WEIGHT.stray
      : 0;
  }

  /** Roughly the log odds that a text is damaged. */
  score(text: string): number {
    let score = Math.max(WEIGHT.any * text.length, MOST_FROM_LENGTH);
    for (SIGN.lastIndex = 0; Math.abs(score) < ENOUGH && SIGN.test(text); )
      score += this.#weigh(text, SIGN.lastIndex - 1);
    return score;
  }

  damagedWord(text: string): string | undefined {
    SIGN.lastIndex = 0;
    const sign = [...text.matchAll(SIGN)].find(({ index }) => this.#weigh(text, index) > 0);
    return (
      sign &&
      around(text, sign.index)
        .join(sign[0])
        .replace(/\p{Cc}/gu, '\ufffd')
    );
  }
}
