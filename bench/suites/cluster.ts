import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { classesOf } from '../../src/cluster/labels.ts';
import { seededRandom } from '../../src/core/random.ts';
import { score } from '../../src/evaluate/evaluate.ts';
import { cached, type Figure, peer } from '../shared.ts';

const FEATURES = 288;
/** The number of clusters in the thesis's large run. */
const K = 100;

/** Verbs' probabilities over features, from classes of Zipfian shape and 50 to 5,000 uses a verb: about half are 0. */
function writeTable(verbs: number): string {
  const random = seededRandom(verbs);
  const varied = (weight: number, spread: number): number => weight * Math.exp(spread * (random() + random() - 1));
  const classes = Array.from({ length: K }, () => Array.from({ length: FEATURES }, (_, f) => varied(1 / (f + 1), 3)));
  const values = new Float64Array(verbs * FEATURES);
  for (let verb = 0; verb < verbs; verb++) {
    const weights = classes[verb % K].map((weight) => varied(weight, 1.5));
    const scale = (50 * 100 ** random()) / weights.reduce((sum, weight) => sum + weight);
    const counts = weights.map((weight) => Math.floor(weight * scale + random()));
    const uses = counts.reduce((sum, count) => sum + count);
    values.set(
      counts.map((count) => count / uses),
      verb * FEATURES,
    );
  }
  const path = cached(`verbs-${verbs}.f64`);
  writeFileSync(path, values);
  return path;
}

interface Timing<Result = number> {
  /** The least CPU time of the runs, and that of the first. */
  readonly seconds: number;
  readonly first?: number;
  readonly result: Result;
  readonly peakBytes: number;
}

const argumentsFor = (task: string, table: string, runs: number): string[] =>
  [task, table, FEATURES, K, runs].map(String);

const inNode = <Result = number>(task: string, table: string, runs = 4): Timing<Result> =>
  JSON.parse(
    execFileSync(process.execPath, [cached('cluster-tasks.mjs'), ...argumentsFor(task, table, runs)], {
      encoding: 'utf8',
    }),
  );

const inPython = <Result = number>(task: string, table: string, runs = 2): Timing<Result> =>
  peer('cluster.py', ...argumentsFor(task, table, runs));

const time = ({ seconds, first }: Timing<unknown>): string =>
  `${seconds.toFixed(3)} s${first === undefined || first === seconds ? '' : ` (first call ${first.toFixed(3)} s)`}`;

/** Where results may differ, `quality` is printed; where they may not, they are checked. */
function race<Result>(
  name: string,
  ours: Timing<Result>,
  theirs: Timing<Result>,
  quality?: (result: Result) => string,
): Figure {
  if (!quality && !(Math.abs(Number(ours.result) / Number(theirs.result) - 1) < 1e-7))
    throw new Error(`${name}: our result is ${ours.result}, and the peer's ${theirs.result}.`);
  const shown = (timing: Timing<Result>): string => time(timing) + (quality ? `, ${quality(timing.result)}` : '');
  return { name, ours: shown(ours), peer: shown(theirs), ratio: theirs.seconds / ours.seconds };
}

function agreement(labels: number[]): string {
  const verbs = labels.map((_, verb) => String(verb));
  const drawnFrom = classesOf(
    verbs,
    Int32Array.from(verbs, (_, verb) => verb % K),
  );
  return `adjusted Rand ${score(classesOf(verbs, Int32Array.from(labels)), drawnFrom).adjustedRand.toFixed(2)}`;
}

export default async function* cluster(): AsyncIterable<Figure> {
  // Bundled as the library is: tsx wraps every closure to keep its name, which would slow ours alone.
  const entryPoints = [resolve(import.meta.dirname, '../cluster/tasks.ts')];
  buildSync({ entryPoints, outfile: cached('cluster-tasks.mjs'), bundle: true, format: 'esm', platform: 'node' });

  const small = writeTable(883);
  yield { name: 'Ward with skew divergence, 883 by 288', ours: time(inNode('skew', small)) };
  yield race("Information radius, 883 by 288, against SciPy's `pdist`", inNode('irad', small), inPython('irad', small));
  for (const [size, table] of [
    ['883', small],
    ['5,000', writeTable(5000)],
  ]) {
    const against = (task: string, rival: string): string => `${task}, ${size} by 288, against ${rival}`;
    const ward = inNode('ward', table);
    yield race(against('Euclidean Ward', 'SciPy'), ward, inPython('scipy-ward', table));
    yield race(against('Euclidean Ward', 'fastcluster on BLAS distances'), ward, inPython('fastcluster-ward', table));
    if (table === small) yield race(against('Euclidean Ward', 'ml-hclust'), ward, inNode('ml-hclust', table, 2));
    const error = (sum: number): string => `error ${sum.toFixed(2)}`;
    yield race(
      against('k-means, k = 100, 10 starts', 'scikit-learn'),
      inNode('kmeans', table),
      inPython('kmeans', table),
      error,
    );
    const spectra = [inNode<number[]>('spectral', table), inPython<number[]>('spectral', table)] as const;
    yield race(against('Spectral clustering, k = 100', 'scikit-learn'), ...spectra, agreement);
  }
  const { peakBytes } = inNode('ward', writeTable(10_000), 1);
  yield { name: 'Peak memory for Euclidean Ward, 10,000 by 288', ours: `${(peakBytes / 1e9).toFixed(2)} GB` };
}
