import { resolve } from 'node:path';
import { distanceAt, distances } from '../cluster/distances.ts';
import type { MeasureName } from '../cluster/measures.ts';
import { InputError } from '../core/errors.ts';
import { commandName, optionName } from '../core/options.ts';
import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import { type Classification, goldVerbs, type Matrix } from '../core/shapes.ts';
import { counted, quoted, someOf } from '../core/wording.ts';
import { rowsOfVerbs } from '../features/columns.ts';
import { checkOutput } from '../io/output.ts';
import { readMatrix } from '../io/tables/read.ts';
import { writeTable } from '../io/tables/write.ts';
import { labelsIn } from '../papers/cases.ts';
import { type Clustering, refuseIdleSteps, cluster as runSetUp } from '../papers/set-up.ts';
import { classesFrom, pathOf, verbsFrom } from '../study/lists.ts';
import { type ClusterReport, reportOn } from './cluster-report.ts';
import { clusterSchema, clusterValuesSchema } from './schemas/tables.ts';

export type ClusterOptions = Given<typeof clusterValuesSchema.options>;
export type ClusterFileOptions = Given<typeof clusterSchema.options>;

/** Features with one value for each gold class, as a column of the classes' numbers has under any heading. */
function featuresLikeClasses({ verbs, features, values }: Matrix, gold: Classification): string[] {
  const labelled = [...labelsIn(gold, verbs).entries()].filter(([, label]) => label >= 0);
  const classes = new Set(labelled.map(([, label]) => label)).size;
  if (classes < 2 || classes === labelled.length) return [];
  return features.filter((_, column) => {
    const valueIn = (row: number): number => values[row * features.length + column];
    const byClass = new Map(labelled.map(([row, label]) => [label, valueIn(row)]));
    return (
      new Set(byClass.values()).size === classes &&
      labelled.every(([row, label]) => byClass.get(label) === valueIn(row))
    );
  });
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

/** Clusters a matrix by any set-up of either paper. */
export function cluster(matrix: Matrix, given: ClusterOptions): Clustering {
  const isOfFiles = (name: string): boolean => name in clusterSchema.options && !(name in clusterValuesSchema.options);
  const [ofFiles] = Object.entries(given ?? {}).find(([name, value]) => value !== undefined && isOfFiles(name)) ?? [];
  if (ofFiles !== undefined)
    throw new InputError(
      `${commandName('cluster')} only clusters, so it has no option ${optionName(ofFiles)}.`,
      `${commandName('clusterFile')} has it, and takes a matrix too.`,
    );
  const [table, setUp] = check(clusterValuesSchema, matrix, given);
  refuseIdleSteps(setUp);
  return runSetUp(table, setUp);
}

/** Clusters a table of verbs by features and reports on it, as the command does. It writes the classes to any `out`. */
export async function clusterFile(file: string | Matrix, asked: ClusterFileOptions): Promise<ClusterReport> {
  const [input, options] = check(clusterSchema, file, asked);
  const { warn, measure = 'euclidean' } = options;
  const given = [options.seeds, options.oracle, options.from, options.gold];
  for (const output of [options.out, options.distances])
    if (output !== undefined) await checkOutput(output, { inputs: [input, options.verbs, ...given].map(pathOf) });
  if (
    options.out !== undefined &&
    options.distances !== undefined &&
    resolve(options.out) === resolve(options.distances)
  )
    throw new InputError(
      `${optionName('out')} and ${optionName('distances')} name the same file.`,
      'Give each a file of its own.',
    );
  const table = typeof input === 'string' ? await readMatrix(input, { warn }) : input;
  const [seeds, oracle, from, gold] = await Promise.all(given.map((classes) => classesFrom(classes, options)));
  const listed = (await verbsFrom(options.verbs, options)) ?? (gold && goldVerbs(gold));
  const { matrix: counts, missing } = listed ? rowsOfVerbs(table, listed) : { matrix: table, missing: [] };
  if (missing.length > 0) warn?.(`The table lacks ${counted(missing.length, 'listed verb')}: ${someOf(missing)}.`);
  const suspects = gold ? featuresLikeClasses(counts, gold).map(quoted) : [];
  if (suspects.length > 0)
    warn?.(
      `Each gold class has a value of its own in ${someOf(suspects)}. If a column holds the classes, head it "class": as a feature it makes the scores meaningless.`,
    );
  if (options.distances !== undefined && counts.verbs.length > MOST_TABULATED)
    throw new InputError(
      `A table of distances takes at most ${MOST_TABULATED} verbs.`,
      `Use ${optionName('neighbours')} instead.`,
    );

  const setUp = { ...options, seeds, oracle, from, distances: undefined };
  refuseIdleSteps(setUp);
  const clustering = runSetUp(counts, setUp);
  const report = reportOn(clustering, setUp, missing, gold);
  const { classes } = report;
  if (classes.length < (options.k ?? 0)) warn?.(`Some clusters were left empty, so there are ${classes.length}.`);

  const rows = classes.flatMap(({ name, verbs }) => verbs.map((verb) => [verb, name]));
  if (options.out !== undefined)
    await writeTable(options.out, [['verb', 'class'], ...rows, ...missing.map((verb) => [verb, ''])]);
  if (options.distances !== undefined) await writeTable(options.distances, distanceRows(clustering.matrix, measure));
  return report;
}
