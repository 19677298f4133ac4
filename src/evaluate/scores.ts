import { type ClusterTally, type ContingencyTable, pairsAmong } from './tally.ts';

export interface Score {
  /** As the papers print it. */
  readonly label: string;
  readonly description: string;
  /** The papers give some scores as percentages, with 2 decimals, and the others as fractions, with 3. */
  readonly percent: boolean;
  readonly of: (tally: ContingencyTable) => number;
}

type Measured = Score['of'];

function sum<Item>(items: readonly Item[], term: (item: Item, index: number) => number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += term(items[index], index);
  return total;
}

const share = (part: number, whole: number, ofNothing = 0): number => (whole === 0 ? ofNothing : part / whole);

const harmonicMean =
  (first: Measured, second: Measured): Measured =>
  (tally) => {
    const [a, b] = [first(tally), second(tally)];
    return share(2 * a * b, a + b);
  };

const correctPairs: Measured = ({ clusters }) => sum(clusters, (cluster) => cluster.correctPairs);
const clusterPairs: Measured = ({ clusters }) => sum(clusters, ({ size }) => pairsAmong(size));
const goldPairs: Measured = ({ gold }) => sum(gold.sizes, pairsAmong) - gold.repeatedPairs.length;
const senses: Measured = ({ gold }) => sum(gold.sizes, (size) => size);
const prevalent = ({ counts }: ClusterTally): number => Math.max(...counts);

const pairR: Measured = (tally) => share(correctPairs(tally), goldPairs(tally));
const pairP: Measured = (tally) => share(correctPairs(tally), clusterPairs(tally));

const classR: Measured = (tally) =>
  share(senses(tally) - sum(tally.clusters, ({ classes }) => classes.length), senses(tally) - tally.gold.sizes.length);
const classP: Measured = ({ verbs, clusters }) =>
  share(verbs - sum(clusters, ({ groups }) => groups), verbs - clusters.length);

const app: Measured = ({ clusters }) =>
  sum(clusters, ({ correctPairs, size }) => correctPairs / (size * (size + 1))) / clusters.length;

const rand: Measured = (tally) =>
  1 - share(goldPairs(tally) + clusterPairs(tally) - 2 * correctPairs(tally), pairsAmong(tally.verbs));

/** The pairs within the table's cells, rows and columns. */
const tablePairs = ({ clusters, gold }: ContingencyTable): [number, number, number] => [
  sum(clusters, ({ counts }) => sum(counts, pairsAmong)),
  sum(clusters, (cluster) => pairsAmong(cluster.senses)),
  sum(gold.sizes, pairsAmong),
];

function adjustedRand(tally: ContingencyTable): number {
  const [cells, rows, columns] = tablePairs(tally);
  const expected = share(rows * columns, pairsAmong(tally.verbs));
  return share(cells - expected, (rows + columns) / 2 - expected, 1);
}

function fowlkesMallows(tally: ContingencyTable): number {
  const [cells, rows, columns] = tablePairs(tally);
  return share(cells, Math.sqrt(rows * columns));
}

const mutualInformation = ({ clusters, gold }: ContingencyTable, total: number): number =>
  sum(clusters, ({ classes, counts, senses }) =>
    sum(counts, (count, i) => count * Math.log((count * total) / (senses * gold.sizes[classes[i]]))),
  ) / total;

const scaledInformation: Measured = (tally) =>
  share(mutualInformation(tally, tally.verbs), Math.log(tally.clusters.length * tally.gold.sizes.length));

function normalisedInformation(tally: ContingencyTable): number {
  const total = senses(tally);
  const surprise = (size: number): number => (size / total) * Math.log(total / size);
  const entropies = sum(tally.clusters, (cluster) => surprise(cluster.senses)) + sum(tally.gold.sizes, surprise);
  return share(2 * mutualInformation(tally, total), entropies, 1);
}

const accuracy: Measured = ({ verbs, clusters }) => sum(clusters, prevalent) / verbs;

const modifiedPurity: Measured = ({ verbs, clusters }) =>
  sum(clusters.map(prevalent), (count) => (count > 1 ? count : 0)) / verbs;

function classAccuracy(tally: ContingencyTable): number {
  const largest = tally.gold.sizes.map(() => 0);
  for (const { classes, counts } of tally.clusters)
    for (let i = 0; i < classes.length; i++) largest[classes[i]] = Math.max(largest[classes[i]], counts[i]);
  return sum(largest, (count) => count) / senses(tally);
}

const fraction = (label: string, description: string, of: Measured): Score => ({
  label,
  description,
  percent: false,
  of,
});

const percentage = (label: string, description: string, of: Measured): Score => ({
  label,
  description,
  percent: true,
  of: (tally) => 100 * of(tally),
});

/** The thesis's eleven in the order of its Table 5.16, the English paper's accuracy, and those of later work. */
export const scores = {
  pairR: percentage('PairR', 'pairs of one class that share a cluster', pairR),
  pairP: percentage('PairP', 'pairs of one cluster that share a class', pairP),
  pairF: percentage('PairF', 'harmonic mean of PairR and PairP', harmonicMean(pairR, pairP)),
  classR: percentage('ClassR', 'links within classes that the clusters keep', classR),
  classP: percentage('ClassP', 'links within clusters that the classes bear out', classP),
  classF: percentage('ClassF', 'harmonic mean of ClassR and ClassP', harmonicMean(classR, classP)),
  app: fraction('APP', 'adjusted pairwise precision', app),
  mi: fraction('MI', 'mutual information, scaled as in the thesis', scaledInformation),
  rand: fraction('Rand', 'pairs on which clusters and classes agree', rand),
  adjustedRand: fraction('Adjusted Rand', 'the same, corrected for chance', adjustedRand),
  bk: fraction('B-k', "Fowlkes and Mallows's index", fowlkesMallows),
  accuracy: fraction('Accuracy', "verbs in their cluster's prevalent class", accuracy),
  modifiedPurity: percentage('Modified purity', 'the same, where that class has two verbs or more', modifiedPurity),
  classAccuracy: percentage('Class accuracy', "verbs in their class's main cluster", classAccuracy),
  purityF: percentage('Purity F', 'harmonic mean of the last two', harmonicMean(modifiedPurity, classAccuracy)),
  nmi: fraction('NMI', 'normalised mutual information', normalisedInformation),
} satisfies Record<string, Score>;

export type ScoreName = keyof typeof scores;

export const scoreNames = Object.keys(scores) as ScoreName[];

export const mapScores = <Value>(of: (name: ScoreName) => Value): Record<ScoreName, Value> =>
  Object.fromEntries(scoreNames.map((name) => [name, of(name)])) as Record<ScoreName, Value>;

/** With the papers' decimals, or as many as a figure with this standard error has. */
export function formatScore(name: ScoreName, value: number, error = 0): string {
  const known = Math.max(0, Math.floor(-Math.log10(error)));
  const text = value.toFixed(Math.min(known, scores[name].percent ? 2 : 3));
  return Number(text) === 0 ? text.replace('-', '') : text;
}

export const formatChance = (name: ScoreName, chance: { baseline: number; baselineError?: number }): string =>
  formatScore(name, chance.baseline, chance.baselineError);
