import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { judgeLemmas } from '../../src/lemmas/judge.ts';
import { NO_JUDGEMENT, renamingOf } from '../../src/lemmas/judgement.ts';
import { evidenceOf, invented, noisyUses, repeated, uses, VERBS } from './language.ts';

const judge = (extra = [], table = []) => judgeLemmas(evidenceOf([...noisyUses(), ...extra]), table);
const reasons = ({ setAside }) => Object.fromEntries(setAside.map(({ verb, reason }) => [verb, reason]));
const [first, second] = VERBS;

test('an invented lemma is merged into the citation form that its forms come from, and nothing else changes', () => {
  const expected = VERBS.filter((_, n) => n % 4 === 0).map((verb) => ({ verb: invented(verb), into: verb.lemma }));
  const { merged, setAside } = judge();
  expect(merged).toHaveLength(expected.length);
  expect(merged).toEqual(expect.arrayContaining(expected));
  expect(setAside).toEqual([]);
});

test('a form that cannot be placed, a word that never inflects and a noun are set aside, each with its reason', () => {
  const judgement = judge([
    ...repeated(20, { form: 'quox', lemma: 'quoxar' }),
    ...repeated(20, { form: 'ayer', lemma: 'ayer', feats: 'VerbForm=Inf' }),
    ...repeated(2, { form: 'lugar', lemma: 'lugar', feats: 'VerbForm=Inf' }),
    ...repeated(60, { form: first.lemma, lemma: first.lemma, feats: 'VerbForm=Inf', object: 'lugar' }),
  ]);
  expect(reasons(judgement)).toEqual({ quoxar: 'unattested', ayer: 'uninflected', lugar: 'non-verb' });
  expect(judgement.setAside.find(({ verb }) => verb === 'quoxar')).toMatchObject({ uses: 20, forms: ['quox'] });
});

test('an irregular form joins the verb whose company it keeps, and no other that looks as like it', () => {
  const form = `${second.stem.slice(0, 2)}upo`;
  const withObjects = (nouns) =>
    [...nouns, ...nouns].map((object) => ({ form, lemma: `${form}r`, feats: 'Tense=Imp', object }));
  expect(renamingOf(judge(withObjects(second.nouns)))(`${form}r`)).toBe(second.lemma);
  expect(renamingOf(judge(withObjects(VERBS[2].nouns)))(`${form}r`)).toBe(undefined);
});

test('a phrasal verb follows its head', () => {
  const judgement = judge(repeated(3, { form: `${first.forms[3]} up`, lemma: `${invented(first)} up` }));
  expect(renamingOf(judgement)(`${invented(first)} up`)).toBe(`${first.lemma} up`);
});

test('where particles stand in front, the spellings of a particle verb meet, and the particle is no verb', () => {
  const extra = VERBS.slice(1, 9).flatMap(({ lemma, forms }) => [
    ...repeated(9, { form: `op${lemma}`, lemma: `op ${lemma}`, feats: 'VerbForm=Inf' }),
    ...repeated(9, { form: `${forms[1]} op`, lemma: `op ${lemma}` }),
    ...repeated(2, { form: `${forms[2]} op`, lemma: `${lemma} op` }),
  ]);
  const rename = renamingOf(judge([...extra, ...repeated(9, { form: 'op', lemma: 'op' })]));
  const name = `op ${second.lemma}`;
  expect([name, `${second.lemma} op`, 'op'].map(rename)).toEqual([name, name, undefined]);
});

test('right lemmas all stay, even of verbs that lack their citation form or have only that', () => {
  const odd = [
    ...repeated(40, { form: 'faut', lemma: 'falloir' }),
    ...repeated(40, { form: 'quérir', lemma: 'quérir', feats: 'VerbForm=Inf' }),
  ];
  expect(judgeLemmas(evidenceOf([...uses(), ...odd]))).toEqual(NO_JUDGEMENT);
});

test('a small corpus, and a language without inflection, keep all their verbs', () => {
  expect(judgeLemmas(evidenceOf(noisyUses().slice(0, 800)))).toEqual(NO_JUDGEMENT);
  const isolating = uses().map((use) => ({ ...use, form: use.lemma, object: VERBS[use.object.length].lemma }));
  expect(judgeLemmas(evidenceOf(isolating))).toEqual(NO_JUDGEMENT);
});

test('a table overrules what is learned, by forms or by name', () => {
  const extra = [
    ...repeated(20, { form: 'quox', lemma: 'quoxar' }),
    ...repeated(20, { form: 'ayer', lemma: 'ayer', feats: 'VerbForm=Inf' }),
  ];
  const table = [
    ['quox', second.lemma],
    ['ayer', 'ayer'],
    [first.forms[3], 'otrar'],
    [VERBS[2].lemma, VERBS[4].lemma],
    // One form in five is no reason to move a verb.
    [VERBS[3].forms[1], 'otrar'],
  ];
  const rename = renamingOf(judge(extra, table));
  expect(['quoxar', 'ayer', invented(first), VERBS[2].lemma, VERBS[3].lemma].map(rename)).toEqual([
    second.lemma,
    'ayer',
    'otrar',
    VERBS[4].lemma,
    VERBS[3].lemma,
  ]);
});

test('with any table, the order of the rows is nothing, and a verb ends where nothing further happens to it', () => {
  const evidence = evidenceOf([...noisyUses(), ...repeated(20, { form: 'quox', lemma: 'quoxar' })]);
  const word = fc.constantFrom(
    'quox',
    'quoxar',
    invented(first),
    first.forms[3],
    ...VERBS.slice(0, 4).map(({ lemma }) => lemma),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word), { maxLength: 8 }), fc.nat(), (table, seed) => {
      const judgement = judgeLemmas(evidence, table);
      const mixed = (rows) => shuffled(rows, seededRandom(seed));
      const reordered = Object.fromEntries(Object.entries(evidence).map(([name, rows]) => [name, mixed(rows)]));
      expect(judgeLemmas(reordered, mixed(table))).toEqual(judgement);
      const rename = renamingOf(judgement);
      for (const { into } of judgement.merged) expect(rename(into)).toBe(into);
    }),
    { seed: 1, numRuns: 25 },
  );
});
