import { classesOf, membersOf } from '../../cluster/labels.ts';
import { predominantFeatures } from '../../cluster/predominant.ts';
import { type Classification, verbsOf } from '../../core/shapes.ts';
import { score } from '../../evaluate/evaluate.ts';
import { formatScore } from '../../evaluate/scores.ts';
import { verbKey } from '../../features/columns.ts';
import type { Plan } from '../plan.ts';
import type { Section } from '../spec/schema.ts';
import { onlyClasses } from '../tasks.ts';
import { type Drawing, fixed } from './exhibit.ts';

const keyOf = (verbs: readonly string[]): string => verbs.map(verbKey).sort().join();

function agreement(found: Classification, published: Classification): string {
  const ours = new Set([...found.values()].map(keyOf));
  const same = [...published.values()].filter((verbs) => ours.has(keyOf(verbs))).length;
  const rand = formatScore('adjustedRand', score(found, published).adjustedRand);
  return `${same} of the ${published.size} published clusters come out verb for verb. The adjusted Rand index between the two clusterings is ${rand}.`;
}

/** The published cluster that shares most with some verbs. */
function counterpart(verbs: readonly string[], published: Classification): string {
  const own = new Set(verbs.map(verbKey));
  const similarity = (others: readonly string[]): number =>
    others.filter((verb) => own.has(verbKey(verb))).length / (own.size + others.length);
  const [[name, closest]] = [...published].sort(([, a], [, b]) => similarity(b) - similarity(a));
  return `(${name}) ${keyOf(closest) === keyOf(verbs) ? 'the same' : closest.join(', ')}`;
}

/** A run's clusters, with their verbs' gold classes and their predominant features, as the thesis prints them. */
export function planClustering(section: Section<'clustering'>, plan: Plan): Drawing {
  const setUp = plan.setUp([section.with, { score: 'pairF', show: 'result', repeats: 1, reruns: 0 }], { run: true });
  if (section.published) plan.classFiles.add(section.published);

  return async (lab) => {
    const [{ verbs, gold }, outcome] = await Promise.all([lab.inputs.task(setUp), lab.outcome(setUp)]);
    const labels = Int32Array.from(outcome.labels);
    const values = setUp.method ? undefined : await lab.values(setUp);
    const features = values && predominantFeatures(values, labels, section.top ?? 4);
    const published = section.published ? await lab.inputs.classes(section.published) : undefined;
    const wanted = setUp.scoreClasses && verbsOf(onlyClasses(gold, setUp.scoreClasses));
    const withClasses = (verb: string): string => {
      const names = [...gold].flatMap(([name, members]) => (members.includes(verb) ? name : []));
      return names.length > 0 ? `${verb} [${names.join('/')}]` : verb;
    };

    const rows = membersOf(labels).flatMap((rows, label) => {
      const members = rows.map((row) => verbs[row]);
      if (!members.some((verb) => wanted?.includes(verb) ?? true)) return [];
      const texts = [
        members.map(withClasses).join(', '),
        features?.[label].map(({ feature, mean }) => `${feature} ${fixed(mean, 2)}`).join(', '),
        published && counterpart(members, published),
      ];
      return { labels: [`${label + 1}`], cells: texts.flatMap((text) => (text === undefined ? [] : { text })) };
    });
    const columns = ['Verbs [gold class]', features && 'Largest mean values', published && 'Closest published cluster'];
    const [pairF] = await lab.estimate({ setUp });
    return {
      sheet: { headings: ['cluster'], columns: columns.flatMap((title) => (title ? [[title]] : [])), rows },
      remarks: [
        wanted ? '' : `PairF is ${formatScore('pairF', pairF)}.`,
        published ? agreement(classesOf(verbs, labels), published) : '',
      ],
    };
  };
}
