import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { framesOf } from '../../src/grammar/frames.ts';
import { describeVerbs } from '../../src/papers/schulte-im-walde/descriptions.ts';
import { readNounLexicon, writeNounLexicon } from '../../src/papers/schulte-im-walde/noun-classes.ts';
import { subcategorisationOfTables } from '../../src/papers/schulte-im-walde/subcategorisation.ts';
import { verbTables } from '../../src/papers/schulte-im-walde/tables.ts';
import { spaces } from '../../src/study/spaces.ts';
import { profileOf } from '../profile/literals.ts';

const nounClasses = readNounLexicon(
  writeNounLexicon(
    new Map([
      ['kaffee', ['Nahrung', 'Situation']],
      ['wasser', ['Substanz']],
      ['tasse', ['Sache']],
    ]),
  ),
);
const head = (frame, slot, word, count, tag = 'noun') => ({ kind: 'head', frame, slot, word, count, tag });
const rows = [
  { kind: 'frame', frame: 'na', count: 60 },
  { kind: 'frame', frame: 'n', count: 20 },
  { kind: 'frame', frame: 'np:Dat.aus', count: 10 },
  { kind: 'frame', frame: 'np:Dat.aus+Dat.in', count: 4 },
  { kind: 'frame', frame: 'np:Gen.trotz', count: 6 },
  head('na', 'subject', 'er', 30, 'personal'),
  head('na', 'object', 'kaffee', 10),
  head('na', 'object', 'mineralwasser', 10),
  head('na', 'object', 'xyz', 5),
  head('np', 'pp:Dat.aus', 'tasse', 3),
];
const profile = profileOf({ trinken: rows }, { language: 'de' });

const build = (space, options = {}) => spaces[space].build(profile, { nounClasses }, options);
const nonZero = ({ features, values }) =>
  Object.fromEntries(features.flatMap((name, i) => (values[i] ? [[name, Number(values[i].toFixed(3))]] : [])));

test('the descriptions have 38 frames, 30 PPs in five of them, and 105 preferences', () => {
  const sizes = [
    build('frames'),
    build('frames-pp'),
    build('frames-pp', { ppMode: 'add' }),
    build('frames-pp-pref', { ppMode: 'substitute', preferenceMode: 'substitute' }),
    build('frames-pp-pref'),
  ].map(({ features }) => features.length);
  expect(sizes).toEqual([38, 33 + 150, 38 + 150, 28 + 150 + 105, 38 + 150 + 105]);
});

test("a frame's frequency is spread over the chosen PPs, and a clause with two PPs gives each a half", () => {
  expect(nonZero(build('frames-pp'))).toEqual({ n: 20, na: 60, 'np:Dat.aus': 17.143, 'np:Dat.in': 2.857 });
  expect(nonZero(build('frames-pp', { pps: 'all' }))).toMatchObject({ 'np:Dat.aus': 12, 'np:Gen.trotz': 6 });
});

test('a noun is split over its senses, a compound counts as its last part, and totals stay the uses', () => {
  const matrix = build('frames-pp-pref');
  expect(nonZero(matrix)).toMatchObject({
    na: 60,
    'na.subject(Lebewesen)': 60,
    'na.object(Nahrung)': 15,
    'na.object(Situation)': 15,
    'na.object(Substanz)': 30,
  });
  expect([...matrix.totals]).toEqual([100]);
});

test('combinations multiply the slots, as Table 5.10 does', () => {
  const matrix = build('frames-pp-pref', { slots: ['na'], combinations: true });
  expect(matrix.features.filter((name) => name.startsWith('na('))).toHaveLength(15 ** 2);
  expect(nonZero(matrix)).toMatchObject({ 'na(Lebewesen:Nahrung)': 15, 'na(Lebewesen:Substanz)': 30 });
});

test('noun classes merge into three or two', () => {
  expect(nonZero(build('frames-pp-pref', { nounClasses: 3 }))).toMatchObject({
    'na.object(Sache)': 45,
    'na.object(Abstraktum)': 15,
  });
  expect(nonZero(build('frames-pp-pref', { nounClasses: 2 }))).toMatchObject({ 'na.object(Objekt)': 60 });
});

