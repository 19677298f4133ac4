import { auto } from '../classes/auto/method.ts';
import { keepSeeds } from '../classes/keep-seeds.ts';
import type { Classing, Task } from '../classes/task.ts';
import { schulteImWalde } from '../papers/schulte-im-walde/set-up.ts';
import { cluster, type SetUp } from '../papers/set-up.ts';
import { stevensonJoanis } from '../papers/stevenson-joanis/set-up.ts';

export interface Method {
  readonly label: string;
  readonly description: string;
  /** Its own feature space. It takes any other as well. */
  readonly space: string;
  /** `changes` alter a paper's set-up, such as its measure. */
  classify(task: Task, changes?: SetUp): Classing;
}

const paper =
  (setUp: SetUp): Method['classify'] =>
  (task, changes) => {
    // Neither paper could choose the number of classes.
    const { choiceOfK } = task.k === undefined && task.seedClasses.size === 0 ? auto(task) : { choiceOfK: undefined };
    const k = task.k ?? choiceOfK?.k ?? task.seedClasses.size;
    const seeds = task.seedClasses.size > 0 ? task.seedClasses : undefined;
    const table = task.matrix();
    const { labels, dendrogram, matrix } = cluster(table, {
      ...setUp,
      ...changes,
      ...(task.rerun && { select: 'full', repeats: 1 }),
      k,
      seeds,
      randomSeed: task.randomSeed,
    });
    const selectedFeatures = matrix.features.length < table.features.length ? matrix.features : undefined;
    return { labels: keepSeeds(labels, task), dendrogram, choiceOfK, selectedFeatures };
  };

export const methods: Readonly<Record<string, Method>> = {
  auto: {
    label: 'Verbarium',
    description: 'the default, and much the best: everything that the corpus shows of each verb',
    space: 'auto',
    classify: auto,
  },
  'stevenson-joanis': {
    label: 'Stevenson and Joanis (2003)',
    description: '220 features, Euclidean Ward; with seeds, only the features that decision trees use',
    space: 'stevenson-joanis',
    classify: paper(stevensonJoanis),
  },
  'schulte-im-walde': {
    label: 'Schulte im Walde (2003)',
    description: 'frames, PPs and selectional preferences; skew divergence, Ward, then k-means',
    space: 'frames-pp-pref',
    classify: paper(schulteImWalde),
  },
};
