import { foldWord } from '../core/spelling.ts';
import type { Profile } from './profile.ts';

/** Finds where some verbs, in any spelling, stand among `verbs`: in the order asked, each once, less those missing. */
export function verbFinder(verbs: readonly string[]): (wanted: readonly string[]) => number[] {
  const places = new Map(verbs.map((verb, place) => [foldWord(verb), place]));
  return (wanted) => [...new Set(wanted.flatMap((verb) => places.get(verb) ?? places.get(foldWord(verb)) ?? []))];
}

export const findVerbs = (verbs: readonly string[], wanted: readonly string[]): number[] => verbFinder(verbs)(wanted);

/** Where each of a series of stretches starts, and where the last one ends. */
export function offsetsOf(lengths: readonly number[]): Int32Array {
  const offsets = new Int32Array(lengths.length + 1);
  for (const [i, length] of lengths.entries()) offsets[i + 1] = offsets[i] + length;
  return offsets;
}

/** These verbs in this order, in any spelling, less those that the profile lacks. Roles and words keep their ids. */
export function pickVerbs(profile: Profile, wanted: readonly string[]): Profile {
  const picked = findVerbs(profile.verbs, wanted);
  const offsets = offsetsOf(picked.map((verb) => profile.offsets[verb + 1] - profile.offsets[verb]));
  const rows = offsets[picked.length];
  const columns = { role: new Int32Array(rows), word: new Int32Array(rows), count: new Float64Array(rows) };
  for (const [i, verb] of picked.entries()) {
    for (const name of ['role', 'word', 'count'] as const) {
      columns[name].set(profile[name].subarray(profile.offsets[verb], profile.offsets[verb + 1]), offsets[i]);
    }
  }
  return {
    ...profile,
    ...columns,
    verbs: picked.map((verb) => profile.verbs[verb]),
    uses: Float64Array.from(picked, (verb) => profile.uses[verb]),
    offsets,
  };
}
