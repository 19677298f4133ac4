import { resolve } from 'node:path';
import { distanceAt, distances } from '../cluster/distances.ts';
import type { MeasureName } from '../cluster/measures.ts';
import { InputError, type Warn } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { optionName } from '../core/options.ts';
import { goldVerbs, type Matrix } from '../core/shapes.ts';
import { counted, someOf } from '../core/wording.ts';
import { rowsOfVerbs } from '../features/columns.ts';
import { checkOutput } from '../io/output.ts';
import { readClassification, readMatrix, readVerbList } from '../io/tables/read.ts';
import { writeTable } from '../io/tables/write.ts';
import { type Algorithm, algorithms } from '../papers/algorithms.ts';
import { selectorNamed } from '../papers/selectors.ts';
import { cluster, type SetUp, stepsOf } from '../papers/set-up.ts';
import { type ClusterReport, type ReportOptions, reportOn } from './cluster-report.ts';

type Given = 'seeds' | 'oracle' | 'from' | 'gold';

/** A set-up whose classes are in files, and what to report of it. */
export interface ClusterFileOptions
  extends Omit<SetUp, Given | 'distances' | 'dendrogram' | 'ranking'>,
    Partial<Record<Given | 'verbs' | 'out' | 'distances', string>>,
    ReportOptions {
  readonly warn?: Warn;
}

const STEP_OPTIONS = [
  'linkage',
  'starts',
  'from',
  'oracle',
  'objective',
  'folds',
  'repeats',
  'trials',
  'seeds',
  'classNames',
  'features',
  'threshold',
] as const;

/** An option that no step reads would leave the user believing in a set-up that did not run. */
function refuseIdleOptions(setUp: SetUp): void {
  const { algorithm, select } = stepsOf(setUp);
  const read: string[] = [
    ...named<Algorithm>(algorithms, algorithm, 'algorithm').reads,
    ...selectorNamed(select).reads,
  ];
  if (read.includes('quality')) read.push('oracle', 'objective');
  const idle = STEP_OPTIONS.find((name) => setUp[name] !== undefined && !read.includes(name));
  if (idle === undefined) return;
  const flag = idle.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
  throw new InputError(
    `--${flag} has no effect with the algorithm "${algorithm}" and the feature set "${select}".`,
    `Leave it out, or choose another ${optionName('algorithm')} or ${optionName('select')}.`,
  );
}

/** More would make a file that no spreadsheet opens at ease. */
const MOST_TABULATED = 3000;

function distanceRows(matrix: Matrix, measure: MeasureName): (string | number)[][] {
  const { verbs } = matrix;
  const table = distances(matrix, measure);
  const rows = verbs.map((verb, from) => [
    verb,
    ...verbs.map((_, to) => (from === to ? 0 : distanceAt(table, from, to))),
  ]);
  return [['verb', ...verbs], ...rows];
}

/** Clusters a table of verbs by features, and writes the classes if `out` is given. */
export async function clusterFile(path: string, options: ClusterFileOptions): Promise<ClusterReport> {
  const { warn, measure = 'euclidean' } = options;
  const given = [options.seeds, options.oracle, options.from, options.gold];
  for (const output of [options.out, options.distances])
    if (output !== undefined) await checkOutput(output, { inputs: [path, options.verbs, ...given] });
  if (
    options.out !== undefined &&
    options.distances !== undefined &&
    resolve(options.out) === resolve(options.distances)
  )
    throw new InputError(
      `${optionName('out')} and ${optionName('distances')} name the same file.`,
      'Give each a file of its own.',
    );
  const table = await readMatrix(path, { warn });
  const [seeds, oracle, from, gold] = await Promise.all(
    given.map((file) => (file === undefined ? undefined : readClassification(file, { warn }))),
  );
  const listed = options.verbs === undefined ? gold && goldVerbs(gold) : await readVerbList(options.verbs, { warn });
  const { matrix: counts, missing } = listed ? rowsOfVerbs(table, listed) : { matrix: table, missing: [] };
  if (missing.length > 0) warn?.(`The table lacks ${counted(missing.length, 'listed verb')}: ${someOf(missing)}.`);
  if (options.distances !== undefined && counts.verbs.length > MOST_TABULATED)
    throw new InputError(
      `A table of distances takes at most ${MOST_TABULATED} verbs.`,
      `Use ${optionName('neighbours')} instead.`,
    );

  const setUp = { ...options, seeds, oracle, from, distances: undefined };
  refuseIdleOptions(setUp);
  const clustering = cluster(counts, setUp);
  const report = reportOn(clustering, setUp, missing, gold);
  const { classes } = report;
  if (classes.length < (options.k ?? 0)) warn?.(`Some clusters were left empty, so there are ${classes.length}.`);

  const rows = classes.flatMap(({ name, verbs }) => verbs.map((verb) => [verb, name]));
  if (options.out !== undefined)
    await writeTable(options.out, [['verb', 'class'], ...rows, ...missing.map((verb) => [verb, ''])]);
  if (options.distances !== undefined) await writeTable(options.distances, distanceRows(clustering.matrix, measure));
  return report;
}
