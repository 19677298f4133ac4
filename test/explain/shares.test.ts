import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairHeads, pairUp } from '../../explorer/views/side-by-side.ts';
import { inFrame } from '../../src/api/show-page.ts';
import { backgroundOf } from '../../src/classes/explain/background.ts';
import { compareUsages } from '../../src/classes/explain/contrast.ts';
import { Reasons } from '../../src/classes/explain/reasons.ts';
import { shareOf } from '../../src/classes/explain/share.ts';
import { sketchVerb } from '../../src/classes/explain/sketch.ts';
import { traitKey } from '../../src/classes/explain/traits.ts';
import { TraitTable } from '../../src/classes/explain/usage.ts';
import { views } from '../../src/classes/space/views.ts';
import { showText } from '../../src/cli/text/show.ts';
import { verbTables } from '../../src/papers/schulte-im-walde/tables.ts';
import { drawHeatMap } from '../../src/report/plots/heat-map.ts';
import { percent } from '../../src/report/wording.ts';
import { compareCorpora } from '../../src/study/compare.ts';
import { profileOf, readerOf } from '../profile/literals.ts';
import { overviewWith } from '../report/findings.ts';

const frame = (name, count) => ({ kind: 'frame', frame: name, count });
const marker = (slot, count) => ({ kind: 'marker', slot, count });
const link = (slot, word, count, tag = 'adverb') => ({ kind: 'link', slot, tag, word, count });
const head = (base, slot, word, count) => ({ kind: 'head', frame: base, slot, tag: 'noun', word, count });

function described(rowsByVerb, language = 'en') {
  const profile = profileOf(rowsByVerb, { language, words: 1000 });
  const rows = [...profile.verbs.keys()];
  const traits = new TraitTable(profile);
  const background = backgroundOf(profile, profile, rows);
  const sketches = rows.map((row) => sketchVerb(traits, row, background));
  const pages = sketches.map((sketch, row) => ({ ...sketch, tables: verbTables(profile, row), examples: [] }));
  const shown = (row, { frame } = {}) =>
    showText({ language, verbs: [frame ? inFrame(pages[row], frame, language) : pages[row]] }, { frame });
  return { profile, traits, background, sketches, shown };
}

const some = (...words) => fc.array(fc.constantFrom(...words), { maxLength: 3 });
const aUse = fc.record({
  pps: some('with', 'on'),
  adverbs: fc.subarray(['well', 'then', 'often']),
  passive: fc.boolean(),
  times: fc.integer({ min: 1, max: 40 }),
});
const aVerb = fc.record({ uses: fc.array(aUse, { minLength: 1, maxLength: 4 }), participles: fc.nat(900) });
const twoClasses = fc.tuple(...[0, 1].map(() => fc.array(aVerb, { minLength: 1, maxLength: 3 })));

/** Profiles of format 1 have no markers of repeats. */
const rowsOf = ({ uses, participles }, marksRepeats) => [
  ...uses.flatMap(({ pps, adverbs, passive, times }) => [
    frame(pps.length > 0 ? `np:${[...new Set(pps)].sort().join('+')}` : 'n', times),
    ...pps.map((pp, i) => head('np', `pp:${pp}`, `noun${i}`, times)),
    ...pps.flatMap((pp, i) => (marksRepeats && pps.indexOf(pp) < i ? marker(`repeated:pp:${pp}`, times) : [])),
    ...adverbs.map((word) => link('adverb', word, times)),
    ...(adverbs.length > 0 ? [marker('adverb', times)] : []),
    ...(passive ? [marker('passive', times)] : []),
  ]),
  ...(participles > 0 ? [marker('derived:past', participles), link('modified:past', 'look', participles, 'noun')] : []),
];

const listsOf = (sketch) => [...sketch.frames, ...sketch.prepositions, ...sketch.markers];

