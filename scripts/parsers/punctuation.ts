// Attaches punctuation as the UD guidelines ask, in the manner of Udapi's FixPunct (Popel et al. 2017).
import { type Draft, isWithin, rootOf, type Word } from './draft.ts';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '"': '"', '``': "''", '„': '“', '»': '«' };

const isPunctuation = ({ relation }: Word): boolean => relation === 'punct';

/** The highest word on one side of a mark whose phrase ends at it, or else the lowest whose phrase spans it. */
function candidate(words: Draft, side: readonly Word[], nearest: Word | undefined): Word | undefined {
  const spansMark = (top: Word): boolean =>
    words.some((word) => !isPunctuation(word) && !side.includes(word) && isWithin(word, top));
  let word = nearest;
  while (word?.head && side.includes(word.head) && !spansMark(word)) word = word.head;
  return word;
}

export function attachPunctuation(words: Draft): void {
  for (const word of words) while (word.head?.head && isPunctuation(word.head)) word.head = word.head.head;
  const paired = new Set<Word>();
  for (const [at, mark] of words.entries()) {
    if (!isPunctuation(mark) || paired.has(mark)) continue;
    const end = words.findIndex(({ form }, i) => i > at && form === CLOSERS[mark.form]);
    const inside = words.slice(at + 1, Math.max(end, 0)).filter((word) => !isPunctuation(word));
    const tops = inside.filter(({ head }) => !head || !inside.includes(head));
    if (tops.length > 0 && isPunctuation(words[end])) {
      [mark.head, words[end].head] = [tops[0], tops.at(-1)];
      paired.add(words[end]);
      continue;
    }
    const [before, after] = [words.slice(0, at), words.slice(at + 1)].map((side) =>
      side.filter((word) => !isPunctuation(word)),
    );
    const left = candidate(words, before, before.at(-1));
    const right = candidate(words, after, after[0]);
    mark.head = !left || !right ? rootOf(words) : isWithin(right, left) ? right : left;
  }
}
