import { learnedVerbs } from '../../src/classes/lexicon.ts';
import type { Random } from '../../src/core/random.ts';
import { NO_JUDGEMENT } from '../../src/lemmas/judgement.ts';
import { offsetsOf, pickVerbs, verbFinder } from '../../src/profile/pick.ts';
import type { Profile, ProfileReader } from '../../src/profile/profile.ts';

/** A made-up verb with the uses of two real ones, so that its two senses are known. */
export interface Blend {
  readonly verb: string;
  readonly parents: readonly [string, string];
  /** The second parent's share of its uses. */
  readonly share: number;
}

/** Counts by role and word, in that order. Each key is the role times the number of words, plus the word. */
type Counts = [key: number, count: number][];

/** As many uses as the parents can give in these shares. */
function countsOf(profile: Profile, rows: readonly number[], share: number, random: Random): Counts {
  const shares = [1 - share, share];
  const uses = Math.min(...rows.map((row, i) => profile.uses[row] / shares[i]));
  const counts = new Map<number, number>();
  for (const [i, verb] of rows.entries())
    for (let row = profile.offsets[verb]; row < profile.offsets[verb + 1]; row++) {
      const key = profile.role[row] * profile.words.length + profile.word[row];
      const kept = Math.floor((profile.count[row] * uses * shares[i]) / profile.uses[verb] + random());
      if (kept > 0) counts.set(key, (counts.get(key) ?? 0) + kept);
    }
  return [...counts].sort(([a], [b]) => a - b);
}

function extended<Numbers extends Int32Array | Float64Array>(
  type: new (length: number) => Numbers,
  values: Numbers,
  more: readonly number[],
): Numbers {
  const all = new type(values.length + more.length);
  all.set(values);
  all.set(more, values.length);
  return all;
}

/** The profile with some blends in it. They are listed with no uses, so that the space learns nothing from them. */
export async function withBlends(
  reader: ProfileReader,
  blends: readonly Blend[],
  others: readonly string[],
  random: Random,
): Promise<ProfileReader> {
  const real = await reader.counts([...learnedVerbs(reader.lexicon), ...others]);
  const find = verbFinder(real.verbs);
  const counts = blends.map(({ parents, share }) => countsOf(real, find(parents), share, random));
  const roleOf = (key: number): number => Math.floor(key / real.words.length);
  const usesOf = (own: Counts): number =>
    own.reduce((sum, [key, count]) => sum + (real.roles[roleOf(key)].kind === 'frame' ? count : 0), 0);
  const rows = counts.flat();
  const sizes = real.verbs.map((_, verb) => real.offsets[verb + 1] - real.offsets[verb]);
  const profile: Profile = {
    ...real,
    verbs: [...real.verbs, ...blends.map(({ verb }) => verb)],
    uses: extended(Float64Array, real.uses, counts.map(usesOf)),
    offsets: offsetsOf([...sizes, ...counts.map(({ length }) => length)]),
    role: extended(
      Int32Array,
      real.role,
      rows.map(([key]) => roleOf(key)),
    ),
    word: extended(
      Int32Array,
      real.word,
      rows.map(([key]) => key % real.words.length),
    ),
    count: extended(
      Float64Array,
      real.count,
      rows.map(([, count]) => count),
    ),
  };
  return {
    info: reader.info,
    checksum: `${reader.checksum} with blends`,
    lemmas: NO_JUDGEMENT,
    verbOf: (lemma) => lemma,
    lexicon: [...reader.lexicon, ...blends.map(({ verb }) => ({ verb, uses: 0 }))],
    counts: async (verbs) => (verbs ? pickVerbs(profile, verbs) : profile),
    examples: async () => [],
  };
}
