import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UPOS_TAGS } from '../../src/corpus/sentence.ts';
import { describeFrame, describeMarker, describeSlot } from '../../src/grammar/describe.ts';
import { framesOf, splitFrame } from '../../src/grammar/frames.ts';
import { guessLanguage } from '../../src/language/guess.ts';
import { factsOf, listFacts, usesOf } from './trees.ts';

// biome-ignore format: a table
test.each([
  ['an adposition marks a PP, and a clitic a reflexive',
    'Il/PRON/3/nsubj se/PRON/3/expl:pv souvient=souvenir/VERB/0/root/fin de/ADP/5/case Paris/PROPN/3/obl:arg',
    ['souvenir npr:de subject=il pp:de=paris']],
  ['a passive is undone',
    'Loi/NOUN/3/nsubj:pass est/AUX/3/aux:pass votée=voter/VERB/0/root/part par/ADP/5/case eux/PRON/3/obl:agent',
    ['voter na subject=eux object=loi']],
  ['an impersonal subject is empty', 'Il/PRON/2/expl:subj pleut=pleuvoir/VERB/0/root/fin', ['pleuvoir x']],
  ['an oblique case counts as a PP, alone or with its postposition',
    'Menin=mennä/VERB/0/root/past kauppaan=kirja#kauppa/NOUN/1/obl/Case=Ill isän=isä/NOUN/1/obl/Case=Gen kanssa/ADP/3/case',
    ['mennä np:Gen.kanssa+Ill pp:Ill=kirjakauppa pp:Gen.kanssa=isä']],
  ['a passive that keeps its object has just that one',
    'kohta/NOUN/0/root jossa=joka/PRON/3/obl/Case=Ine|PronType=Rel käsitellään=käsitellä/VERB/1/acl:relcl/Voice=Pass lakia=laki/NOUN/3/obj/Case=Par',
    ['käsitellä nap:Ine object=laki pp:Ine=kohta']],
  ['a particle that the lemma has already is not added again',
    'Hij/PRON/2/nsubj belt=op_bellen/VERB/0/root/fin op/ADP/2/compound:prt',
    ['op bellen n subject=hij']],
  ['the first of two lemmas counts', 'gefallen=fallen|gefallen/VERB/0/root', ['fallen n']],
])('%s', (_, tree, uses) => {
  expect(usesOf('und', tree)).toEqual(uses);
});

test("auxiliaries and the object's case are markers", () => {
  const tree = 'Voin=voida/AUX/2/aux/fin syödä/VERB/0/root/inf leipää=leipä/NOUN/2/obj/Case=Par';
  expect(listFacts('fi', tree, 'syödä', 'marker')).toEqual(['present', 'subjectless', 'auxiliary:voida', 'object:Par']);
});

const RELATIONS = `nsubj nsubj:pass csubj obj iobj obl obl:arg obl:agent expl ccomp xcomp advcl acl acl:relcl parataxis
  conj advmod amod nmod det aux aux:pass cop mark case compound:prt flat punct`.split(/\s+/);
const FORMS = `geben kennen lernen werden sein es sich an auf von dem mich zu dass there it by to that be loaded going
  some of Mr. " , a+b c:d`.split(/\s+/);

/** Any words in any relations, joined into a tree in any order. */
const anyTree = fc
  .array(
    fc.record({
      form: fc.constantFrom(...FORMS),
      upos: fc.constantFrom('VERB', 'VERB', 'VERB', ...UPOS_TAGS),
      relation: fc.constantFrom(...RELATIONS),
      features: fc.constantFrom('', 'fin', 'inf', 'part', 'ing', 'Case=Dat'),
      rank: fc.nat(),
      parent: fc.nat(),
    }),
    { minLength: 1, maxLength: 12, size: 'max' },
  )
  .map((words) => {
    const order = [...words.keys()].sort((a, b) => words[a].rank - words[b].rank);
    const headOf = (i) => (order[0] === i ? 0 : order[words[i].parent % order.indexOf(i)] + 1);
    return words.map((word, i) => [word.form, word.upos, headOf(i), word.relation, word.features].join('/')).join(' ');
  });

test.each(['en', 'de', 'und'])('any tree gives uses with one known frame each, in %s', (language) => {
  fc.assert(
    fc.property(anyTree, (tree) => {
      const facts = factsOf(language, tree);
      const frames = facts.filter(({ kind }) => kind === 'frame').map(({ frame }) => splitFrame(frame));
      expect(frames).toHaveLength(facts.filter(({ kind }) => kind === 'spelling').length);
      for (const { base, pps } of frames) {
        expect(framesOf(language)).toContain(base);
        expect(pps.length > 0).toBe(base.includes('p'));
      }
      for (const { verb, kind, word } of facts) expect(verb && (kind !== 'head' || word)).toBeTruthy();
    }),
    { seed: 1, numRuns: 700 },
  );
});

test('the thesis has 38 frames, and no two of them read alike', () => {
  expect(new Set(framesOf('de')).size).toBe(38);
  expect(new Set(framesOf('de').map((frame) => describeFrame(frame, 'de'))).size).toBe(38);
});

test('frames, slots and markers read as a linguist would write them', () => {
  expect(['nap:onto+with', 'nad', 'nas-dass', 'tnp:in', 'xi', 'k'].map((frame) => describeFrame(frame))).toEqual([
    'NP V NP onto-PP with-PP',
    'NP V NP NP',
    'NP V NP that-S',
    'there V NP in-PP',
    'it V INF',
    'NP V PRED',
  ]);
  expect(describeFrame('npr:Akk.über', 'de')).toBe('NP V sich über+Akk');
  expect(['indirect', 'pp:Ill', 'pp:out of'].map(describeSlot)).toEqual(['indirect object', 'NP-Ill', 'out of-PP']);
  expect(describeMarker('perfect:sein')).toBe('perfect with "sein"');
});

test.each([
  ['en', 'We loaded the cart with hay'],
  ['de', 'Sie fängt mit der Arbeit an'],
  ['und', 'Hij was in de tuin en ze heeft het niet gezien of gehoord , dat is wat we zeggen over die dag'],
  ['und', 'Il a chargé le foin sur la charrette'],
  ['und', ''],
])('function words tell %s', (language, text) => {
  expect(guessLanguage(text.split(' '))).toBe(language);
});
