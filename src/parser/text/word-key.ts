import { foldWord } from '../../core/spelling.ts';
import { hashText, mix } from '../hashing.ts';

/** Treebanks and corpora are typeset differently, so each of these is read as its typewriter form. */
const TYPOGRAPHY: readonly (readonly [RegExp, string])[] = [
  [/\p{Cf}/gu, ''],
  [/[‘’‛ʼ´`]/g, "'"],
  [/[“”„‟«»‚‹›]|''/g, '"'],
  [/[‐‑‒–−]/g, '-'],
  [/[—―]/g, '--'],
  [/…/g, '...'],
  [/\p{Nd}/gu, '0'],
  [/([^\p{L}0])\1{3,}/gu, '$1$1$1'],
];
/** Latin-1's letters but ß, which need nothing but lower case. */
const PLAIN = /^[A-Za-zÀ-ÖØ-Þà-öø-ÿ]*$/;
const LONGEST_KEY = 48;

/** What a model knows a form by: spellings of one word, and typographic variants of one mark, share a key. */
export function keyOf(form: string): string {
  const key = PLAIN.test(form)
    ? form.toLowerCase()
    : TYPOGRAPHY.reduce((text, [pattern, plain]) => text.replace(pattern, plain), foldWord(form));
  return key.length > LONGEST_KEY ? key.slice(0, LONGEST_KEY / 2) + key.slice(-LONGEST_KEY / 2) : key;
}

export const isMark = (form: string): boolean => !/[\p{L}\p{N}]/u.test(form);

/** Small letters, an initial capital, all capitals, or capitals within. */
export function casingOf(form: string): number {
  if (form === form.toLowerCase()) return 0;
  const rest = form.slice(1);
  if (rest === rest.toLowerCase()) return 1;
  return /\p{Ll}/u.test(form.replaceAll('ß', '')) ? 3 : 2;
}

/** The key with each run of letters as `x`. */
export const outlineOf = (key: string): string => (PLAIN.test(key) && key ? 'x' : key.replace(/[\p{L}\p{M}]+/gu, 'x'));

/** The hashes by which the network knows a form. The first is the whole word's. */
export function spellingFeatures(form: string, key: string, spacing: number): number[] {
  const { length } = key;
  const casing = casingOf(form);
  const word = hashText(key);
  const features = [word, mix(mix(1, casing), hashText(outlineOf(key))), mix(mix(2, casing), Math.min(length, 12))];
  if (spacing > 0) features.push(mix(mix(3, spacing), word), mix(4, spacing));
  if (casing > 0) features.push(mix(mix(5, casing), word), mix(mix(6, casing), hashText(key, Math.max(length - 2, 0))));
  for (let size = 1; size < length && size <= 5; size++) {
    features.push(mix(7, hashText(key, length - size)));
    if (size <= 4) features.push(mix(8, hashText(key, 0, size)));
  }
  // What stands within a word can tell its form too, as the "zu" of "anzufangen" does.
  for (let start = 2; start + 5 < length; start++) features.push(mix(9, hashText(key, start, start + 2)));
  return features;
}
