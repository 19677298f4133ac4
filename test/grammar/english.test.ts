import { expect, test } from 'vitest';
import { verbOfParticiple } from '../../src/grammar/en/participles.ts';
import { factsOf, listFacts, usesOf } from './trees.ts';

// biome-ignore format: a table
test.each([
  ['PPs are listed in alphabetical order',
    'We/PRON/2/nsubj loaded=load/VERB/0/root/past hay/NOUN/2/obj with/ADP/5/case forks=fork/NOUN/2/obl onto/ADP/7/case carts=cart/NOUN/2/obl',
    ['load nap:onto+with subject=we object=hay pp:with=fork pp:onto=cart']],
  ['a passive is undone, and its agent is the subject',
    'Hay/NOUN/3/nsubj:pass was=be/AUX/3/aux:pass loaded=load/VERB/0/root by/ADP/5/case men=man/NOUN/3/obl',
    ['load na subject=man object=hay']],
  ['the subject of a passive that keeps an object is the indirect object',
    'She/PRON/3/nsubj:pass was=be/AUX/3/aux:pass given=give/VERB/0/root/part tea/NOUN/3/obj',
    ['give nad object=tea indirect=she']],
  ['the subject of a prepositional passive belongs to the preposition',
    'She/PRON/3/nsubj:pass was=be/AUX/3/aux:pass laughed=laugh/VERB/0/root/part at/ADP/3/obl',
    ['laugh np:at pp:at=she']],
  ['a perfect is no passive, whatever its labels',
    'Ice/NOUN/3/nsubj:pass has=have/AUX/3/aux:pass melted=melt/VERB/0/root/part',
    ['melt n subject=ice']],
  ['conjuncts share a subject and a following object',
    'He/PRON/2/nsubj washed=wash/VERB/0/root/past and/CCONJ/4/cc dried=dry/VERB/2/conj/past cups=cup/NOUN/2/obj',
    ['wash na subject=he object=cup', 'dry na subject=he object=cup']],
  ['conjuncts share a passive',
    'Cups=cup/NOUN/3/nsubj:pass were=be/AUX/3/aux:pass washed=wash/VERB/0/root/part and/CCONJ/5/cc dried=dry/VERB/3/conj/part',
    ['wash na object=cup', 'dry na object=cup']],
  ['an object controls an infinitive',
    'I/PRON/2/nsubj told=tell/VERB/0/root/past Ann/PROPN/2/iobj to/PART/5/mark sing/VERB/2/xcomp/inf',
    ['tell nai subject=i object=ann', 'sing n subject=ann']],
  ['a subject controls a gerund',
    'Dogs=dog/NOUN/2/nsubj keep/VERB/0/root/fin barking=bark/VERB/2/xcomp/ing',
    ['keep ng subject=dog', 'bark n subject=dog']],
  ['a relative pronoun stands for its noun',
    'men=man/NOUN/0/root who/PRON/3/nsubj sing/VERB/1/acl:relcl/fin',
    ['sing n subject=man']],
  ['the noun fills the gap of a bare relative clause',
    'hay/NOUN/0/root she/PRON/3/nsubj loaded=load/VERB/1/acl:relcl/past',
    ['load na subject=she object=hay']],
  ['a stranded preposition takes the noun of its relative clause',
    'men=man/NOUN/0/root I/PRON/3/nsubj spoke=speak/VERB/1/acl:relcl/past to/ADP/3/obl',
    ['speak np:to subject=i pp:to=man']],
  ['a noun of manner is no object',
    'way/NOUN/0/root she/PRON/3/nsubj sings=sing/VERB/1/acl:relcl/fin',
    ['sing n subject=she']],
  ['a participle after a noun is a passive',
    'hay/NOUN/0/root loaded=load/VERB/1/acl/part on/ADP/5/case to/ADP/5/case carts=cart/NOUN/2/obl',
    ['load nap:onto object=hay pp:onto=cart']],
  ['a particle verb is its own lemma',
    'They/PRON/2/nsubj gave=give/VERB/0/root/past up/ADP/2/compound:prt',
    ['give up n subject=they']],
  ['a copula is no use', 'It/PRON/3/nsubj is=be/AUX/3/cop red/ADJ/0/root', []],
  ['a lemma that is no word is no verb', 'It/PRON/2/nsubj 3d/VERB/0/root', []],
  ['a preposition before a gerund makes a PP',
    'I/PRON/2/nsubj insist/VERB/0/root/fin on/SCONJ/4/mark paying=pay/VERB/2/advcl/ing',
    ['insist np:on subject=i pp:on=pay', 'pay n']],
  ['a clause pushes a PP out of the frame, but its head is kept',
    'I/PRON/2/nsubj said=say/VERB/0/root/past to/ADP/4/case Al/PROPN/2/obl that/SCONJ/7/mark it/PRON/7/nsubj hurt/VERB/2/ccomp/past',
    ['say ns-dass subject=i pp:to=al', 'hurt n subject=it']],
  ['a quotation is a complement',
    '"/PUNCT/2/punct No/INTJ/0/root ,/PUNCT/2/punct "/PUNCT/2/punct she/PRON/6/nsubj sighed=sigh/VERB/2/parataxis/past',
    ['sigh nq subject=she']],
  ['an object may have a predicative',
    'I/PRON/2/nsubj wiped=wipe/VERB/0/root/past it/PRON/2/obj clean/ADJ/2/xcomp',
    ['wipe nak subject=i object=it']],
  ['empty there leaves the real subject',
    'There/PRON/2/expl appeared=appear/VERB/0/root/past ships=ship/NOUN/2/nsubj',
    ['appear tn subject=ship']],
  ['empty it is no subject', 'It/PRON/2/expl rains=rain/VERB/0/root/fin', ['rain x']],
  ['a reflexive is no object',
    'He/PRON/2/nsubj washed=wash/VERB/0/root/past himself/PRON/2/obj',
    ['wash nr subject=he']],
  ['a quantifier gives way to its noun',
    'Eat/VERB/0/root some/DET/1/obj of/ADP/4/case these/PRON/2/nmod',
    ['eat na object=these']],
])('%s', (_, tree, uses) => {
  expect(usesOf('en', tree)).toEqual(uses);
});

