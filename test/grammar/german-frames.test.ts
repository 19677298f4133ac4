import fc from 'fast-check';
import { expect, test } from 'vitest';
import { usesOf } from './trees.ts';

// biome-ignore format: a table
test.each([
  ['a PP whose case no ending shows is left open',
    'Er/PRON/2/nsubj zieht=ziehen/VERB/0/root/fin das/PRON/2/obj in/ADP/5/case Betracht/NOUN/2/obl/Case=Dat',
    ['ziehen nap:in subject=er object=das pp:in=betracht']],
  ['an adjective with no article shows the case',
    'Er/PRON/2/nsubj gerät=geraten/VERB/0/root/fin in/ADP/5/case große/ADJ/5/amod Not/NOUN/2/obl/Case=Dat',
    ['geraten np:Akk.in subject=er pp:Akk.in=not']],
  ['a goal that opens the clause is part of the frame',
    'Auf/ADP/2/case dich=du/PRON/3/obl wartet=warten/VERB/0/root/fin er/PRON/3/nsubj',
    ['warten np:Akk.auf subject=er pp:Akk.auf=du']],
  ['a noun that agrees with the verb is the subject after es',
    'Es/PRON/2/expl fließt=fließen/VERB/0/root/fin Geld/NOUN/2/obj',
    ['fliessen n subject=geld']],
  ['es gibt takes no particle',
    'Wege=Weg/NOUN/2/obj gibt=geben/VERB/0/root/fin es/PRON/2/expl nach/ADP/2/compound:prt wie/CCONJ/6/cc vor/ADV/2/advmod',
    ['geben xa object=weg']],
  ['es that announces a clause is no object',
    'Er/PRON/2/nsubj vermied=vermeiden/VERB/0/root/past es/PRON/2/obj ,/PUNCT/6/punct zu/PART/6/mark lachen/VERB/2/xcomp/inf',
    ['vermeiden ni subject=er', 'lachen n subject=es']],
  ['a clause that belongs to a noun is no complement of the verb',
    'Er/PRON/2/nsubj nutzt=nutzen/VERB/0/root/fin Chancen=Chance/NOUN/2/obj ,/PUNCT/6/punct zu/PART/6/mark lachen/VERB/2/advcl/inf',
    ['nutzen na subject=er object=chance', 'lachen n']],
  ['an object before a zu-infinitive in the same clause is its own',
    'weil/SCONJ/6/mark er/PRON/6/nsubj Brot/NOUN/6/obj zu/PART/5/mark essen/VERB/6/xcomp/inf pflegt=pflegen/VERB/0/root/fin',
    ['essen na subject=er object=brot', 'pflegen ni subject=er']],
  ['two verbs side by side share an object',
    'weil/SCONJ/4/mark er/PRON/4/nsubj Brot/NOUN/4/obj kauft=kaufen/VERB/0/root/fin und/CCONJ/6/cc isst=essen/VERB/4/conj/fin',
    ['kaufen na subject=er object=brot', 'essen na subject=er object=brot']],
  ['a relative clause is no verb-second complement',
    'Er/PRON/2/nsubj lacht=lachen/VERB/0/root/fin ,/PUNCT/5/punct der/PRON/5/nsubj/PronType=Rel singt=singen/VERB/2/ccomp/fin',
    ['lachen n subject=er', 'singen n subject=der']],
  ['the first of two objects is the dative, if its form allows',
    'Er/PRON/2/nsubj gab=geben/VERB/0/root/past Peter/PROPN/2/obj/Case=Acc das/DET/5/det Buch/NOUN/2/obj',
    ['geben nad subject=er object=buch indirect=peter']],
  ['a bare dative on a noun belongs to the verb',
    'Er/PRON/2/nsubj gab=geben/VERB/0/root/past Brot/NOUN/2/obj dem/DET/5/det Kind/NOUN/3/nmod',
    ['geben nad subject=er object=brot indirect=kind']],
  ['an with the accusative tells no time',
    'Er/PRON/2/nsubj denkt=denken/VERB/0/root/fin an/ADP/5/case den/DET/5/det Sommer/NOUN/2/obl',
    ['denken np:Akk.an subject=er pp:Akk.an=sommer']],
  ['an impersonal passive has no object',
    'Hier/ADV/3/advmod wird=werden/AUX/3/aux:pass/fin gekämpft=kämpfen/VERB/0/root/part',
    ['kämpfen n']],
  ['so before an adjective makes a clause a result',
    'Er/PRON/2/nsubj lacht=lachen/VERB/0/root/fin so/ADV/4/advmod laut/ADJ/2/advmod ,/PUNCT/8/punct dass/SCONJ/8/mark er/PRON/8/nsubj weint=weinen/VERB/2/ccomp/fin',
    ['lachen n subject=er', 'weinen n subject=er']],
  ['der before a noun that is not feminine marks the subject',
    'Das/PRON/2/nsubj zeigt=zeigen/VERB/0/root/fin der/DET/4/det Bericht/NOUN/2/obl:arg',
    ['zeigen na subject=bericht object=das']],
  ['beside a dative, a sum that hangs on a PP is the object',
    'Er/PRON/2/nsubj bot=bieten/VERB/0/root/past mir=ich/PRON/2/obl:arg für/ADP/5/case Brot/NOUN/2/obl 5/NUM/7/nummod Euro/NOUN/5/appos',
    ['bieten nad subject=er object=euro indirect=ich pp:Akk.für=brot']],
  ['a participle is no predicative',
    'Er/PRON/2/nsubj fragt=fragen/VERB/0/root/fin verwundert/ADJ/2/xcomp',
    ['fragen n subject=er']],
  ['a verb that lies far below its particle takes its place',
    'kennen/ADV/0/root sie/PRON/1/obj lernen/VERB/2/acl/inf',
    ['kennenlernen na object=sie']],
])('%s', (_, tree, uses) => {
  expect(usesOf('de', tree)).toEqual(uses);
});

