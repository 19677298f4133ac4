import { rowOf } from '../../src/core/shapes.ts';
import { describe } from '../../src/features/values.ts';
import { readMatrix, readVerbList } from '../../src/io/tables/read.ts';
import { describeVerbs } from '../../src/papers/schulte-im-walde/descriptions.ts';
import { subcategorisationOfTables } from '../../src/papers/schulte-im-walde/subcategorisation.ts';
import { findVerbs } from '../../src/profile/pick.ts';
import type { ProfileReader } from '../../src/profile/profile.ts';
import { spaces } from '../../src/study/spaces.ts';
import { data } from '../shared.ts';

const LEAST_USES = 100;

export interface FrameCosine {
  readonly verb: string;
  readonly cosine: number;
  /** The three frames that differ most, with our probability and then the thesis's. */
  readonly gaps: readonly string[];
}

export const tuningVerbs = (): Promise<string[]> => readVerbList(data('de/gold/verbs-57.tsv'));

/** How like the thesis's each verb's frame distribution is, for its verbs that the profile has 100 times or more. */
export async function frameCosines(reader: ProfileReader): Promise<FrameCosine[]> {
  const table = subcategorisationOfTables(await readMatrix(data('de/thesis/frames.tsv')));
  const theirs = describe(describeVerbs(table, 'de', {}), { values: 'prob' });
  const profile = await reader.counts(theirs.verbs);
  const ours = describe(spaces.frames.build(profile, {}), { values: 'prob' });
  return ours.verbs.flatMap((verb, row) => {
    if (profile.uses[row] < LEAST_USES) return [];
    const [a, b] = [rowOf(ours, row), rowOf(theirs, findVerbs(theirs.verbs, [verb])[0])];
    const cosine = a.reduce((sum, value, f) => sum + value * b[f], 0) / Math.hypot(...a) / Math.hypot(...b);
    const gaps = [...a.keys()]
      .sort((f, g) => Math.abs(a[g] - b[g]) - Math.abs(a[f] - b[f]))
      .slice(0, 3)
      .map((f) => `${ours.features[f]} ${a[f].toFixed(2)}/${b[f].toFixed(2)}`);
    return { verb, cosine, gaps };
  });
}

export const meanCosine = (cosines: readonly FrameCosine[]): string =>
  `${(cosines.reduce((sum, { cosine }) => sum + cosine, 0) / cosines.length).toFixed(3)} over ${cosines.length} verbs`;