test('a participle before a noun is a derived form, not a use', () => {
  const tree = 'melted=melt/VERB/3/amod/part amusing/ADJ/3/amod butter/NOUN/0/root';
  expect(usesOf('en', tree)).toEqual([]);
  expect(listFacts('en', tree, 'melt', 'marker')).toEqual(['derived:past']);
  expect(listFacts('en', tree, 'amuse', 'link')).toEqual(['modified:present=butter']);
});

test('the verb group gives its markers', () => {
  const tree = `She/PRON/6/nsubj might/AUX/6/aux/VerbForm=Fin not/PART/6/advmod have/AUX/6/aux been=be/AUX/6/aux
    wiping=wipe/VERB/0/root/ing her/PRON/8/nmod:poss/Poss=Yes eyes=eye/NOUN/6/obj gently/ADV/6/advmod`;
  expect(listFacts('en', tree, 'wipe', 'marker').sort()).toEqual(
    ['VBG', 'adverb', 'modal', 'modal:might', 'negated', 'perfect', 'possessed', 'progressive'].sort(),
  );
  expect(listFacts('en', tree, 'wipe', 'link')).toEqual(['adverb=gently']);
});

test('links run both ways, and a particle tells of the bare verb', () => {
  const tree = `Try/VERB/0/root to/PART/3/mark wipe/VERB/1/xcomp/inf away/ADP/3/compound:prt and/CCONJ/6/cc dry/VERB/3/conj/inf`;
  expect(listFacts('en', tree, 'try', 'link')).toEqual(['complement=wipe away']);
  expect(listFacts('en', tree, 'wipe away', 'link')).toEqual([
    'coordinated=dry',
    'governor:xcomp=try',
    'particle=away',
  ]);
  expect(listFacts('en', tree, 'dry', 'link')).toEqual(['coordinated=wipe away']);
  expect(listFacts('en', tree, 'wipe', 'link')).toEqual(['directional=away']);
});

test('the context is the nearest three content words on each side', () => {
  const tree = `big/ADJ/4/amod old/ADJ/4/amod grey/ADJ/4/amod dogs=dog/NOUN/5/nsubj bark/VERB/0/root at/ADP/8/case
    the/DET/8/det moon/NOUN/5/obl`;
  expect(listFacts('en', tree, 'bark', 'context')).toEqual(['dog', 'grey', 'old', 'moon']);
});

test('heads are told apart as people, names, personal pronouns and other pronouns', () => {
  const tree = `Mr./PROPN/3/nsubj Lee/PROPN/1/flat sent=send/VERB/0/root her=she/PRON/3/iobj it/PRON/3/obj
    from/ADP/7/case Rome/PROPN/3/obl`;
  const heads = factsOf('en', tree).filter(({ kind }) => kind === 'head');
  expect(heads.map(({ word, tag }) => `${word} ${tag}`)).toEqual([
    'lee person',
    'it pronoun',
    'she personal',
    'rome name',
  ]);
});

test('adjectival participles lead back to their verbs', () => {
  const adjectives = 'amused exciting worried annoyed frightening stunned puzzled inspiring bored pleased depressed';
  expect(adjectives.split(' ').map(verbOfParticiple).join(' ')).toBe(
    'amuse excite worry annoy frighten stun puzzle inspire bore please depress',
  );
  expect(['red', 'naked', 'unexpected', 'well-dressed'].map(verbOfParticiple)).toEqual(['', '', '', '']);
});