test('the noun of a PP is a slot too', () => {
  expect(nonZero(build('frames-pp-pref', { slots: ['all'] }))).toMatchObject({ 'np:Dat.aus(Sache)': 17.143 });
});

test('a deleted group of frames takes its refinements and its uses with it', () => {
  const matrix = build('frames-pp-pref', { withoutFrames: ['*p*', 'nd'] });
  expect(matrix.features.filter((name) => /^(n|na|nd|x)p|^nd($|\.)/.test(name))).toEqual([]);
  expect(matrix.features).toContain('nad');
  expect([...matrix.totals]).toEqual([80]);
});

test('an unknown slot or frame is refused by name', () => {
  expect(() => build('frames-pp-pref', { slots: ['na.objet'] })).toThrow('Did you mean "na.object"?');
  expect(() => build('frames', { withoutFrames: ['ns-das'] })).toThrow('"ns-das"');
});

test('a language without noun classes is described by frames and PPs, with a warning', () => {
  const warn = vi.fn();
  const french = profileOf({ boire: [{ kind: 'frame', frame: 'np:à', count: 2 }] }, { language: 'fr' });
  expect(nonZero(spaces['frames-pp-pref'].build(french, {}, { warn }))).toEqual({ np: 2, 'np:à': 2 });
  expect(warn).toHaveBeenCalledOnce();
});

test('substituting PPs never changes what a row sums to', () => {
  const frame = fc.oneof(
    fc.constantFrom(...framesOf('de').filter((name) => !name.includes('p'))),
    fc.constantFrom('np:Dat.in', 'nap:Akk.auf+Dat.mit', 'xp:Gen.trotz'),
  );
  const counts = fc.array(fc.record({ kind: fc.constant('frame'), frame, count: fc.integer({ min: 1, max: 99 }) }));
  fc.assert(
    fc.property(counts, (verb) => {
      const { values, totals } = spaces['frames-pp'].build(profileOf({ verb }, { language: 'de' }), {});
      expect(values.reduce((sum, value) => sum + value, 0)).toBeCloseTo(totals[0], 6);
    }),
    { seed: 1 },
  );
});

test('frequency tables give the same descriptions', () => {
  const table = (features, values) => ({ verbs: ['reden'], features, values: Float64Array.from(values) });
  const verbs = subcategorisationOfTables(table(['np', 'ns-daß'], [8, 2]), table(['np:Dat.mit', 'np:Dat.von'], [3, 1]));
  expect(nonZero(describeVerbs(verbs, 'de', { ppMode: 'add' }))).toEqual({
    np: 8,
    'ns-dass': 2,
    'np:Dat.mit': 3,
    'np:Dat.von': 1,
  });
});

test('a count that needs no rescaling stays exact', () => {
  const table = { verbs: ['reden'], features: ['np:Dat.mit', 'np:Dat.von'], values: Float64Array.of(1, 48) };
  expect(describeVerbs(subcategorisationOfTables(table), 'de', { ppMode: 'substitute' }).values).toContain(1);
});

test("a verb's tables rank its frames, PPs, heads and noun classes", () => {
  const { frames, withPreferences } = verbTables(profile, 0, nounClasses);
  expect(frames.map(({ name, probability }) => `${name} ${probability}`)).toEqual(['na 0.6', 'n 0.2', 'np 0.2']);
  expect(frames[2].pps[0]).toEqual({ name: 'Dat.aus', frequency: 12, probability: 0.12 });
  expect(frames[0].slots[1].heads[0]).toEqual({ name: 'kaffee', frequency: 10, probability: 0.4 });
  expect(frames[0].slots[1].nounClasses[0]).toEqual({ name: 'Substanz', frequency: 10, probability: 0.5 });
  expect(withPreferences[0]).toEqual({ name: 'na.subject(Lebewesen)', frequency: 60, probability: 0.6 });
});
