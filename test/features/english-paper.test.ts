import { expect, test } from 'vitest';
import { Bag } from '../../src/features/counts.ts';
import { NOUN_CLASSES } from '../../src/papers/schulte-im-walde/noun-classes.ts';
import { namesOfPeople } from '../../src/papers/stevenson-joanis/people.ts';
import { overlap } from '../../src/papers/stevenson-joanis/slots.ts';
import { loadNounClasses } from '../../src/study/resources.ts';
import { spaces } from '../../src/study/spaces.ts';
import { profileOf, readerOf } from '../profile/literals.ts';

const head = (frame, slot, word, count, tag = 'noun') => ({ kind: 'head', frame, slot, word, count, tag });
const profile = profileOf({
  melt: [
    { kind: 'frame', frame: 'n', count: 6 },
    { kind: 'frame', frame: 'nap:amid', count: 4 },
    head('n', 'subject', 'butter', 6),
    head('nap', 'subject', 'she', 1, 'personal'),
    head('nap', 'subject', 'ann', 1, 'name'),
    head('nap', 'object', 'butter', 2),
    head('nap', 'object', 'ice', 2),
    head('nap', 'pp:amid', 'flame', 4),
    { kind: 'marker', slot: 'passive', count: 2 },
    { kind: 'marker', slot: 'VBN', count: 3 },
    { kind: 'marker', slot: 'derived:past', count: 30 },
  ],
  say: [head('nq', 'subject', 'ann', 5, 'name'), head('nq', 'subject', 'rome', 1, 'name')],
});
const firstRow = ({ features, values }) => Object.fromEntries(features.map((name, i) => [name, values[i]]));

test("the features come in the paper's numbers, whatever the verbs", () => {
  const { features } = spaces['stevenson-joanis'].build(profile, {});
  const groups = new Bag();
  for (const name of new Set(features)) groups.add(name.split(':')[0], 1);
  expect(Object.fromEntries(groups)).toEqual({ slot: 76, overlap: 40, empty: 4, form: 24, animacy: 76 });
  expect(spaces['stevenson-joanis'].build(profileOf({}), {}).features).toEqual(features);
});

test('slots and forms are shares of the uses, and animacy a share of the slot', async () => {
  const people = await namesOfPeople(readerOf(profile));
  expect([...people]).toEqual(['ann']);
  expect(firstRow(spaces['stevenson-joanis'].build(profile, { people }))).toMatchObject({
    'slot:subject': 0.8,
    'slot:intransitive subject': 0.6,
    'slot:pp:amid/amidst': 0.4,
    'overlap:intransitive subject~object': 0.6,
    'form:passive': 0.2,
    'form:derived:past': 0.75,
    'animacy:subject': 0.25,
    'animacy:transitive subject': 1,
    'animacy:pp:with': 0,
  });
});

test("the overlap of Merlo and Stevenson's example is 3/5, and pruned heads are never shared", () => {
  const bag = (counts) => new Bag(Object.entries(counts));
  expect(overlap(bag({ a: 3, b: 1 }), bag({ a: 1 }))).toBe(3 / 5);
  expect(overlap(bag({ '': 3 }), bag({ '': 1 }))).toBe(0);
});

test("Merlo and Stevenson's five", () => {
  expect(firstRow(spaces['merlo-stevenson'].build(profile, {}))).toEqual({
    transitivity: 0.4,
    causativity: 6 / 11,
    animacy: 1 / 8,
    passive: 0.2,
    'past participle': 0.3,
  });
});

test.each([
  ['en', 'woman', 'Lebewesen'],
  ['en', 'soup', 'Nahrung'],
  ['en', 'wagon', 'Sache'],
  ['de', 'lehrer', 'Lebewesen'],
  ['de', 'sauerampfersuppe', 'Nahrung'],
])('the built-in %s noun classes know %s', async (language, noun, expected) => {
  const nounClasses = await loadNounClasses(language);
  expect(nounClasses(noun, 'noun').map((index) => NOUN_CLASSES[index])).toContain(expected);
});
