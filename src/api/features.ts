import { chooseVerbs } from '../classes/choose-verbs.ts';
import type { MissingVerb } from '../classes/discovery.ts';
import { named } from '../core/named.ts';
import type { Matrix } from '../core/shapes.ts';
import { describe, type ValueOptions, valueKinds, variants } from '../features/values.ts';
import { checkOutput } from '../io/output.ts';
import { readVerbList } from '../io/tables/read.ts';
import { writeMatrix } from '../io/tables/write.ts';
import type { Description } from '../papers/schulte-im-walde/descriptions.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { openSource, type SourceOptions } from '../profile/source.ts';
import { autoMatrix } from '../study/open.ts';
import { loadResources } from '../study/resources.ts';
import { type FeatureSpace, refuseIdleOptions, spaces } from '../study/spaces.ts';

export interface FeaturesOptions
  extends SourceOptions,
    Description,
    Pick<ValueOptions, 'values' | 'variant' | 'randomSeed'> {
  /** By default `auto`. */
  readonly space?: string;
  /** The verbs, or a file that lists them. By default, every verb with enough uses. */
  readonly verbs?: string | readonly string[];
  /** A CSV, TSV or xlsx file to write. */
  readonly out?: string;
}

export interface Features {
  readonly space: string;
  readonly matrix: Matrix;
  /** Listed verbs that the corpus lacks, and that have no row. */
  readonly missing: readonly MissingVerb[];
}

async function paperMatrix(
  reader: ProfileReader,
  verbs: readonly string[],
  space: FeatureSpace,
  options: FeaturesOptions,
): Promise<Matrix> {
  const matrix = space.build(await reader.counts(verbs), await loadResources(reader, space.needs), options);
  const { values = 'prob', variant, randomSeed } = options;
  return matrix.totals === undefined ? matrix : describe(matrix, { values, variant, randomSeed });
}

/** A table of the sources' verbs by the features of one space. */
export async function features(sources: readonly string[] = [], options: FeaturesOptions = {}): Promise<Features> {
  const { space: name = 'auto', verbs: list, out, warn } = options;
  // Counting may take minutes, so all that can be refused is refused first.
  const space = named<FeatureSpace | undefined>({ auto: undefined, ...spaces }, name, 'feature space');
  refuseIdleOptions(name, options);
  named(valueKinds, options.values ?? 'prob', 'kind of values');
  named(variants, options.variant ?? 'original', 'variant');
  const listFile = typeof list === 'string' ? list : undefined;
  if (out !== undefined) await checkOutput(out, { inputs: [...sources, listFile] });
  const listed = typeof list === 'string' ? await readVerbList(list, { warn }) : list;

  const reader = await openSource(sources, options);
  const { verbs, missing } = chooseVerbs(reader.lexicon, { verbs: listed, warn });
  const matrix = await (space === undefined ? autoMatrix(reader, verbs) : paperMatrix(reader, verbs, space, options));
  if (out !== undefined) await writeMatrix(out, matrix);
  return { space: name, matrix, missing };
}
