import type { Profile } from '../../profile/profile.ts';

/** A verb with more uses than this loses the words seen once; with four times as many, those seen twice; and so on. */
const WHOLE_UP_TO = 800;
/** Context words are half of the rows and say least, so they must be seen this many times as often. */
const CONTEXT_BAR = 2;

/**
 * Leaves out the words that a frequent verb had only now and then. They are most of a large profile's rows, and say
 * little that its other words do not. Their counts go to the empty word, so every role's total stays.
 */
export function thinned(profile: Profile): Profile {
  const rows = profile.role.length;
  const [role, word, count] = [new Int32Array(rows), new Int32Array(rows), new Float64Array(rows)];
  const offsets = new Int32Array(profile.offsets.length);
  const bars = Uint8Array.from(profile.roles, ({ kind }) => (kind === 'context' ? CONTEXT_BAR : 1));
  let end = 0;
  for (let verb = 0; verb < profile.verbs.length; verb++) {
    const least = Math.sqrt(profile.uses[verb] / WHOLE_UP_TO);
    for (let row = profile.offsets[verb], rest = -1; row < profile.offsets[verb + 1]; row++) {
      const stays = profile.count[row] >= least * bars[profile.role[row]];
      if (!stays && rest >= 0 && role[rest] === profile.role[row]) count[rest] += profile.count[row];
      else {
        if (!stays) rest = end;
        role[end] = profile.role[row];
        word[end] = stays ? profile.word[row] : 0;
        count[end++] = profile.count[row];
      }
    }
    offsets[verb + 1] = end;
  }
  return {
    ...profile,
    offsets,
    role: role.subarray(0, end),
    word: word.subarray(0, end),
    count: count.subarray(0, end),
  };
}
