import { expect, test } from 'vitest';
import { usesOf } from './trees.ts';

const frames = (tree: string) => usesOf('de', tree).map((use) => use.split(' ', 2).join(' '));

// biome-ignore format: a table
test.each([
  ['an adjective that describes the subject', 'Er/PRON/2/nsubj bleibt=bleiben/VERB/0/root/fin ruhig/ADJ/2/xcomp', 'bleiben k'],
  ['an adjective of degree', 'Das/PRON/2/nsubj läuft=laufen/VERB/0/root/fin gut/ADJ/2/xcomp', 'laufen n'],
  ['an adverb by its ending', 'Das/PRON/2/nsubj geht=gehen/VERB/0/root/fin stufenweise/ADJ/2/xcomp', 'gehen n'],
  ['how a person acts', 'Er/PRON/2/nsubj sieht=sehen/VERB/0/root/fin klar/ADJ/2/xcomp', 'sehen n'],
  ['what a thing is', 'Das/PRON/2/nsubj wird=werden/VERB/0/root/fin klar/ADJ/2/xcomp', 'werden k'],
  ['an adjective in a perfect with haben',
    'Er/PRON/4/nsubj hat=haben/AUX/4/aux/fin mutig/ADJ/4/xcomp gehandelt=handeln/VERB/0/root/part', 'handeln n'],
  ['an adjective in a perfect with sein',
    'Er/PRON/4/nsubj ist=sein/AUX/4/aux/fin mutig/ADJ/4/xcomp geblieben=bleiben/VERB/0/root/part', 'bleiben k'],
  ['how words are said, before them',
    'Sie/PRON/2/nsubj sagte=sagen/VERB/0/root/past traurig/ADJ/2/xcomp :/PUNCT/2/punct', 'sagen ns-2'],
  ['how words are said, after them',
    '»/PUNCT/2/punct Nie/ADV/5/advmod «/PUNCT/2/punct ,/PUNCT/2/punct sagte=sagen/VERB/0/root/past sie/PRON/5/nsubj weich/ADJ/5/xcomp',
    'sagen ns-2'],
  ['a nominative', 'Er/PRON/2/nsubj wird=werden/VERB/0/root/fin Meister/NOUN/2/xcomp', 'werden k'],
  ['a time', 'Er/PRON/2/nsubj kommt=kommen/VERB/0/root/fin Montag/NOUN/2/xcomp', 'kommen n'],
  ['an accusative', 'Er/PRON/2/nsubj nennt=nennen/VERB/0/root/fin einen/DET/4/det Namen/NOUN/2/xcomp', 'nennen na'],
  ['a name in the passive',
    'Dort/ADV/4/advmod wird=werden/AUX/4/aux:pass/fin Atheist/NOUN/4/xcomp genannt=nennen/VERB/0/root/part', 'nennen na'],
])('what the parser calls a predicative: %s', (_, tree, use) => {
  expect(frames(tree)).toEqual([use]);
});

// biome-ignore format: a table
test.each([
  ['a clause before the verb',
    'Ob/SCONJ/3/mark er/PRON/3/nsubj kam=kommen/VERB/5/advcl/past ,/PUNCT/3/punct erfuhr=erfahren/VERB/0/root/past ich/PRON/5/nsubj',
    ['kommen n', 'erfahren ns-ob']],
  ['but not one that tells a place',
    'Wo/ADV/3/advmod er/PRON/3/nsubj stand=stehen/VERB/5/advcl/past ,/PUNCT/3/punct schlief=schlafen/VERB/0/root/past ich/PRON/5/nsubj',
    ['stehen n', 'schlafen n']],
  ['speech with no quotation marks',
    'Nie/ADV/3/advmod !/PUNCT/1/punct rief=rufen/VERB/0/root/past er/PRON/3/nsubj', ['rufen ns-2']],
  ['a clause after ich finde, taken for a relative clause',
    'Tausend/NOUN/0/root ,/PUNCT/4/punct ich/PRON/4/nsubj finde=finden/VERB/1/acl/fin ,/PUNCT/7/punct das/PRON/7/nsubj reicht=reichen/VERB/1/parataxis/fin',
    ['finden ns-2', 'reichen n']],
  ['an object before a row of verbs',
    'Brot/NOUN/3/obj zu/PART/3/mark backen/VERB/0/root/inf ,/PUNCT/6/punct zu/PART/6/mark schneiden/VERB/3/conj/inf und/CCONJ/9/cc zu/PART/9/mark essen/VERB/3/conj/inf',
    ['backen na', 'schneiden na', 'essen na']],
  ['a pronoun in a conjunct that shares its auxiliary',
    'Wir/PRON/3/nsubj wollen/AUX/3/aux/fin kommen/VERB/0/root/inf und/CCONJ/6/cc sie/PRON/6/nsubj bewahren/VERB/3/conj/inf',
    ['kommen n', 'bewahren na']],
  ['the subject of ist zu, where sein is the head',
    'Das/PRON/2/nsubj ist=sein/AUX/0/root/fin zu/PART/4/mark ändern/VERB/2/xcomp/inf', ['ändern na']],
  ['a dative with einer',
    'Sie/PRON/2/nsubj kam=kommen/VERB/0/root/past und/CCONJ/4/cc folgte=folgen/VERB/2/conj/past einer/DET/6/det List/NOUN/4/obl:arg',
    ['kommen n', 'folgen nd']],
  ['dazu in the first place',
    'Dazu/ADV/2/advmod gehört=gehören/VERB/0/root/fin Mut/NOUN/2/nsubj', ['gehören np:Dat.zu']],
  ['a source in the first place',
    'Aus/ADP/2/case Rom/PROPN/3/obl stammt=stammen/VERB/0/root/fin Anna/PROPN/3/nsubj', ['stammen np:Dat.aus']],
  ['a PP with a relative pronoun',
    'Leute/NOUN/0/root von/ADP/3/case denen/PRON/5/obl/PronType=Rel Anna/PROPN/5/nsubj träumt=träumen/VERB/1/acl/fin',
    ['träumen np:Dat.von']],
])('an argument that the tree hides is found: %s', (_, tree, uses) => {
  expect(frames(tree).filter((use) => !use.startsWith('sein '))).toEqual(uses);
});
