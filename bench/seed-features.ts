// Tests whether the features or the corpus keep the English paper's main claim from coming out, and prints the table
// in docs/experiments.md: npx tsx bench/seed-features.ts SOURCE
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { meanOf } from '../src/algebra/sums.ts';
import { packageFile } from '../src/core/package-files.ts';
import { sample, seededRandom } from '../src/core/random.ts';
import { type Classification, goldVerbs, type Matrix } from '../src/core/shapes.ts';
import { meanSilhouette } from '../src/evaluate/cohesion.ts';
import { scores } from '../src/evaluate/scores.ts';
import { goldFor, tally } from '../src/evaluate/tally.ts';
import { rowsOfVerbs, submatrix } from '../src/features/columns.ts';
import { features, readClassification, readMatrix } from '../src/index.ts';
import { cluster } from '../src/papers/set-up.ts';
import { isIndex } from '../src/uses/folder.ts';
import { cached } from './shared.ts';

const DRAWS = 30;
/** One clustering is much a matter of luck, so each draw leaves out this many of each class's other verbs. */
const LEFT_OUT = 2;
/** A preposition is rare if the mean verb has it in less than this share of its uses. */
const RARE = 0.005;

/** Parts with about the whole corpus's mix of fiction, Wikipedia and the rest. */
const QUARTER = 'fiction-01,fiction-05,wikipedia-01,wikipedia-06,government-01,travel-01';
const HALF = `${QUARTER},fiction-03,fiction-07,wikipedia-03,magazine-01`;

const [source] = process.argv.slice(2);
const goldFile = packageFile('gold/levin-14.tsv');
const gold = await readClassification(goldFile);
const chosenSeeds = await readClassification(packageFile('gold/levin-14-seeds.tsv'));
const spec = parse(readFileSync(packageFile('experiments/stevenson-joanis.yaml'), 'utf8'), { maxAliasCount: -1 });
const tasks: { classes: string[] }[] = spec.define.tasks;

/** Counting a subcorpus takes half a minute, so its table is kept. */
async function tableOf(name: string, sources: string[], where?: string[]): Promise<Matrix> {
  const folder = cached(`seed-features-${basename(source)}`);
  const out = join(folder, `${name}.csv`);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(out)) await features(sources, { space: 'stevenson-joanis', verbs: goldFile, where, workers: 1, out });
  return readMatrix(out);
}

function columnOf({ verbs, features, values }: Matrix, feature: string): number[] {
  const column = features.indexOf(feature);
  return verbs.map((_, verb) => values[verb * features.length + column]);
}

function mapColumns(matrix: Matrix, change: (column: number[], feature: string) => number[]): Matrix {
  const columns = matrix.features.map((feature) => change(columnOf(matrix, feature), feature));
  return { ...matrix, values: Float64Array.from(matrix.verbs.flatMap((_, verb) => columns.map((all) => all[verb]))) };
}

const without = (matrix: Matrix, isDropped: (feature: string) => boolean): Matrix =>
  submatrix(matrix, { columns: [...matrix.features.keys()].filter((column) => !isDropped(matrix.features[column])) });

function standardised(column: number[]): number[] {
  const mean = meanOf(column);
  const deviation = Math.sqrt(meanOf(column.map((value) => (value - mean) ** 2)));
  return column.map((value) => (value - mean) / (deviation || 1));
}

const animacyOverUses = (matrix: Matrix): Matrix =>
  mapColumns(matrix, (column, feature) => {
    if (!feature.startsWith('animacy:')) return column;
    const filled = columnOf(matrix, feature.replace('animacy:', 'slot:'));
    return column.map((share, verb) => share * filled[verb]);
  });

const whole = await tableOf('whole', [source]);
const rare = new Set(
  whole.features.filter((feature) => {
    const pp = feature.match(/pp:.*/);
    return pp && meanOf(columnOf(whole, `slot:${pp[0]}`)) < RARE;
  }),
);

function runTask(table: Matrix, classes: readonly string[], randomSeed: number) {
  const random = seededRandom(randomSeed);
  const byClass = (verbsOf: (name: string) => readonly string[]): Classification =>
    new Map(classes.map((name) => [name, verbsOf(name)]));
  const seedsOf = (name: string) => chosenSeeds.get(name) ?? [];
  const drawn = byClass((name) => {
    const others = (gold.get(name) ?? []).filter((verb) => !seedsOf(name).includes(verb));
    return [...seedsOf(name), ...sample(others, others.length - LEFT_OUT, random)];
  });
  const { matrix } = rowsOfVerbs(table, goldVerbs(drawn));
  const truth = goldFor(matrix.verbs, drawn);
  const run = (seeds?: Classification) => {
    const found = cluster(matrix, { k: classes.length, seeds, randomSeed });
    return { ...found, accuracy: scores.accuracy.of(tally(found.labels, truth)) };
  };
  const [full, seeded] = [run(), run(byClass(seedsOf))];
  return {
    full: full.accuracy,
    silhouette: meanSilhouette(full.matrix, full.labels, { silhouette: 'matlab' }),
    seed: seeded.accuracy,
    randomSeeds: run(byClass((name) => sample(drawn.get(name) ?? [], seedsOf(name).length, random))).accuracy,
    allSeeds: run(drawn).accuracy,
    rare: meanOf(seeded.matrix.features.map((feature) => Number(rare.has(feature)))),
  };
}

function printRow(label: string, table: Matrix): void {
  const runs = tasks.flatMap(({ classes }) =>
    Array.from({ length: DRAWS }, (_, draw) => runTask(table, classes, draw + 1)),
  );
  const mean = (figure: keyof (typeof runs)[number]): number => meanOf(runs.map((run) => run[figure]));
  const gains = (['seed', 'randomSeeds', 'allSeeds'] as const).map((figure) => mean(figure) - mean('full'));
  const cells = [mean('full'), ...gains].map((value) => value.toFixed(3));
  console.log(
    `| ${label} | ${cells.join(' | ')} | ${Math.round(100 * mean('rare'))}% | ${mean('silhouette').toFixed(2)} |`,
  );
}

console.log(`${rare.size} of the ${whole.features.length} features are of rare prepositions.\n`);
console.log(
  '| | Full set | Gain, our seeds | Gain, random seeds | Gain, all verbs | Rare | Silhouette |\n|---|---|---|---|---|---|---|',
);
printRow('The whole corpus, unpruned', whole);
printRow(
  'No rare prepositions',
  without(whole, (feature) => rare.has(feature)),
);
printRow(
  'No animacy of PPs',
  without(whole, (feature) => feature.startsWith('animacy:pp:')),
);
printRow('Animacy as a share of all uses', animacyOverUses(whole));
printRow('Scaled: z-scores', mapColumns(whole, standardised));
printRow(
  'Scaled: arctangents of z-scores',
  mapColumns(whole, (column) => standardised(column).map(Math.atan)),
);
printRow('The built-in profile', await tableOf('built-in', []));
// A profile cannot be divided into subcorpora.
if (isIndex(source)) {
  printRow('Fiction', await tableOf('fiction', [source], ['genre=fiction']));
  printRow('All but fiction', await tableOf('other', [source], ['genre!=fiction']));
  printRow('Half the corpus', await tableOf('half', [source], [`file=${HALF}`]));
  printRow('A quarter of the corpus', await tableOf('quarter', [source], [`file=${QUARTER}`]));
}
