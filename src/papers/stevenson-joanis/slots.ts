import { Bag, Bags, forEachCount, share } from '../../features/counts.ts';
import { frameLetters, splitFrame } from '../../grammar/frames.ts';
import type { Profile } from '../../profile/profile.ts';

export const NOMINAL_SLOTS = ['subject', 'transitive subject', 'intransitive subject', 'object', 'indirect object'];

/** One verb's counts by syntactic slot, whatever the frame. */
export interface SlotCounts {
  readonly uses: number;
  /** Uses that have an object, named or not. */
  readonly transitive: number;
  readonly filled: Bag;
  readonly animate: Bag;
  /** For each slot, the nouns and names in it. */
  readonly nouns: Bags;
  readonly markers: Bag;
  /** Intransitive uses whose subject is *it*. */
  readonly intransitiveIt: number;
}

const isTransitive = (frame: string): boolean => frameLetters(frame).some((letter) => letter === 'a' || letter === 'r');

/** `ppSlot` names the slot of a preposition, and `people` are names that count as animate. */
export function slotCounts(
  profile: Profile,
  verb: number,
  ppSlot: (preposition: string) => string,
  people: ReadonlySet<string>,
): SlotCounts {
  const [filled, animate, markers, nouns] = [new Bag(), new Bag(), new Bag(), new Bags()];
  let transitive = 0;
  let intransitiveIt = 0;

  function slotsOf(frame: string, slot: string): string[] {
    if (slot === 'subject') return [slot, isTransitive(frame) ? 'transitive subject' : 'intransitive subject'];
    if (slot === 'indirect') return ['indirect object'];
    return [slot === 'object' ? slot : ppSlot(slot.slice('pp:'.length))];
  }

  forEachCount(profile, verb, ({ kind, frame, slot, tag }, word, count) => {
    if (kind === 'marker') markers.add(slot, count);
    else if (kind === 'frame') transitive += isTransitive(splitFrame(frame).base) ? count : 0;
    else if (kind === 'head') {
      const isAnimate = tag === 'personal' || tag === 'person' || (tag === 'name' && people.has(word));
      for (const name of slotsOf(frame, slot)) {
        filled.add(name, count);
        if (isAnimate) animate.add(name, count);
        if (tag === 'noun' || tag === 'name' || tag === 'person') nouns.of(name).add(word, count);
        else if (word === 'it' && name === 'intransitive subject') intransitiveIt += count;
      }
    }
  });
  return { uses: profile.uses[verb], transitive, filled, animate, nouns, markers, intransitiveIt };
}

/** Merlo and Stevenson's overlap: the larger count of each shared lemma, over the size of both bags. */
export function overlap(first: Bag, second: Bag): number {
  let shared = 0;
  for (const [lemma, count] of first) {
    // The empty lemma is the sum of a pruned profile's rare heads.
    if (lemma !== '' && second.has(lemma)) shared += Math.max(count, second.count(lemma));
  }
  return share(shared, first.total + second.total);
}
