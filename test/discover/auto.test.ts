import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verbsOf } from '../../src/core/shapes.ts';
import { methods } from '../../src/study/methods.ts';
import { openStudy } from '../../src/study/open.ts';
import { asSets, planted } from './planted.ts';

const { gold, reader } = planted([8, 8, 8, 8, 8]);
const study = await openStudy(reader);
const seedsOf = (names, size) => new Map([...names].map((name) => [name, gold.get(name).slice(0, size)]));

test('it finds planted classes, and their number, and says that the choice was clear', () => {
  const { classes, choiceOfK } = study.classify({});
  expect(asSets(classes.map(({ verbs }) => verbs))).toEqual(asSets(gold.values()));
  expect(choiceOfK).toMatchObject({ k: 5, clarity: 'clear' });
  for (const { stability } of classes) expect(stability).toBeGreaterThan(0.9);
});

test('its lean toward even sizes does not break up classes that are plainly uneven', async () => {
  const wide = planted([40, 30, 30, 30, 30, 30]);
  const uneven = [40, 12, 4, 3].map((size, i) => [...wide.gold.values()][i].slice(0, size));
  const found = (await openStudy(wide.reader, { verbs: uneven.flat() })).partition({ k: 4 });
  expect(asSets(found.values())).toEqual(asSets(uneven));
});

test('classes that were forced apart are unstable', () => {
  const { classes } = study.classify({ k: 15 });
  expect(classes.reduce((sum, { stability }) => sum + stability, 0) / 15).toBeLessThan(0.85);
});

test("a verb's vector does not depend on which other rare verbs were asked about", async () => {
  const extra = { once: [[0], 1], twice: [[1], 1] };
  const ranked = async (verbs) =>
    (await openStudy(planted([8, 8, 8], extra).reader, { verbs })).similar(['once'], { top: 5 }).ranked;
  expect(await ranked(['once', 'twice'])).toEqual(await ranked(['once']));
});

describe('seeds', () => {
  test('name their classes, and the verbs that fit none of them make new ones', () => {
    const found = study.partition({ seeds: seedsOf('AB', 2) });
    expect(found.get('A')?.toSorted()).toEqual(gold.get('A'));
    expect(asSets(found.values())).toEqual(asSets(gold.values()));
  });

  test('take every verb under assignAll', () => {
    const found = study.partition({ seeds: seedsOf('AB', 2), assignAll: true });
    expect([...found.keys()]).toEqual(['A', 'B']);
    expect(verbsOf(found)).toHaveLength(40);
  });

  test('work with 2 in one class and 50 in another', async () => {
    const large = planted([60, 10, 10]);
    const seeds = new Map([
      ['A', large.gold.get('A').slice(0, 50)],
      ['B', ['b0', 'b1']],
    ]);
    expect(asSets((await openStudy(large.reader)).partition({ seeds }).values())).toEqual(asSets(large.gold.values()));
  });

  test.each([
    [{ seeds: seedsOf('ABC', 2), k: 2 }, /Choose a k from 3 to 37/],
    [{ seeds: seedsOf('AB', 2), k: 3, assignAll: true }, /just the 2 seeded classes/],
    [{ assignAll: true }, /needs classes/],
    [{ k: 41 }, /from 1 to 40/],
  ])('wishes that cannot be met together are refused: %#', (guidance, message) => {
    expect(() => study.partition(guidance)).toThrow(message);
  });
});

test.each(Object.keys(methods))(
  '%s puts each verb in one class, and each seed in its own, however odd the task',
  async (method) => {
    const tasks = fc.record({
      verbs: fc.shuffledSubarray(verbsOf(gold), { minLength: 1 }),
      seedClasses: fc.array(fc.nat(2), { maxLength: 8 }),
      extraClasses: fc.option(fc.nat(40), { nil: undefined }),
    });
    const law = async ({ verbs, seedClasses, extraClasses }) => {
      const homes = seedClasses.slice(0, verbs.length).map((home) => `seeded ${home}`);
      const seeds = new Map([...new Set(homes)].map((home) => [home, verbs.filter((_, i) => homes[i] === home)]));
      const most = seeds.size + verbs.length - homes.length;
      const k = extraClasses === undefined ? undefined : Math.max(1, Math.min(most, seeds.size + extraClasses));
      const own = await openStudy(reader, { method, verbs, setUp: { select: 'full' } });
      const discovery = own.classify({ k, seeds });

      expect(discovery.classes.flatMap((each) => each.verbs).sort()).toEqual(verbs.toSorted());
      for (const [i, home] of homes.entries())
        expect(discovery.verbs.find(({ verb }) => verb === verbs[i])).toMatchObject({ class: home, seed: true });
      if (k !== undefined && method === 'auto') expect(discovery.classes).toHaveLength(k);
      for (const { confidence } of discovery.verbs) expect(confidence >= 0 && confidence <= 1).toBe(true);
      expect(JSON.stringify(discovery)).not.toContain('null');
    };
    await fc.assert(fc.asyncProperty(tasks, law), { seed: 1, numRuns: 40 });
  },
);
