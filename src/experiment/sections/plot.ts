import { greatest } from '../estimate.ts';
import { drawLines, type LinePoint } from '../output/line-plot.ts';
import { labelsOf, type Plan } from '../plan.ts';
import type { Section } from '../spec/schema.ts';
import { type Drawing, type Figure, fixed, type Result } from './exhibit.ts';
import { decimalsOf, joined, resultOf, scoreLabel } from './results.ts';

export function planPlot(section: Section<'plot'>, plan: Plan): Drawing {
  const steps = plan.places(section.x);
  const xs = steps.map((step) => Number(joined(labelsOf(step))));
  if (section.x.length !== 1 || !xs.every(Number.isFinite))
    plan.refuse('is not one axis of numbers', 'Give one such as { k: { from: 2, to: 20 } }.', 'x');
  const [{ name: xLabel }] = section.x;
  const panels = plan.places(section.panels).map((panel) => ({
    title: joined(labelsOf(panel)),
    lines: plan.places(section.lines).map((line) => ({
      label: joined(labelsOf(line)),
      quantities: steps.map((step) =>
        plan.quantity([section.with, ...panel.entries, ...line.entries, ...step.entries]),
      ),
    })),
  }));

  return async (lab) => {
    const results: Result[] = [];
    const figures: Figure[] = [];
    const problems = new Set<string>();
    for (const panel of panels) {
      const lines: { label: string; points: LinePoint[] }[] = [];
      const peaks: string[] = [];
      for (const { label, quantities } of panel.lines) {
        const row = joined([panel.title, label].filter(Boolean));
        const found = await Promise.all(quantities.map((each, i) => resultOf(lab, each, { row, column: `${xs[i]}` })));
        results.push(...found);
        const points = found.flatMap(({ value, low = 0, high = 0 }, i) =>
          value === undefined ? [] : { x: xs[i], value, low, high },
        );
        if (points.length === 0) {
          problems.add(found[0].problem ?? '');
          continue;
        }
        lines.push({ label, points: points.sort((a, b) => a.x - b.x) });
        const { x, value } = greatest(points, (point) => point.value);
        const name = label || scoreLabel(quantities[0]);
        peaks.push(`${name} is highest (${fixed(value, decimalsOf(quantities[0]))}) at ${xLabel} = ${x}.`);
      }
      if (lines.length === 0) continue;
      const { publishedBest: mark } = section;
      if (mark !== undefined) peaks.push(`The dashed line is the published best, ${mark}.`);
      const yLabel = [...new Set(panel.lines.map(({ quantities }) => scoreLabel(quantities[0])))].join(', ');
      figures.push({ caption: peaks.join(' '), svg: drawLines({ title: panel.title, xLabel, yLabel, lines, mark }) });
    }
    return { figures, results, remarks: [...problems] };
  };
}
