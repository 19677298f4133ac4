import { expect, test } from 'vitest';
import { cut } from '../../src/cluster/dendrogram.ts';
import { hierarchy } from '../../src/cluster/hierarchy.ts';
import { classesOf } from '../../src/cluster/labels.ts';
import { refine } from '../../src/cluster/refine.ts';
import { verbsOf } from '../../src/core/shapes.ts';
import { score } from '../../src/evaluate/evaluate.ts';
import { describe } from '../../src/features/values.ts';
import { readClassification, readMatrix } from '../../src/io/tables/read.ts';
import { describeVerbs } from '../../src/papers/schulte-im-walde/descriptions.ts';
import { subcategorisationOfTables } from '../../src/papers/schulte-im-walde/subcategorisation.ts';
import { shared } from '../helpers.ts';

const thesisVerbs = subcategorisationOfTables(
  await readMatrix(shared('data/de/thesis/frames.tsv')),
  await readMatrix(shared('data/de/thesis/frames-pp.tsv')),
);

test.each([
  [57, undefined, ['22.89', '27.65']],
  [57, 'substitute', ['33.78', '40.75']],
  [57, 'add', ['37.40', '34.35']],
  [168, undefined, ['11.00', '12.64']],
  [168, 'substitute', ['13.81', '19.30']],
  [168, 'add', ['18.34', '18.81']],
])("the thesis's counts of %i verbs, with PP mode %s, give Tables 5.29 and 5.30", async (size, ppMode, printed) => {
  const gold = await readClassification(shared(`data/de/gold/verbs-${size}.tsv`));
  const verbs = thesisVerbs.filter(({ verb }) => verbsOf(gold).includes(verb));
  const counts = describeVerbs(verbs, 'de', { ppMode });
  const matrix = describe(counts, { values: 'prob', totals: counts.totals });
  const pairF = ['complete', 'ward'].map((linkage) => {
    const { labels } = refine(matrix, cut(hierarchy(matrix, { measure: 'skew', linkage }), gold.size), 'skew');
    return score(classesOf(matrix.verbs, labels), gold).pairF.toFixed(2);
  });
  expect(pairF).toEqual(printed);
});
