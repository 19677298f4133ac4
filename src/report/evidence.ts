import type { Sketch, Trait } from '../classes/explain/findings.ts';
import { isOfDerivedForm } from '../classes/explain/share.ts';
import { slotOfAlternant } from '../classes/explain/traits.ts';
import { splitFrame } from '../grammar/frames.ts';
import type { Example, Mark } from '../profile/profile.ts';

/** A head in a slot, or with no word any head of that slot. (A trait of the kind `head` with no word is a person.) */
export const slotTrait = ({ slot, label }: { slot: string; label: string }, word = ''): Trait => ({
  kind: word ? 'head' : 'link',
  label: word ? `${label}: ${word}` : label,
  frame: '',
  slot,
  word,
});

/** Whether a marked word is what a trait speaks of. A verb's sketch says which nouns take part in an alternation. */
export function isAbout({ slot, word, tag }: Mark, trait: Trait, sketch?: Sketch): boolean {
  if (trait.word && word !== trait.word) return false;
  if (trait.kind === 'frame') return splitFrame(trait.frame).pps.some((pp) => slot === `pp:${pp}`);
  if (trait.kind === 'head' && !trait.word && tag !== 'person' && tag !== 'personal') return false;
  if (trait.kind !== 'alternation') return slot === trait.slot;
  if (!trait.slot.split('~').map(slotOfAlternant).includes(slot)) return false;
  return (
    !!trait.word || !!sketch?.alternations.some(({ label, heads }) => label === trait.label && heads.includes(word))
  );
}

/** Whether a stored sentence is one of the uses that a trait counts. */
export function shows({ frame, marks }: Example, trait: Trait, sketch?: Sketch): boolean {
  if (trait.kind !== 'frame') return marks.some((mark) => isAbout(mark, trait, sketch));
  if (!trait.frame.includes(':')) return frame === trait.frame || frame.startsWith(`${trait.frame}:`);
  const [wanted, found] = [splitFrame(trait.frame), splitFrame(frame)];
  return wanted.base === found.base && wanted.pps.every((pp) => found.pps.includes(pp));
}

/** How many of a verb's uses show a trait, if its sketch says. */
export function usesWith(sketch: Sketch, { kind, frame, slot, word }: Trait): number | undefined {
  const filled = sketch.slots.find((candidate) => candidate.slot === slot);
  if (word) return filled?.heads.find((head) => head.word === word)?.count;
  if (kind === 'link') return filled && (isOfDerivedForm(slot) ? filled.count : filled.uses);
  return [...sketch.frames, ...sketch.prepositions, ...sketch.markers].find(
    (trait) => trait.kind === kind && trait.frame === frame && trait.slot === slot,
  )?.count;
}
