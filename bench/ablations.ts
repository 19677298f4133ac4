// What each part of the default method's space adds on the tuning tasks. Arguments: an English and a German profile.

import { type Dense, pickRows } from '../src/algebra/dense.ts';
import { meanOf } from '../src/algebra/sums.ts';
import { auto } from '../src/classes/auto/method.ts';
import { guided } from '../src/classes/guidance.ts';
import { learnedVerbs } from '../src/classes/lexicon.ts';
import { adjustments } from '../src/classes/space/adjustments.ts';
import { LexiconCounts } from '../src/classes/space/evidence.ts';
import { spaceFrom } from '../src/classes/space/space.ts';
import { thinned } from '../src/classes/space/thin.ts';
import { views } from '../src/classes/space/views.ts';
import { classesOf } from '../src/cluster/labels.ts';
import { once } from '../src/core/once.ts';
import { seededRandom } from '../src/core/random.ts';
import { type Classification, verbsOf } from '../src/core/shapes.ts';
import { centredUnitRows, matrixOfVectors } from '../src/features/vectors.ts';
import { verbFinder } from '../src/profile/pick.ts';
import { openReaders, scoreOf, seededAccuracy, withError } from './tuning/measures.ts';
import { tuningPools } from './tuning/pools.ts';
import { drawSeeds, drawTask } from './tuning/tasks.ts';

const TASKS = 25;

const readers = await openReaders(process.argv[2], process.argv[3]);
const pools = await tuningPools(readers.en.lexicon);

/** For one language: the adjusted Rand and seeded accuracy of each task, in a space without one part. */
async function scorer(language: string): Promise<(left: string) => number[][][]> {
  const own = pools.filter((pool) => pool.language === language);
  const learned = learnedVerbs(readers[language].lexicon);
  const profile = thinned(
    await readers[language].counts([...learned, ...own.flatMap(({ classes }) => verbsOf(classes))]),
  );
  const evidence = new LexiconCounts(profile, learned.length);
  const seen = Object.entries(views).map(([name, view]) => ({ name, ...view, of: once(() => view.of(evidence)) }));
  const find = verbFinder(profile.verbs);

  const scores = (space: Dense, classes: Classification, task: number): number[] => {
    const random = seededRandom(task);
    const { verbs: listed, gold } = drawTask(classes, random);
    const verbs = find(listed).map((row) => profile.verbs[row]);
    const vectors = centredUnitRows(pickRows(space, find(listed)));
    const run = (seeds?: Classification): Int32Array =>
      auto({
        verbs,
        vectors,
        matrix: () => matrixOfVectors(verbs, vectors),
        randomSeed: 1,
        ...guided(verbs, { k: gold.size, seeds }),
      }).labels;
    const seeds = drawSeeds(gold, 5, random);
    const seeded = run(seeds);
    const named = new Map(
      [...seeds.keys()].map((name, label) => [name, verbs.filter((_, verb) => seeded[verb] === label)]),
    );
    return [scoreOf('adjustedRand', classesOf(verbs, run()), gold), seededAccuracy(named, gold, seeds)];
  };
  return (left) => {
    const steps = Object.entries(adjustments).flatMap(([name, step]) => (name === left ? [] : step));
    const space = spaceFrom(
      evidence,
      seen.filter(({ name }) => name !== left),
      steps,
    );
    return own.map(({ classes }) => Array.from({ length: TASKS }, (_, task) => scores(space, classes, task)));
  };
}

const scorers = [await scorer('en'), await scorer('de')];
const without = (left: string): number[][] => scorers.flatMap((scores) => scores(left)).flat();
const whole = without('');
console.log('| Part | Adjusted Rand | Seeded accuracy |\n|---|---|---|');
console.log(`| All | ${[0, 1].map((score) => meanOf(whole.map((task) => task[score])).toFixed(3)).join(' | ')} |`);
for (const part of [...Object.keys(views), ...Object.keys(adjustments)]) {
  const rest = without(part);
  console.log(
    `| ${part} | ${[0, 1].map((score) => withError(whole.map((task, i) => task[score] - rest[i][score]))).join(' | ')} |`,
  );
}
