import { keyOf } from './word-key.ts';

export const HYPHEN = /[-‐‑]/;

/**
 * A word of one or two letters that the treebank lacks is taken for a pronoun. Treebanks of news have hardly any
 * second person: French Sequoia has no "tu".
 */
export const SHORT_WORD = /^\p{L}{1,2}'?$/u;

/** How a language joins pronouns to the end of a verb, as in French "veux-tu" and Portuguese "dá-lhe". All are keys. */
export interface HyphenRules {
  readonly pronouns: readonly string[];
  /** The treebank's other words that `SHORT_WORD` matches, which are no clitics. */
  readonly shortWords: readonly string[];
  /** What may stand between the verb and a pronoun, as the "t" of "a-t-il". It goes with the pronoun. */
  readonly links: readonly string[];
  /** Whether the treebank writes the hyphen as part of the pronoun. */
  readonly keepsHyphen: boolean;
}

function isClitic(part: string, { pronouns, shortWords }: HyphenRules): boolean {
  const key = keyOf(part);
  return pronouns.includes(key) || (SHORT_WORD.test(key) && /^\p{Ll}/u.test(part) && !shortWords.includes(key));
}

/** A token's host and clitics, if it ends in any. */
export function splitAtHyphens(token: string, rules: HyphenRules): string[] | undefined {
  const parts = token.split(HYPHEN);
  const clitics: string[] = [];
  let end = token.length;
  while (parts.length > 1 && isClitic(parts[parts.length - 1], rules)) {
    const isLinked = parts.length > 2 && rules.links.includes(keyOf(parts[parts.length - 2]));
    const start = end - parts.splice(isLinked ? -2 : -1).join('-').length;
    clitics.unshift(token.slice(rules.keepsHyphen ? start - 1 : start, end));
    end = start - 1;
  }
  const host = token.slice(0, end);
  return clitics.length > 0 && /[\p{L}\p{M}]$/u.test(host) ? [host, ...clitics] : undefined;
}
