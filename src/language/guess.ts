import { listed } from '../grammar/word-lists.ts';

/** Frequent function words that neighbouring languages, such as Dutch, Danish and French, hardly share. */
const FUNCTION_WORDS = Object.entries({
  en: 'the and with that this you he she it they his not from were have has been would which what to of',
  de: 'und nicht sich ist das dem mit auf für ein eine einen ich sie wir auch wird wurde von zu dass daß nach aus über ihr',
}).map(([language, words]) => ({ language, words: new Set(listed(words)) }));

/** These words make up about a fifth of English or German text, and under a fiftieth of other languages. */
const LEAST_SHARE = 0.06;

/** Tells English (`en`) and German (`de`) from all else (`und`) by the word forms of a sample, as many as are at hand. */
export function guessLanguage(forms: readonly string[]): string {
  const lowered = forms.map((form) => form.toLowerCase());
  const [best] = FUNCTION_WORDS.map(({ language, words }) => ({
    language,
    hits: lowered.filter((form) => words.has(form)).length,
  })).sort((a, b) => b.hits - a.hits);
  return best.hits > LEAST_SHARE * forms.length ? best.language : 'und';
}

/** A neighbouring language shares one or two of these words, but a sentence with this many is not in it. */
const FEWEST_DISTINCT = 3;

/** Roughly the log odds that a sentence is in English or German, and not in some other language. */
export function builtInEvidence(text: string): number {
  const forms = text.toLowerCase().split(' ');
  const hits = Math.max(...FUNCTION_WORDS.map(({ words }) => new Set(forms.filter((form) => words.has(form))).size));
  if (hits >= FEWEST_DISTINCT) return 3 * hits;
  return hits > 0 ? 0 : -forms.length / 8;
}

/** The function words of the other built-in language; none for a language that may be a relative of both. */
export function foreignFunctionWords(language: string): Set<string> {
  const others = FUNCTION_WORDS.filter((entry) => entry.language !== language);
  return new Set(others.length < FUNCTION_WORDS.length ? others.flatMap(({ words }) => [...words]) : []);
}