test('no view has a share over 100%, or one that another view does not have', async () => {
  let contrastsSeen = 0;
  const law = async ([first, second], marksRepeats) => {
    const rowsFor = (verbs) => Object.fromEntries(verbs.map((verb, i) => [`v${i}`, rowsOf(verb, marksRepeats)]));
    const { profile, traits, background, sketches, shown } = described(rowsFor([...first, ...second]));
    const classes = [first.map((_, i) => i), second.map((_, i) => first.length + i)];
    const heatMap = (members, trait) => {
      traits.usage(members);
      return traits.shares(members, [traitKey(trait)])[0];
    };

    // Compare, of two classes and of two verbs, against the heat map. A frame with PPs has no column there.
    for (const sides of [classes, classes.map(([verb]) => [verb])]) {
      const pairs = pairUp(
        sides.map((side) => side.map((row) => sketches[row])),
        listsOf,
      );
      for (const { trait, shares } of pairs.filter(({ trait }) => trait.frame !== 'np'))
        for (const side of [0, 1]) {
          expect(shares[side]).toBeLessThanOrEqual(1 + 1e-9);
          expect(percent(shares[side])).toBe(percent(heatMap(sides[side], trait)));
        }
    }

    // The verb's page and `show`.
    for (const [row, sketch] of sketches.entries()) {
      for (const trait of [...sketch.prepositions, ...sketch.markers])
        expect(shareOf(trait, sketch.uses)).toBeCloseTo(heatMap([row], trait), 9);
      const text = shown(row);
      for (const trait of sketch.prepositions)
        expect(text).toContain(`${trait.label} ${percent(heatMap([row], trait))}`);
      for (const [, figure] of text.matchAll(/([\d.]+)%/g)) expect(Number(figure)).toBeLessThanOrEqual(100);
    }

    // The class's page, a verb's reasons, `show` of two verbs, and `--compare`.
    const reasons = new Reasons(traits, background);
    const other = readerOf(profileOf(rowsFor(second), { words: 1000 }));
    const [corpora] = await compareCorpora([readerOf(profile), other], [['v0']]);
    const twoVerbs = compareUsages(traits.usage([0]), traits.usage([first.length]), () => 1, 'en');
    const contrasts = [
      [classes[0], reasons.ofClass(classes[0])],
      [[0], [...reasons.ofVerb(0, classes[0]), ...twoVerbs.first, ...corpora.first]],
      [[first.length], [...twoVerbs.second, ...corpora.second]],
    ];
    for (const [members, listed] of contrasts)
      for (const trait of listed) {
        contrastsSeen++;
        expect(Math.max(trait.share, trait.otherShare)).toBeLessThanOrEqual(1);
        expect(percent(trait.share)).toBe(percent(heatMap(members, trait)));
      }
  };
  await fc.assert(fc.asyncProperty(twoClasses, fc.boolean(), law), { seed: 1, numRuns: 60 });
  expect(contrastsSeen).toBeGreaterThan(100);
});

test('the count of a slot is that of the uses that fill it, however many fillers each has', () => {
  const law = (verb) => {
    const [{ slots, prepositions }] = described({ verb: rowsOf(verb, true) }).sketches;
    const having = (has) => verb.uses.filter(has).reduce((sum, { times }) => sum + times, 0);
    const withPp = having(({ pps }) => pps.includes('with'));
    expect(prepositions.find(({ slot }) => slot === 'pp:with')?.count ?? 0).toBe(withPp);
    expect(slots.find(({ slot }) => slot === 'pp:with')?.uses ?? 0).toBe(withPp);
    expect(slots.find(({ slot }) => slot === 'adverb')?.uses ?? 0).toBe(having(({ adverbs }) => adverbs.length > 0));
  };
  fc.assert(fc.property(aVerb, law), { seed: 1, numRuns: 50 });
});

test('a cell of the heat map is rounded as the other views round it', () => {
  const plots = { traits: [{ label: 'passive' }], shares: [[0.997]] };
  expect(drawHeatMap(overviewWith([['a', ['a']]]), plots).source).toContain('>&#62;99</text>');
  expect([0.997, 1, 0.12496].map(percent)).toEqual(['>99%', '100%', '12%']);
});

