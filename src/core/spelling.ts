import { distance } from 'fastest-levenshtein';

/** Most words are so already, and every command folds a whole lexicon as it starts. */
const FOLDED = /^[a-zäöü -]*$/;

/** Ligatures, the long s and full-width letters. Compatibility forms in general would also change ² and Thai vowels. */
const LETTER_VARIANTS = /[ﬀ-ﬆĲĳſẛＡ-Ｚａ-ｚ]/g;
/** Soft hyphens and spaces of no width. The joiners of Persian and Indic spelling are not among them. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** A word in today's letters, whatever its typesetting: *ﬁnish* is *finish*, and *wuͤnſchen* is *wünschen*. */
export const normaliseWord = (word: string): string =>
  word
    .replace(INVISIBLE, '')
    .replace(LETTER_VARIANTS, (letter) => letter.normalize('NFKC'))
    .replaceAll('ꝛ', 'r')
    .replace(/(?<=[aou])\u0364/gi, '\u0308')
    .normalize('NFC');

/** The key under which spellings of one word meet: those of `normaliseWord`, letter case, ß and ss, give_up. */
export const foldWord = (word: string): string =>
  FOLDED.test(word)
    ? word
    : normaliseWord(word)
        .toLowerCase()
        .replaceAll('ß', 'ss')
        .replace(/(?<=\p{L})_(?=\p{L})/gu, ' ');

const sortedLetters = (word: string): string => [...word].sort().join('');

/** Two letters that changed places are one slip, and the first letter is seldom the wrong one. */
function slips(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const isSwap = edits === 2 && sortedLetters(typed) === sortedLetters(meant);
  return (isSwap ? 1 : edits) + (typed[0] === meant[0] ? 0 : 0.5);
}

/** The candidate that `typed` is most likely a slip for, if any is near enough. The earlier one wins a tie. */
export function closestSpelling(typed: string, candidates: Iterable<string>): string | undefined {
  const key = foldWord(typed);
  let closest: string | undefined;
  let least = Math.max(1, Math.floor(key.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = slips(key, foldWord(candidate));
    if (edits < least) [closest, least] = [candidate, edits];
  }
  return closest;
}

/** The remedy for a name that is none of `names`. It may have been mistyped, or cut short. */
export function chooseFrom(names: readonly string[], typed: string): string {
  const closest =
    closestSpelling(typed, names) ?? names.find((name) => typed.length > 2 && foldWord(name).includes(foldWord(typed)));
  return `${closest ? `Did you mean "${closest}"? ` : ''}Choose from: ${names.join(', ')}.`;
}
