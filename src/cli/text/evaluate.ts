import type { Cohesion } from '../../api/evaluate.ts';
import { counted, someOf } from '../../core/wording.ts';
import type { Evaluation } from '../../evaluate/evaluate.ts';
import { formatChance, formatScore, scoreNames, scores } from '../../evaluate/scores.ts';
import { bold, sections, table, wrap } from '../print.ts';

/** Four significant digits, and never an exponent for a large number. */
export const rounded = (value: number): string =>
  String(Math.abs(value) < 1000 ? Number(value.toPrecision(4)) : Math.round(value));

const SHOWN_VERBS = 30;

/** The scores, and how each verb that is not plainly in both files was counted. */
export function evaluationText(evaluation: Evaluation): string {
  const { verbs, confusion } = evaluation;
  const rows = scoreNames.map((name) => {
    const score = evaluation.scores[name];
    return [
      scores[name].label,
      formatScore(name, score.value),
      formatChance(name, score),
      formatScore(name, score.upperBound),
    ];
  });
  const remarks: [readonly string[], string][] = [
    [evaluation.unclassed, 'with no class, each scored as a class of its own'],
    [evaluation.inSeveralClusters, 'in several clusters, scored in the first'],
    [evaluation.seeds, 'given as seeds, left out of the scores'],
    [evaluation.onlyInClasses, 'not in the gold standard, left out of the scores'],
    [evaluation.onlyInGold, 'only in the gold standard, left out of the scores'],
  ];
  const clusters = counted(confusion.clusters.length + evaluation.unclassed.length, 'cluster');
  return sections(
    bold(
      `${counted(verbs, 'verb')} in ${clusters}, against ${counted(confusion.classes.length, 'gold class', 'gold classes')}`,
    ),
    table(['Score', 'Value', 'Chance', 'Upper bound'], rows),
    ...remarks.map(
      ([some, how]) => some.length > 0 && wrap(`${counted(some.length, 'verb')} ${how}: ${someOf(some, SHOWN_VERBS)}.`),
    ),
  );
}

export const cohesionText = ({ sumOfSquaredErrors, silhouette }: Cohesion): string =>
  [
    ...(sumOfSquaredErrors === undefined ? [] : [`Sum of squared errors: ${rounded(sumOfSquaredErrors)}`]),
    ...(silhouette === undefined ? [] : [`Mean silhouette: ${silhouette.toFixed(3)}`]),
  ].join('\n');

/** The confusion matrix in words: each cluster's prevalent class, and its other verbs with their own classes. */
export function mistakesText({ confusion: { clusters, classes, counts }, misplaced }: Evaluation): string {
  const rows = clusters.map((cluster, row) => {
    const most = Math.max(...counts[row]);
    const strays = misplaced.filter((verb) => verb.cluster === cluster);
    const list = strays.map(({ verb, gold }) => `${verb} (${gold.join('/')})`);
    return [cluster, classes[counts[row].indexOf(most)], `${most}/${most + strays.length}`, someOf(list, SHOWN_VERBS)];
  });
  return misplaced.length === 0 ? '' : table(['Cluster', 'Mostly', 'Verbs', 'Misplaced (gold class)'], rows);
}
