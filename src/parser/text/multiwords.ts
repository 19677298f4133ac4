import { type HyphenRules, splitAtHyphens } from './hyphenated-clitics.ts';
import { keyOf } from './word-key.ts';

export interface MultiwordRules {
  /** The words of each multiword token of the treebank, by its key. */
  readonly tokens: readonly (readonly [key: string, words: readonly string[]])[];
  /** Keys of words that hang on the end of any other, as "'s" does. Longest first. */
  readonly clitics: readonly string[];
  /** Only in a language that joins pronouns to their verbs with hyphens. */
  readonly hyphenated?: HyphenRules;
}

/** Says what words a token would be, if it were several. */
export class Multiwords {
  readonly #tokens: ReadonlyMap<string, readonly string[]>;
  readonly #clitics: readonly string[];
  readonly #hyphenated: HyphenRules | undefined;

  constructor({ tokens, clitics, hyphenated }: MultiwordRules) {
    this.#tokens = new Map(tokens);
    this.#clitics = clitics;
    this.#hyphenated = hyphenated;
  }

  wordsOf(token: string): string[] | undefined {
    const key = keyOf(token);
    const known = this.#tokens.get(key);
    if (known) return spelledAs(token, key, known);
    const split = this.#hyphenated && splitAtHyphens(token, this.#hyphenated);
    if (split) return split;
    const clitic = this.#clitics.find((ending) => key.length > ending.length && key.endsWith(ending));
    if (!clitic || keyOf(token.slice(-clitic.length)) !== clitic) return undefined;
    return [token.slice(0, -clitic.length), token.slice(-clitic.length)];
  }
}

/** Words that merely divide the token keep its own characters; others take over its capital. */
function spelledAs(token: string, key: string, words: readonly string[]): string[] {
  if (token.length === key.length && words.map(keyOf).join('') === key && words.join('').length === key.length) {
    let end = 0;
    return words.map(({ length }) => {
      end += length;
      return token.slice(end - length, end);
    });
  }
  const [first, ...rest] = words;
  return [token[0] === token[0].toLowerCase() ? first : first[0].toUpperCase() + first.slice(1), ...rest];
}
