import { seededRandom } from '../../src/core/random.ts';
import { type Classification, goldVerbs, verbsOf } from '../../src/core/shapes.ts';
import type { ScoreName } from '../../src/evaluate/scores.ts';
import { readClassification, readVerbList } from '../../src/io/tables/read.ts';
import type { ProfileReader } from '../../src/profile/profile.ts';
import { openStudy } from '../../src/study/open.ts';
import { data } from '../shared.ts';
import { hasRightSecond, holds, type Readers, type Row, scoreOf, seededAccuracy, withError } from './measures.ts';
import { drawSeeds, thinnedTask } from './tasks.ts';

const SAMPLES = 20;

async function fullAndSampled(
  reader: ProfileReader,
  gold: Classification,
  name: ScoreName,
  method?: string,
): Promise<string> {
  const digits = name === 'pairF' ? 1 : 3;
  const run = async (verbs: readonly string[], classes: Classification): Promise<number> =>
    scoreOf(name, (await openStudy(reader, { verbs, method })).partition({ k: classes.size }), classes);
  const full = await run(goldVerbs(gold), gold);
  const random = seededRandom(1);
  const sampled: number[] = [];
  for (let i = 0; i < SAMPLES; i++) {
    const task = thinnedTask(gold, 0.9, random);
    sampled.push(await run(task.verbs, task.gold));
  }
  return `${full.toFixed(digits)}; ${withError(sampled, digits)}`;
}

async function* english(reader: ProfileReader, method?: string): AsyncIterable<Row> {
  const gold = await readClassification(data('en/gold/levin-13.tsv'));
  yield [
    'levin-13',
    'adjusted Rand: full run; 90% samples',
    await fullAndSampled(reader, gold, 'adjustedRand', method),
  ];
  const study = await openStudy(reader, { verbs: goldVerbs(gold), method });
  const random = seededRandom(1);
  const accuracies = Array.from({ length: SAMPLES }, () => {
    const seeds = drawSeeds(gold, 5, random);
    return seededAccuracy(study.partition({ seeds, assignAll: true }), gold, seeds);
  });
  yield ['levin-13', 'accuracy from 5 seeds a class, on the other verbs', withError(accuracies)];
}

async function* german(reader: ProfileReader, method?: string): AsyncIterable<Row> {
  const gold = await readClassification(data('de/gold/verbs-168.tsv'));
  yield ['verbs-168', 'PairF: full run; 90% samples', await fullAndSampled(reader, gold, 'pairF', method)];

  const tuning = new Set(await readVerbList(data('de/gold/verbs-57.tsv')));
  const unseen = [...gold].map(([name, verbs]): [string, string[]] => [
    name,
    verbs.filter((verb) => !tuning.has(verb)),
  ]);
  const others = new Map(unseen.filter(([, verbs]) => verbs.length > 0));
  const study = await openStudy(reader, { verbs: goldVerbs(gold), method });
  const discovery = study.classify({ k: gold.size });
  const { classes, verbs } = discovery;
  const found = new Map(classes.map(({ name, verbs }) => [name, verbs]));
  const name = `the ${verbsOf(others).length} outside verbs-57`;
  yield [name, 'PairF within the full run', scoreOf('pairF', found, others).toFixed(1)];
  yield [name, 'PairF on their own: full run; 90% samples', await fullAndSampled(reader, others, 'pairF', method)];

  const sensesOf = (verb: string): string[] => [...gold.keys()].filter((own) => holds(gold, own, verb));
  const [two, one] = [
    verbs.filter(({ verb }) => sensesOf(verb).length > 1),
    verbs.filter(({ verb }) => sensesOf(verb).length === 1),
  ];
  const given = two.filter(({ second }) => second);
  const right = given.filter((entry) => hasRightSecond(entry, discovery, gold));
  yield [`the ${two.length} with two classes`, 'given a second class; a right one', `${given.length}; ${right.length}`];
  yield [`the other ${one.length}`, 'given a second class', String(one.filter(({ second }) => second).length)];
}

/** The figures that are reported, and never tuned on. */
export async function* testFigures(readers: Readers, method?: string): AsyncIterable<Row> {
  yield* english(readers.en, method);
  yield* german(readers.de, method);
}
