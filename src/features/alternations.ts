import type { Role } from '../grammar/facts.ts';
import { frameLetters } from '../grammar/frames.ts';
import type { Profile } from '../profile/profile.ts';
import { type FeatureKey, tabulate } from './tabulate.ts';

/** The nouns that a verb has in both of two slots. A subject is `intransitive`, `transitive` or `reflexive`. */
export interface SharedNouns {
  readonly slots: readonly [string, string];
  /** The sum over nouns of the lesser count. */
  readonly count: number;
  /** The sum over nouns of the lesser share of its slot. */
  readonly overlap: number;
  /** Word ids, each with its lesser count. */
  readonly nouns: readonly (readonly [number, number])[];
}

/** A head's slot, with subjects told apart by their frames. */
export function finerSlot({ frame, slot }: Role): string {
  if (slot !== 'subject') return slot;
  const letters = frameLetters(frame);
  return letters.includes('a') ? 'transitive' : letters.includes('r') ? 'reflexive' : 'intransitive';
}

const nounSlot = (role: Role): FeatureKey[] =>
  role.kind === 'head' && role.tag === 'noun' ? [{ name: finerSlot(role), byWord: true }] : [];

/** Alternations move an argument between one of these and a PP, or between the object and a bare subject. */
const CORE_SLOTS = ['object', 'indirect', 'transitive', 'intransitive'];
const alternates = (core: string, other: string): boolean =>
  other.startsWith('pp:') || (core === 'object' && (other === 'intransitive' || other === 'reflexive'));

/** For each verb of the profile, the pairs of slots that hold the same nouns. */
export function sharedNouns(profile: Profile): SharedNouns[][] {
  const { starts, indices, values, headings, featureKeyOf, wordOf } = tabulate(profile, nounSlot);
  const cores = CORE_SLOTS.map((slot) => headings.indexOf(slot)).filter((core) => core >= 0);
  const coresOf = headings.map((other) => cores.filter((core) => alternates(headings[core], other)));
  const counts = headings.map((_, slot) => new Float32Array(cores.includes(slot) ? profile.words.length : 0));
  const totals = new Float64Array(headings.length);

  return profile.verbs.map((_, verb) => {
    const note = (keep: number): void => {
      for (let entry = starts[verb]; entry < starts[verb + 1]; entry++) {
        const slot = featureKeyOf[indices[entry]];
        totals[slot] = keep * (totals[slot] + values[entry]);
        if (counts[slot].length > 0) counts[slot][wordOf[indices[entry]]] = keep * values[entry];
      }
    };
    note(1);
    const pairs = new Map<
      number,
      { slots: [string, string]; count: number; overlap: number; nouns: [number, number][] }
    >();
    for (let entry = starts[verb]; entry < starts[verb + 1]; entry++) {
      const other = featureKeyOf[indices[entry]];
      const noun = wordOf[indices[entry]];
      for (const core of coresOf[other]) {
        const inCore = counts[core][noun];
        if (inCore === 0) continue;
        const key = core * headings.length + other;
        const pair = pairs.get(key) ?? { slots: [headings[core], headings[other]], count: 0, overlap: 0, nouns: [] };
        pairs.set(key, pair);
        pair.count += Math.min(inCore, values[entry]);
        pair.overlap += Math.min(inCore / totals[core], values[entry] / totals[other]);
        pair.nouns.push([noun, Math.min(inCore, values[entry])]);
      }
    }
    note(0);
    return [...pairs.values()];
  });
}
