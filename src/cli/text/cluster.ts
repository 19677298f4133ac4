import type { ClusterReport } from '../../api/cluster-report.ts';
import { counted } from '../../core/wording.ts';
import { formatScore, scoreNames, scores } from '../../evaluate/scores.ts';
import { bold, dim, sections, table, wrap } from '../print.ts';
import { cohesionText, evaluationText, rounded } from './evaluate.ts';

const classText = ({ name, verbs, features }: ClusterReport['classes'][number]): string =>
  [
    bold(`Class ${name} (${counted(verbs.length, 'verb')})`),
    wrap(verbs.join(', '), 2),
    ...(features.length > 0
      ? [dim(wrap(features.map(({ feature, mean }) => `${feature} ${rounded(mean)}`).join(', '), 2))]
      : []),
  ].join('\n');

function neighboursText({ neighbours, mutualNeighbours = [] }: ClusterReport): string | undefined {
  const rows = neighbours?.map(({ verb, nearest }) => [
    verb,
    nearest.map((near) => `${near.verb} ${rounded(near.distance)}`).join(', '),
  ]);
  const pairs = mutualNeighbours.map((pair) => pair.join(' – ')).join(', ');
  return (
    rows &&
    sections(table(['Verb', 'Nearest verbs and their distances'], rows), wrap(`Mutually nearest: ${pairs || 'none'}.`))
  );
}

function startsText({ startScores, runScores }: ClusterReport): string | undefined {
  if (!startScores) return;
  const rows = scoreNames.map((name) => {
    const runs = runScores ? [runScores[name].best, runScores[name].mean, runScores[name].worst] : [];
    return [scores[name].label, ...[startScores[name], ...runs].map((value) => formatScore(name, value))];
  });
  return table(['Score', 'Before k-means', ...(runScores ? ['Best start', 'Mean', 'Worst'] : [])], rows);
}

export function clusterText(report: ClusterReport): string {
  const { selectedFeatures: features, crossValidatedAccuracy: accuracy } = report;
  return sections(
    ...report.classes.map(classText),
    features && wrap(`${counted(features.length, 'feature')} selected: ${features.join(', ')}.`),
    neighboursText(report),
    cohesionText(report),
    accuracy !== undefined && `Cross-validated accuracy: ${accuracy.toFixed(3)}`,
    report.evaluation && evaluationText(report.evaluation),
    startsText(report),
    report.usedOracle && wrap('This set-up learned from the right answers (--oracle), so it is no discovery.'),
  );
}