test.each([
  ['en', link('directional', 'up', 7, 'other')],
  ['en', link('adverb', 'up', 7, 'other')],
  ['de', link('adverb', 'weg', 7)],
])("in %s, a particle verb's particle is not shown as its base's adverb: %o", (language, lent) => {
  const rows = [frame('na', 9), marker('adverb', 1), link('adverb', 'gently', 1), lent];
  const { sketches, traits } = described({ scoop: rows }, language);
  expect(sketches[0].slots).toMatchObject([{ slot: 'adverb', uses: 1, heads: [{ word: 'gently' }] }]);
  expect([...traits.usage([0]).keys()].join()).not.toContain(lent.word);
});

test('counts that tell particles from adverbs keep a directional adverb', () => {
  const form = { kind: 'form', slot: 'base', word: 'gehen', count: 9 };
  const rows = [frame('n', 9), marker('adverb', 7), link('adverb', 'weg', 7), form];
  expect(described({ gehen: rows }, 'de').sketches[0].slots).toMatchObject([{ heads: [{ word: 'weg' }] }]);
});

test('the space reads a lent particle as an adverb', () => {
  const keysOf = (slot) =>
    ['syntax', 'dependents', 'adverbs'].map((name) => {
      const fit = (place) => ({ verbs: place({ kind: 'link', frame: '', slot, tag: 'other' }) });
      return views[name].of({ fit, fitWords: fit });
    });
  expect(keysOf('directional')).toEqual(keysOf('adverb'));
});

test("one verb's habit is not a trait of its class, nor what it shares with the class", () => {
  const verb = (existential) => [frame('xa', existential), frame('nad', 10_000 - existential)];
  const rest = Array.from({ length: 200 }, (_, i) => [`v${i}`, [frame('n', 100)]]);
  const { traits, background } = described({
    geben: verb(3000),
    a: verb(10),
    b: verb(10),
    ...Object.fromEntries(rest),
  });
  const reasons = new Reasons(traits, background);
  expect(reasons.ofClass([0, 1, 2]).map((trait) => trait.frame)).toEqual(['nad']);
  expect(reasons.ofVerb(0, [0, 1, 2]).map((trait) => trait.frame)).toEqual(['nad']);
  expect(reasons.ofVerb(0, [0])).toEqual([]);
});

test("Compare does not give a head to one verb because the other's short list lacks it", () => {
  const common = Array.from({ length: 30 }, (_, i) => head('na', 'object', `noun${i}`, 40 - i));
  const { sketches } = described({
    give: [frame('na', 1000), ...common],
    relate: [frame('na', 1000), head('na', 'object', 'noun15', 25), head('na', 'object', 'story', 500)],
  });
  expect(sketches[0].slots[0].heads.map(({ word }) => word)).not.toContain('noun15');
  const [{ heads }] = pairHeads(sketches.map((sketch) => [sketch]));
  expect(heads[2].map(({ trait }) => trait.word)).toEqual(['story']);
});

test.each([
  ['en', 'with', ['nap:with', 'nap:on+with', 'NP V NP with-PP', 'nap:with(creature)']],
  ['de', 'Dat.mit', ['nap:Dat.mit', 'NP V NP-acc mit+Dat', 'nap:Dat.mit(Lebewesen)']],
])('in %s, show takes a frame by each label that it prints', (language, pp, labels) => {
  const rows = [frame(`nap:${pp}`, 5), frame('nap:on', 2), frame('na', 1), head('nap', `pp:${pp}`, 'crime', 5)];
  const { shown } = described({ charge: [...rows, head('na', 'object', 'fee', 1)] }, language);
  for (const label of labels) expect(shown(0, { frame: label }), label).toMatch(/crime +5/);
  expect(shown(0, { frame: 'na.object(creature)' })).toMatch(/fee +1/);
  expect(() => shown(0, { frame: 'nap:under' })).toThrow(/no PP of the frame nap called "under"/);
});
