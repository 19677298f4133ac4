import type { TreebankWord } from '../../corpus/treebank.ts';
import { HYPHEN, type HyphenRules, SHORT_WORD } from '../text/hyphenated-clitics.ts';
import { isMark, keyOf } from '../text/word-key.ts';
import type { TrainingSentence } from './examples.ts';

/** A clitic is regular if it hangs on so many different words. */
export const FEWEST_HOSTS = 3;

/** Whether a word is a pronoun that a hyphen joins to the word before, in a multiword token or as a token itself. */
export function isHyphenatedClitic(text: string, words: readonly TreebankWord[], word: number): boolean {
  const { form, upos, start, end } = words[word];
  const host = words[word - 1];
  if (upos !== 'PRON' || !host || host.end < start || isMark(host.form)) return false;
  return keyOf(text.slice(host.start, end)).endsWith(`-${keyOf(form).replace(/^-/, '')}`);
}

const isPersonalPronoun = ({ upos, feats }: TreebankWord): boolean =>
  upos === 'PRON' && (feats === '' || /PronType=Prs|Reflex=Yes/.test(feats));

/** A treebank shows few of a language's clitics, so any personal pronoun may be one if some are. */
export function learnHyphenRules(treebank: readonly TrainingSentence[]): HyphenRules | undefined {
  const pairs = treebank.flatMap(({ text, words }) =>
    words.flatMap((clitic, word) => (isHyphenatedClitic(text, words, word) ? [{ host: words[word - 1], clitic }] : [])),
  );
  const verbs = pairs.filter(({ host }) => host.upos === 'VERB' || host.upos === 'AUX');
  if (new Set(verbs.map(({ host }) => keyOf(host.form))).size < FEWEST_HOSTS) return undefined;

  const words = treebank.flatMap(({ words }) => words);
  const partsOf = ({ form }: TreebankWord): string[] => keyOf(form).split('-').filter(Boolean);
  const clitics = pairs.map(({ clitic }) => clitic);
  const pronouns = new Set([
    ...clitics.flatMap((clitic) => partsOf(clitic).slice(-1)),
    ...words.filter((word) => isPersonalPronoun(word) && !HYPHEN.test(word.form)).map(({ form }) => keyOf(form)),
  ]);
  return {
    pronouns: [...pronouns],
    shortWords: [...new Set(words.flatMap(partsOf))].filter((key) => SHORT_WORD.test(key) && !pronouns.has(key)),
    links: [...new Set(clitics.flatMap((clitic) => partsOf(clitic).slice(0, -1)))],
    keepsHyphen: 2 * clitics.filter(({ form }) => HYPHEN.test(form[0])).length > clitics.length,
  };
}
