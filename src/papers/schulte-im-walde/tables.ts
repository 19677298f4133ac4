import { Bag, Bags, forEachCount } from '../../features/counts.ts';
import { nominalSlots } from '../../grammar/frames.ts';
import type { Profile } from '../../profile/profile.ts';
import { type Description, describeVerbs } from './descriptions.ts';
import { type NounClasses, nounClassName } from './noun-classes.ts';
import { slotName, subcategorisationOf } from './subcategorisation.ts';

/** A line of one of the thesis's tables. Its binary value is whether the probability is 1% or more. */
export interface Line {
  readonly name: string;
  readonly frequency: number;
  readonly probability: number;
}

interface SlotTables {
  /** `subject`, `object`, `indirect` or `pp:with`. */
  readonly slot: string;
  /** Tables 5.4 and 5.5; probabilities within the slot. */
  readonly heads: readonly Line[];
  /** Tables 5.7 and 5.8; probabilities within the slot. */
  readonly nounClasses: readonly Line[];
}

/** A line of Table 5.2, and what refines it. */
interface FrameTables extends Line {
  /** Table 5.3; probabilities among all the verb's uses. */
  readonly pps: readonly Line[];
  readonly slots: readonly SlotTables[];
}

export interface VerbTables {
  readonly frames: readonly FrameTables[];
  /** The second and third columns of Tables 5.11 and 5.12. The third is empty without noun classes. */
  readonly withPps: readonly Line[];
  readonly withPreferences: readonly Line[];
}

const lines = (bag: Bag, total = bag.total): Line[] =>
  bag
    .ranked()
    .flatMap(([name, frequency]) => (name && frequency > 0 ? { name, frequency, probability: frequency / total } : []));

/** One verb as Tables 5.2 to 5.12 show it. Each list is whole, with its most frequent line first. */
export function verbTables(profile: Profile, verb: number, nounClasses?: NounClasses): VerbTables {
  const { language } = profile.info;
  const uses = profile.uses[verb];
  const known = subcategorisationOf(profile, verb, nounClasses);
  const heads = new Bags();
  forEachCount(profile, verb, ({ kind, frame, slot }, word, count) => {
    if (kind === 'head') heads.of(slotName(frame, slot)).add(word, count);
  });

  const slotTables = (frame: string, slot: string): SlotTables => ({
    slot,
    heads: lines(heads.of(slotName(frame, slot))),
    nounClasses: lines(known.preferences.of(slotName(frame, slot))).map((line) => ({
      ...line,
      name: nounClassName(line.name, language),
    })),
  });
  const described = (description: Description): Line[] => {
    const { features, values } = describeVerbs([known], language, description);
    return lines(new Bag(features.map((feature, column) => [feature, values[column]])), uses);
  };
  const withPps: Description = { ppMode: 'substitute', pps: 'all' };

  return {
    frames: lines(known.frames).map((line) => {
      const pps = lines(known.pps.of(line.name), uses);
      const slots = [...nominalSlots(line.name), ...pps.map(({ name }) => `pp:${name}`)];
      return { ...line, pps, slots: slots.map((slot) => slotTables(line.name, slot)) };
    }),
    withPps: described(withPps),
    withPreferences: nounClasses === undefined ? [] : described({ ...withPps, preferenceMode: 'substitute' }),
  };
}
