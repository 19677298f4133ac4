import { describe, expect, test } from 'vitest';
import { chooseVerbs } from '../../src/classes/choose-verbs.ts';
import { verbsOf } from '../../src/core/shapes.ts';
import { openStudy } from '../../src/study/open.ts';
import { planted } from './planted.ts';

const { gold, reader } = planted([8, 8, 8, 8, 8], { both: [[0, 1], 300], rare: [[2], 3] });
const study = await openStudy(reader, { verbs: [...verbsOf(gold), 'both', 'rare', 'absent'] });
const discovery = study.classify({
  seeds: new Map([...gold].map(([name, verbs]) => [name, verbs.slice(0, 2)])),
  assignAll: true,
});
const entry = (verb, from = discovery) => from.verbs.find((each) => each.verb === verb);
const classes = new Map(discovery.classes.map(({ name, verbs }) => [name, verbs]));

test('a verb with two senses gets both classes, each with its own evidence, and no other verb gets two', () => {
  const { class: first, second, reasons } = entry('both');
  const evidence = { [first]: reasons, [second.class]: second.reasons };
  expect(evidence.A.map(({ label }) => label)).toContain('NP V NP onto-PP');
  expect(evidence.B.map(({ label }) => label)).toContain('NP V NP with-PP');
  expect(discovery.verbs.filter((each) => each.second)).toHaveLength(1);
});

test.each([2, 3])('%i classes are opposites, which gives no verb a second', async (k) => {
  const few = await openStudy(reader, { verbs: [...gold.values()].slice(0, k).flat() });
  expect(few.classify({ k }).verbs.filter(({ second }) => second)).toEqual([]);
});

test('a verb on the border of two like classes has no second', () => {
  const halves = new Map(classes).set('D', gold.get('D').slice(0, 4)).set('D too', gold.get('D').slice(4));
  const { verbs } = study.explain(halves, new Set());
  expect(verbs.filter(({ second }) => second).map(({ verb }) => verb)).toEqual(['both']);
});

test('rare and ambiguous verbs are the least sure', () => {
  const leastSure = discovery.verbs.toSorted((a, b) => a.confidence - b.confidence).slice(0, 2);
  expect(leastSure.map(({ verb }) => verb).sort()).toEqual(['both', 'rare']);
  expect(entry('rare').confidence).toBeLessThan(0.3);
});

test('a class is marked out by its own frame and heads, not by what every verb has', () => {
  const labels = discovery.classes.find(({ name }) => name === 'C').traits.map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(['NP V NP from-PP', 'from-PP', 'object: thing20']));
  expect(labels).not.toContain('subject: a person');
});

test('a listed verb that the corpus lacks is kept apart', () => {
  expect(discovery.missing.map(({ verb }) => verb)).toEqual(['absent']);
});

test('similar ranks the rest of a class first, and ends the class there', () => {
  const { ranked } = study.similar(['d0', 'd1', 'd2']);
  expect(
    ranked
      .filter(({ within }) => within)
      .map(({ verb }) => verb)
      .sort(),
  ).toEqual(gold.get('D').slice(3));
});

test('examples from different classes are said to share little, and get no class', () => {
  const { shareLittle, strays, ranked } = study.similar(['c0', 'd0', 'e0']);
  expect({ shareLittle, strays }).toEqual({ shareLittle: true, strays: [] });
  expect(ranked.filter(({ within }) => within)).toEqual([]);
});

test('one example from another class is named, and the class ends where it did', () => {
  const { shareLittle, strays, ranked } = study.similar(['d0', 'd1', 'd2', 'e0']);
  expect({ shareLittle, strays }).toEqual({ shareLittle: false, strays: ['e0'] });
  expect(ranked.flatMap(({ verb, within }) => (within ? verb : [])).sort()).toEqual(gold.get('D').slice(3));
});

test('examples that are the whole of their class draw no other verb into it', () => {
  expect(study.similar(gold.get('D')).ranked.filter(({ within }) => within)).toEqual([]);
});

test('a counter-example like the examples does not make them share little', () => {
  expect(study.similar(['d0', 'd1'], { unlike: ['d2'] }).shareLittle).toBe(false);
});

test('a counter-example pushes its like down', () => {
  const best = (unlike) => study.similar(['both'], { unlike, top: 3 }).ranked.map(({ verb }) => verb[0]);
  expect([best(['a0']), best(['b0'])]).toEqual([
    ['b', 'b', 'b'],
    ['a', 'a', 'a'],
  ]);
});

describe('corrections', () => {
  const lists = [...classes.values()];
  const none = { classes: lists, pinned: new Set<string>(), barred: [] };
  const sorted = (found) => found.map((verbs) => verbs.toSorted());

  test('with none, nothing moves', () => {
    expect(sorted(study.revise(none))).toEqual(sorted(lists));
  });

  test('a verb rejected from its class goes to the next best', () => {
    const { class: first, second } = entry('both');
    const names = [...classes.keys()];
    const revised = study.revise({ ...none, barred: names.map((name) => (name === first ? ['both'] : [])) });
    expect(revised[names.indexOf(second.class)]).toContain('both');
  });

  test('a class started from two verbs draws their like out of a mixed one', () => {
    const mixed = [...classes.get('D'), ...classes.get('E').filter((verb) => verb > 'e1')];
    const start = [['e0', 'e1'], mixed, ...[...'ABC'].map((name) => classes.get(name))];
    const [fresh] = study.revise({ ...none, classes: start, pinned: new Set(['e0', 'e1']) });
    expect(fresh.toSorted()).toEqual(gold.get('E'));
  });

  test('a verb rejected from every class stands alone', () => {
    expect(study.revise({ ...none, barred: lists.map(() => ['a3']) })[lists.length]).toEqual(['a3']);
  });
});

test('verbs are found in any spelling, and an inflected or mistyped one gets a suggestion', () => {
  const lexicon = ['fill', 'file', 'schließen', 'spray'].map((verb) => ({ verb, uses: 100 }));
  expect(chooseVerbs(lexicon, { verbs: ['SCHLIESSEN', 'filled', 'sprey', 'frobnicate'] })).toEqual({
    verbs: ['schließen'],
    missing: [{ verb: 'filled', suggestion: 'fill' }, { verb: 'sprey', suggestion: 'spray' }, { verb: 'frobnicate' }],
  });
});
