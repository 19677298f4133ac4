import { chooseVerbs } from '../classes/choose-verbs.ts';
import type { MissingVerb } from '../classes/discovery.ts';
import { named } from '../core/named.ts';
import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import type { Matrix } from '../core/shapes.ts';
import { describe } from '../features/values.ts';
import { checkOutput } from '../io/output.ts';
import { writeMatrix } from '../io/tables/write.ts';
import { checkNames } from '../papers/set-up.ts';
import { openSource } from '../profile/source.ts';
import { pathOf, verbsFrom } from '../study/lists.ts';
import { loadResources } from '../study/resources.ts';
import { refuseIdleOptions, spaces } from '../study/spaces.ts';
import { featuresSchema } from './schemas/tables.ts';

export type FeaturesOptions = Given<typeof featuresSchema.options>;

export interface Features {
  readonly space: string;
  readonly matrix: Matrix;
  /** Listed verbs that the corpus lacks, and that have no row. */
  readonly missing: readonly MissingVerb[];
}

/** A table of the sources' verbs by the features of one space. */
export async function features(paths?: readonly string[], given?: FeaturesOptions): Promise<Features> {
  const [sources, options] = check(featuresSchema, paths, given);
  const { space: name = 'auto', verbs: list, values = 'prob', variant, randomSeed, out, warn } = options;
  // Counting may take minutes, so all that can be refused is refused first.
  const space = named(spaces, name, 'feature space');
  refuseIdleOptions(name, options);
  checkNames({ values, variant });
  if (out !== undefined) await checkOutput(out, { inputs: [...sources, pathOf(list), options.lemmas] });
  const listed = await verbsFrom(list, options);

  const reader = await openSource(sources, options);
  const { verbs, missing } = chooseVerbs(reader.lexicon, { verbs: listed, warn }, reader.lemmas);
  const built = space.build(await reader.counts(verbs), await loadResources(reader, space.needs, verbs), options);
  const matrix = built.totals === undefined ? built : describe(built, { values, variant, randomSeed });
  if (out !== undefined) await writeMatrix(out, matrix);
  return { space: name, matrix, missing };
}