// biome-ignore format: a table
test.each([
  ['athmen', 'atmen'], ['aufathmen', 'aufatmen'], ['miethen', 'mieten'], ['bethören', 'betören'], ['tödten', 'töten'],
  ['erwiedern', 'erwidern'], ['copiren', 'kopieren'], ['dictiren', 'diktieren'], ['publiciren', 'publizieren'],
  ['thronen', 'thronen'], ['thematisieren', 'thematisieren'], ['enthalten', 'enthalten'], ['mithören', 'mithören'],
  ['avancieren', 'avancieren'], ['forcieren', 'forcieren'], ['blockieren', 'blockieren'],
  ['zusammenzucken', 'zusammenzucken'], ['zusammenzuzucken', 'zusammenzucken'],
])('%s is counted as %s', (written, verb) => {
  expect(usesOf('de', `${written}/VERB/0/root/inf`)).toEqual([`${verb} n`]);
});

test('mending any tree leaves a tree, with one use at most for each verb', () => {
  const words = [
    'kennen/ADV',
    'lernen/VERB',
    'an/ADP',
    'fängt=fangen/VERB',
    'bleibt=bleiben/AUX',
    'Brot/NOUN',
    'zu/PART',
  ];
  const relations = ['obj', 'nsubj', 'xcomp', 'cop', 'acl', 'advmod', 'conj', 'compound:prt'];
  const word = fc.tuple(
    fc.constantFrom(...words),
    fc.constantFrom(...relations),
    fc.nat(),
    fc.constantFrom('fin', 'inf'),
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 7 }), (drawn) => {
      const tree = drawn.map(
        ([word, relation, head, form], at) => `${word}/${at && (head % at) + 1}/${relation}/${form}`,
      );
      const verbs = drawn.filter(([word]) => /VERB|AUX/.test(word));
      expect(usesOf('de', tree.join(' ')).length).toBeLessThanOrEqual(verbs.length);
    }),
    { seed: 1, numRuns: 200 },
  );
});
