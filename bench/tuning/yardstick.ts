import { meanOf } from '../../src/algebra/sums.ts';
import { seededRandom } from '../../src/core/random.ts';
import { goldVerbs } from '../../src/core/shapes.ts';
import type { ProfileReader } from '../../src/profile/profile.ts';
import { openStudy } from '../../src/study/open.ts';
import { classEnds } from './class-ends.ts';
import {
  accuracyByQuarter,
  averagePrecision,
  holds,
  type Readers,
  type Row,
  scoreOf,
  seededAccuracy,
  withError,
} from './measures.ts';
import { type Pool, tuningPools } from './pools.ts';
import { secondClasses } from './senses.ts';
import { drawSeeds, drawTask, thinnedTask } from './tasks.ts';

const SEEDS = 5;
const SAMPLES = 20;

type Run = Record<'trueK' | 'chosenK' | 'seeded' | 'precision' | 'recall', number> & { quarters: number[] };

async function* drawnTasks(
  { name, classes }: Pool,
  reader: ProfileReader,
  tasks: number,
  method?: string,
): AsyncIterable<Row> {
  const random = seededRandom(1);
  const runs: Run[] = [];
  for (let i = 0; i < tasks; i++) {
    const { verbs, gold } = drawTask(classes, random);
    const study = await openStudy(reader, { verbs, method });
    const seeds = drawSeeds(gold, SEEDS, random);
    const half = new Map([...seeds].filter((_, place) => place % 2 === 0));
    const open = study.partition({ seeds: half });
    const joined = [...half.keys()].flatMap((own) =>
      (open.get(own) ?? []).filter((verb) => !holds(half, own, verb)).map((verb) => Number(holds(gold, own, verb))),
    );
    runs.push({
      trueK: scoreOf('adjustedRand', study.partition({ k: gold.size }), gold),
      chosenK: scoreOf('adjustedRand', study.partition({}), gold),
      seeded: seededAccuracy(study.partition({ seeds, assignAll: true }), gold, seeds),
      quarters: accuracyByQuarter(study.classify({ seeds, assignAll: true }), gold),
      precision: joined.length > 0 ? meanOf(joined) : 0,
      recall: seededAccuracy(open, new Map([...gold].filter(([own]) => half.has(own))), half),
    });
  }
  const [trueK, chosenK] = [runs.map((run) => run.trueK), runs.map((run) => run.chosenK)];
  yield [name, 'adjusted Rand, true k', withError(trueK)];
  yield [
    name,
    'adjusted Rand, k chosen',
    `${withError(chosenK)} (${Math.round((100 * meanOf(chosenK)) / meanOf(trueK))}%)`,
  ];
  yield [name, 'seeded accuracy', withError(runs.map((run) => run.seeded))];
  yield [
    name,
    'the same by quarter of confidence',
    [0, 1, 2, 3].map((i) => meanOf(runs.map((run) => run.quarters[i])).toFixed(2)).join(', '),
  ];
  yield [
    name,
    'half the classes seeded: precision; recall',
    `${withError(runs.map((run) => run.precision))}; ${withError(runs.map((run) => run.recall))}`,
  ];
}

async function* wholePool(pool: Pool, reader: ProfileReader, method?: string): AsyncIterable<Row> {
  const { name, classes } = pool;
  const verbs = goldVerbs(classes);
  const study = await openStudy(reader, { verbs, method });
  const found = study.partition({ k: classes.size });
  yield [
    name,
    `all ${verbs.length} verbs, k = ${classes.size}: adjusted Rand; PairF`,
    `${scoreOf('adjustedRand', found, classes).toFixed(3)}; ${scoreOf('pairF', found, classes).toFixed(1)}`,
  ];

  // One run can be lucky by 0.03.
  const sampled: number[] = [];
  for (let i = 0; i < SAMPLES; i++) {
    const { verbs: drawn, gold } = thinnedTask(classes, 0.9, seededRandom(i));
    const sample = await openStudy(reader, { verbs: drawn, method });
    sampled.push(scoreOf('adjustedRand', sample.partition({ k: gold.size }), gold));
  }
  yield [name, 'adjusted Rand of 90% samples', withError(sampled)];

  const random = seededRandom(2);
  const precisions = Array.from({ length: 5 }, () =>
    [...drawSeeds(classes, SEEDS, random)].map(([own, seeds]) => averagePrecision(study, classes, own, seeds)),
  );
  yield [name, 'similar: mean average precision', withError(precisions.map(meanOf))];
  yield* classEnds(pool, study);

  const lexicon = (await openStudy(reader, { seeds: verbs, method })).partition({});
  yield [
    name,
    `within the whole lexicon (${lexicon.size} classes): PairF`,
    scoreOf('pairF', lexicon, classes).toFixed(1),
  ];
}

/** The figures by which ideas are chosen. Each ± is a standard error over the tasks. */
export async function* tuningFigures(readers: Readers, tasks: number, method?: string): AsyncIterable<Row> {
  for (const pool of await tuningPools(readers.en.lexicon)) {
    yield* wholePool(pool, readers[pool.language], method);
    yield* drawnTasks(pool, readers[pool.language], tasks, method);
    yield* secondClasses(pool, readers[pool.language], tasks, method);
  }
}
