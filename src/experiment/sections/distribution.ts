import { rowOf } from '../../core/shapes.ts';
import { foldWord } from '../../core/spelling.ts';
import { withoutFeatures } from '../../features/columns.ts';
import { valueKinds } from '../../features/values.ts';
import { slotName } from '../../papers/schulte-im-walde/subcategorisation.ts';
import { type Line, verbTables } from '../../papers/schulte-im-walde/tables.ts';
import { isPruned } from '../../profile/info.ts';
import { loadNounClasses } from '../../study/resources.ts';
import type { Lab } from '../lab.ts';
import type { Plan } from '../plan.ts';
import type { Section } from '../spec/schema.ts';
import type { RunSetUp } from '../spec/set-up.ts';
import { type Drawing, numberCell } from './exhibit.ts';
import { rowOfVerb } from './lists.ts';

type Distribution = Section<'distribution'>;

async function featureLines(lab: Lab, setUp: RunSetUp, { verb, only }: Distribution): Promise<Line[]> {
  const [counts, shares] = await Promise.all(
    (['freq', 'prob'] as const).map((values) => lab.values({ ...setUp, values, measure: 'euclidean' }, verb)),
  );
  const row = rowOfVerb(counts.verbs, verb);
  const others = new Set(only && withoutFeatures(counts, only).features);
  return counts.features
    .map((name, f) => ({ name, frequency: rowOf(counts, row)[f], probability: rowOf(shares, row)[f] }))
    .filter(({ name }) => !others.has(name))
    .sort((a, b) => b.frequency - a.frequency);
}

async function slotLines(
  lab: Lab,
  setUp: RunSetUp,
  { verb, heads, nounClasses }: Distribution,
): Promise<readonly Line[]> {
  const reader = (await lab.inputs.source(setUp)).reader();
  const profile = await reader.counts([verb]);
  const { frames } = verbTables(profile, rowOfVerb(profile.verbs, verb), await loadNounClasses(reader.info.language));
  const [slot] = frames.flatMap(({ name, slots }) =>
    slots.filter(({ slot }) => slotName(name, slot) === (heads ?? nounClasses)),
  );
  return (heads ? slot?.heads : slot?.nounClasses) ?? [];
}

/** One verb's features, or the heads or noun classes of one of its slots: the commonest, and any that were published. */
export function planDistribution(section: Distribution, plan: Plan): Drawing {
  const { only, heads, nounClasses, top = 20 } = section;
  if ([only, heads, nounClasses].filter(Boolean).length > 1)
    plan.refuse('asks for two distributions', 'Give at most one of "only", "heads" and "nounClasses".');
  const setUp = plan.setUp([section.with], { run: false });
  const ofSlot = heads !== undefined || nounClasses !== undefined;
  const published = Object.entries(section.published ?? {});

  return async (lab) => {
    const lines = await (ofSlot ? slotLines : featureLines)(lab, setUp, section);
    const theirs = new Map(published.map(([name, figures]) => [foldWord(name), { name, figures }]));
    const ours = new Set(lines.map(({ name }) => foldWord(name)));
    const shown = [
      ...lines.filter(({ name, frequency }, rank) => (rank < top && frequency > 0) || theirs.has(foldWord(name))),
      ...published.flatMap(([name]) => (ours.has(foldWord(name)) ? [] : { name, frequency: 0, probability: 0 })),
    ];
    const columns = [['Frequency'], ['Probability'], ['Binary']].slice(0, ofSlot ? 2 : 3);
    const rows = shown.map(({ name: own, frequency, probability }) => {
      const { name = own, figures = [] } = theirs.get(foldWord(own)) ?? {};
      const cells = [
        numberCell(frequency, 2, figures[0]),
        numberCell(probability, 3, figures[1]),
        numberCell(valueKinds.bin.of(probability, 1), 0, figures[2]),
      ];
      // A profile's heads are in lower case, and published ones need not be.
      return { labels: [heads ? name.toLowerCase() : name], cells: cells.slice(0, columns.length) };
    });
    const lacksWords = ofSlot && isPruned((await lab.inputs.source(setUp)).reader().info);
    return {
      sheet: { headings: [heads ?? nounClasses ?? 'feature'], columns, rows },
      remarks: lacksWords ? ['The profile is pruned, so a noun that is rare in this slot counts as 0.'] : [],
    };
  };
}
