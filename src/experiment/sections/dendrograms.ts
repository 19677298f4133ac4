import { hierarchy } from '../../cluster/hierarchy.ts';
import { counted } from '../../core/wording.ts';
import { submatrix } from '../../features/columns.ts';
import { labelsIn } from '../../papers/cases.ts';
import { drawDendrogram } from '../../report/plots/dendrogram.ts';
import type { Lab } from '../lab.ts';
import { labelsOf, type Plan } from '../plan.ts';
import { clusterCount } from '../runs/schedule.ts';
import type { Section } from '../spec/schema.ts';
import type { RunSetUp } from '../spec/set-up.ts';
import type { Drawing, Figure, Result } from './exhibit.ts';
import { cellOf, decimalsOf, joined, resultOf, scoreLabel } from './results.ts';

const WIDTH = 480;

async function figureOf(lab: Lab, setUp: RunSetUp, result: Result): Promise<Figure> {
  const [{ gold }, { selected }] = await Promise.all([lab.inputs.task(setUp), lab.outcome(setUp)]);
  const whole = await lab.values(setUp);
  const matrix = submatrix(whole, { columns: selected?.map((name) => whole.features.indexOf(name)) });
  const { verbs, features } = matrix;
  const classes = Array.from(labelsIn(gold, verbs), (label) => (label < 0 ? gold.size : label));
  const dendrogram = hierarchy(matrix, setUp);
  const { text, published } = cellOf(result, decimalsOf({ setUp }));
  const score = `${scoreLabel({ setUp })} ${text}${published ? ` (published: ${published})` : ''}`;
  return {
    caption: `${result.row && `${result.row}: `}${counted(features.length, 'feature')}. ${score}.`,
    svg: drawDendrogram({ dendrogram, verbs, classes, cut: clusterCount(setUp, gold), width: WIDTH }),
  };
}

export function planDendrograms(section: Section<'dendrograms'>, plan: Plan): Drawing {
  const panels = plan.places(section.panels);
  plan.checkPublished(section.published, panels);
  const setUps = panels.map(({ entries }) => plan.setUp([section.with, ...entries], { run: true }));
  if (setUps.some(({ linkage, sample }) => linkage === undefined || sample !== undefined))
    plan.refuse('has a set-up with no one hierarchy of its verbs', 'Set "algorithm: hierarchy", and no "sample".');

  return async (lab) => {
    const results = await Promise.all(
      setUps.map((setUp, i) => {
        const published = section.published?.[i] ?? undefined;
        return resultOf(lab, { setUp }, { row: joined(labelsOf(panels[i])), column: '', published });
      }),
    );
    const figures = await Promise.all(setUps.map((setUp, i) => figureOf(lab, setUp, results[i])));
    return { figures, results, remarks: ['Verbs of one gold class have the same symbol. The dashed line is the cut.'] };
  };
}
