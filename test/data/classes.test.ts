import { expect, test } from 'vitest';
import { openReaders, scoreOf, seededAccuracy } from '../../bench/tuning/measures.ts';
import { drawSeeds, thinnedTask } from '../../bench/tuning/tasks.ts';
import { meanOf } from '../../src/algebra/sums.ts';
import { seededRandom } from '../../src/core/random.ts';
import { goldVerbs } from '../../src/core/shapes.ts';
import { readClassification, readVerbList } from '../../src/io/tables/read.ts';
import { openStudy } from '../../src/study/open.ts';

// One run can be lucky by a tenth, so each figure is a mean over samples. Each floor is about a tenth under the
// built-in profiles' figure in docs/results.md, which leaves room for profiles that are counted again.
const SAMPLES = 12;
const readers = await openReaders();

async function meanScore(reader, gold, name) {
  const random = seededRandom(1);
  const values = [];
  for (let i = 0; i < SAMPLES; i++) {
    const task = thinnedTask(gold, 0.9, random);
    const study = await openStudy(reader, { verbs: task.verbs });
    values.push(scoreOf(name, study.partition({ k: task.gold.size }), task.gold));
  }
  return meanOf(values);
}

test("the default method finds Levin's 13 classes, unaided and from seeds", async () => {
  const gold = await readClassification('gold/levin-13.tsv');
  expect(await meanScore(readers.en, gold, 'adjustedRand')).toBeGreaterThan(0.4);

  const study = await openStudy(readers.en, { verbs: goldVerbs(gold) });
  const random = seededRandom(1);
  const accuracies = Array.from({ length: SAMPLES }, () => {
    const seeds = drawSeeds(gold, 5, random);
    return seededAccuracy(study.partition({ seeds, assignAll: true }), gold, seeds);
  });
  expect(meanOf(accuracies)).toBeGreaterThan(0.66);
});

test('the default method finds the classes of the German verbs outside the tuning set', async () => {
  const tuning = new Set(await readVerbList('gold/verbs-57.tsv'));
  const gold = [...(await readClassification('gold/verbs-168.tsv'))];
  const others = gold.map(([name, verbs]) => [name, verbs.filter((verb) => !tuning.has(verb))]);
  expect(await meanScore(readers.de, new Map(others), 'pairF')).toBeGreaterThan(43);
});
