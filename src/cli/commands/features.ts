import { featuresSchema } from '../../api/schemas/tables.ts';
import { counted } from '../../core/wording.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const featuresCommand = command(featuresSchema, {
  summary: 'write a table of verbs by features',
  description: 'Writes a table of verbs by features, for "cluster", a spreadsheet, R or Python.',
  examples: [
    'features --space stevenson-joanis --verbs verbs.txt --out features.csv',
    'features romane.parquet --space frames-pp --pps all --values freq --out frames.xlsx',
    'features --lang de --space frames-pp-pref --slots n na --noun-classes 3 --out preferences.csv',
  ],
  requires: ['out'],
  async entries() {
    const [{ spaces }, { valueKinds, variants }] = await Promise.all([
      import('../../study/spaces.ts'),
      import('../../features/values.ts'),
    ]);
    return { Spaces: spaces, Values: valueKinds, Variants: variants };
  },
  async run(sources, options) {
    const { features } = await import('../../api/features.ts');
    const { matrix, space, missing } = await whileCounting((hooks) => features(sources, { ...hooks, ...options }));
    const { out } = options;
    const size = `${counted(matrix.verbs.length, 'verb')} by ${counted(matrix.features.length, 'feature')}`;
    printResult(
      { out, space, verbs: matrix.verbs, features: matrix.features, missing },
      options,
      () => `Wrote ${out}: ${size}.`,
    );
  },
});
