import manifest from '../../../package.json' with { type: 'json' };
import { type Classification, type Matrix, verbsOf } from '../../core/shapes.ts';
import { checksum } from '../../io/checksum.ts';
import { groupOfVerb } from '../estimate.ts';
import type { Inputs } from '../inputs.ts';
import { type Measurement, measurements } from '../measurements.ts';
import { remembered } from '../remembered.ts';
import {
  CLUSTERING,
  DESCRIPTION,
  PREPARATION,
  type RunSetUp,
  SELECTION,
  usesOracle,
  usesSeeds,
} from '../spec/set-up.ts';
import { pick } from '../spec/settings.ts';
import { type Draw, drawOf, type GoldTask } from '../tasks.ts';
import type { Run } from './perform.ts';

export const needsRun = ({ score, show }: RunSetUp): boolean =>
  'ofRun' in measurements[score] && (show === 'result' || show === 'start');

/** By default, as many clusters as there are classes. */
export const clusterCount = ({ k = '1C' }: RunSetUp, gold: Classification): number =>
  typeof k === 'number' ? k : (Number.parseInt(k, 10) || 1) * gold.size;

/** Frequencies would mostly tell common verbs from rare ones, so they are used only if they are asked for. */
export const valuesOf = ({ values }: RunSetUp, counts: Matrix): RunSetUp['values'] =>
  values ?? (counts.totals && 'prob');

/** The gold classes go into a run only for the set-ups that are said to learn from them. */
function runOf(setUp: RunSetUp, { key, gold, seeds, rows }: Draw, randomSeed: number, counts?: Matrix): Run {
  const options = {
    ...pick(setUp, [...PREPARATION, ...SELECTION, ...CLUSTERING, 'method', 'assignAll']),
    values: counts && valuesOf(setUp, counts),
    k: setUp.k === 'auto' ? undefined : clusterCount(setUp, gold),
    randomSeed,
    // Each of the study's repeats is one cross-validation.
    repeats: 1,
    seeds: usesSeeds(setUp) ? seeds : undefined,
    oracle: usesOracle(setUp) ? gold : undefined,
    classNames: setUp.select === 'linguistic' ? [...gold.keys()] : undefined,
  };
  const silhouette = setUp.score === 'silhouette' ? (setUp.silhouette ?? 'usual') : undefined;
  const facts = [manifest.version, key, pick(setUp, DESCRIPTION), options, [...(options.seeds ?? [])], silhouette];
  return { key: checksum(JSON.stringify(facts)), options, rows, silhouette };
}

/** The same draw, less one of the jackknife's groups of verbs. The seeds stay. */
function without(group: number, draw: Draw, { verbs }: GoldTask): Draw {
  const seeds = new Set(draw.seeds && verbsOf(draw.seeds));
  const rows = (draw.rows ?? [...verbs.keys()]).filter(
    (row) => groupOfVerb(verbs[row]) !== group || seeds.has(verbs[row]),
  );
  return { ...draw, key: checksum(`${draw.key} ${rows}`), rows };
}

interface Scheduled {
  readonly task: GoldTask;
  /** A whole method finds its own features, and has no table. */
  readonly counts?: Matrix;
  /** One for each repeat. */
  readonly runs: readonly Run[];
  /** The one run again, without the first group of verbs, without the second, and so on. */
  readonly reruns: readonly Run[];
}

/** Turns set-ups into runs. */
export class Schedule {
  readonly #draws = remembered<Draw>();

  constructor(readonly inputs: Inputs) {}

  draw(task: GoldTask, setUp: RunSetUp, repeat: number): Draw {
    const randomSeed = setUp.randomSeed + repeat;
    return this.#draws([task.key, setUp.seeds, setUp.sample, randomSeed], () => drawOf(task, setUp, randomSeed));
  }

  async of(setUp: RunSetUp): Promise<Scheduled> {
    const task = await this.inputs.task(setUp);
    if (setUp.method) task.source.reader();
    const counts = setUp.method ? undefined : await this.inputs.counts(setUp);
    const { repeats, reruns = 0, randomSeed } = setUp;
    const measurement: Measurement = measurements[setUp.score];
    return {
      task,
      counts,
      runs: Array.from({ length: repeats }, (_, i) => runOf(setUp, this.draw(task, setUp, i), randomSeed + i, counts)),
      reruns: Array.from({ length: 'exact' in measurement ? 0 : reruns }, (_, i) =>
        runOf(setUp, without(i + 1, this.draw(task, setUp, 0), task), randomSeed + i + 1, counts),
      ),
    };
  }
}
