import fc from 'fast-check';
import { expect, test } from 'vitest';
import { factsOf, listFacts, usesOf } from './trees.ts';

const check = (language) => (_, tree, uses) => expect(usesOf(language, tree)).toEqual(uses);

const FEATURED = `Railroads=railroad/NOUN/2/nsubj featured=feature/VERB/0/root/Tense=Past|VerbForm=Part|Voice=Pass
  cuisine/NOUN/2/obj in/ADP/5/case cars=car/NOUN/2/obl`;

// biome-ignore format: a table
test.each([
  ['a participle with a subject, an object and no auxiliary is a past tense', FEATURED,
    ['feature nap:in subject=railroad object=cuisine pp:in=car']],
  ['a participle joined to a past tense is one too',
    'He/PRON/2/nsubj turned=turn/VERB/0/root/past and/CCONJ/4/cc smiled=smile/VERB/2/conj/part',
    ['turn n subject=he', 'smile n subject=he']],
  ['a sentence that was read as a noun phrase gets its verb back',
    `The/DET/4/det driver/NOUN/3/compound loaded=load/VERB/4/amod/part boxes=box/NOUN/0/root onto/ADP/6/case
     trucks=truck/NOUN/4/nmod ./PUNCT/4/punct`,
    ['load nap:onto subject=driver object=box pp:onto=truck']],
  ['a heading stays a noun phrase',
    'The/DET/4/det spring/NOUN/3/compound loaded=load/VERB/4/amod/part boxes=box/NOUN/0/root', []],
  ['the copula of an outer clause makes no passive',
    `Truth/NOUN/5/nsubj is=be/AUX/5/cop that/SCONJ/5/mark he/PRON/5/nsubj used=use/VERB/0/root/part salt/NOUN/5/obj`,
    ['use na subject=he object=salt']],
  ["'s before an object is has",
    "He/PRON/3/nsubj:pass 's=be/AUX/3/aux:pass changed=change/VERB/0/root/part trains=train/NOUN/3/obj",
    ['change na subject=he object=train']],
  ['the speaker after a quotation is the subject',
    '"/PUNCT/2/punct No/INTJ/5/ccomp ,/PUNCT/2/punct "/PUNCT/2/punct cried=cry/VERB/0/root/past Ann/PROPN/5/obj',
    ['cry nq subject=ann']],
  ['an object before a verb with no subject is its subject',
    'Ann/PROPN/2/obj remarked=remark/VERB/0/root/past', ['remark n subject=ann']],
  ['the subject of a question is no recipient',
    'Have/VERB/0/root/fin you/PRON/1/iobj any/DET/4/det bread/NOUN/1/obj', ['have na subject=you object=bread']],
  ['a word with a determiner and no object is no verb', 'the/DET/2/det fork/VERB/0/root', []],
  ['a bare conjunct of an adjective is no verb',
    'cynical/ADJ/4/amod and/CCONJ/3/cc teasing=tease/VERB/1/conj/ing men=man/NOUN/0/root', []],
  ['to-day is no PP', 'Go/VERB/0/root to/ADP/4/case -/PUNCT/4/punct day/NOUN/1/obl', ['go n']],
  ['the to of an infinitive is no preposition',
    'It/PRON/2/nsubj seems=seem/VERB/0/root/fin to/PART/5/mark be/AUX/5/aux working=work/VERB/2/xcomp/ing',
    ['seem ni subject=it', 'work n subject=it']],
])('%s', check('en'));

test('a mended past tense is marked as one', () => {
  expect(listFacts('en', FEATURED, 'feature', 'marker').sort()).toEqual(['VBD', 'past']);
});

const after = (verb, rest) => `I/PRON/2/nsubj ${verb}/VERB/0/root/past ${rest}`;
const passive = (subject, verb, rest, tense = 'past') =>
  `${subject}/3/nsubj:pass be/AUX/3/aux:pass/${tense} ${verb}/VERB/0/root/part ${rest}`;

// biome-ignore format: a table
test.each([
  ['a recipient and a theme side by side', after('give', 'boys=boy/NOUN/2/iobj tea/NOUN/2/obj'),
    ['give nad subject=i object=tea indirect=boy']],
  ['a particle may stand between them', after('give', 'him/PRON/2/iobj back/ADP/2/compound:prt tea/NOUN/2/obj'),
    ['give back nad subject=i object=tea indirect=him']],
  ['a comma may not', after('tell', 'him/PRON/2/iobj ,/PUNCT/5/punct sir/NOUN/2/obj'), ['tell na subject=i object=him']],
  ['both may be labelled as direct objects', after('knit', 'him/PRON/2/obj a/DET/5/det hat/NOUN/2/obj'),
    ['knit nad subject=i object=hat indirect=him']],
  ['a time is no theme', after('know', 'him/PRON/2/obj all/DET/5/det day/NOUN/2/obj'), ['know na subject=i object=him']],
  ['nor is a degree', after('tease', 'him/PRON/2/obj a/DET/5/det bit/NOUN/2/obj'), ['tease na subject=i object=him']],
  ['her before a part of the body is a possessive', after('shake', 'her/PRON/2/iobj head/NOUN/2/obj'),
    ['shake na subject=i object=head']],
  ['a name is a predicative', after('name', 'it/PRON/2/obj Rex/PROPN/2/obj'), ['name nak subject=i object=it']],
  ['so is a kind of person', after('think', 'him/PRON/2/obj a/DET/5/det fool/NOUN/2/obj'),
    ['think nak subject=i object=him']],
  ['a recipient promises a theme', after('wish', 'him/PRON/2/iobj luck/NOUN/2/xcomp'),
    ['wish nad subject=i object=luck indirect=him']],
  ['a fronted theme is the object', 'What/PRON/3/obj I/PRON/3/nsubj give/VERB/0/root/past him/PRON/3/iobj',
    ['give nad subject=i object=what indirect=him']],
  ['a fronted word is no second object', 'which/PRON/3/obj I/PRON/3/nsubj use/VERB/0/root/past salt/NOUN/3/obj',
    ['use na subject=i object=salt']],
  ['the noun of a bare relative clause is the theme', 'tea/NOUN/0/root I/PRON/3/nsubj give/VERB/1/acl:relcl/past him/PRON/3/iobj',
    ['give nad subject=i object=tea indirect=him']],
  ['an office after a passive is a predicative', passive('She/PRON', 'elect', 'president/NOUN/3/obj'),
    ['elect nak object=she']],
  ['a thing may be the recipient of a passive', passive('Work/NOUN', 'give', 'attention/NOUN/3/obj'),
    ['give nad object=attention indirect=work']],
  ['you is a recipient where the subject is left out', 'Gives=give/VERB/0/root/fin you/PRON/1/iobj time/NOUN/1/obj',
    ['give nad object=time indirect=you']],
  ['a pronoun after a passive is the recipient', passive('Work/NOUN', 'give', 'him/PRON/3/iobj'),
    ['give nad object=work indirect=him']],
  ['a passive with no subject has its recipient all the same', 'being=be/AUX/2/aux:pass given=give/VERB/0/root/part tea/NOUN/2/obj',
    ['give nad object=tea']],
  ['what follows an inverted passive is its subject',
    'To/ADP/2/case this/PRON/4/nsubj:pass was=be/AUX/4/aux:pass/past added=add/VERB/0/root/part salt/NOUN/4/obj',
    ['add nap:to object=salt pp:to=this']],
  ["a fronted thing is the lower verb's object",
    'what/PRON/3/obj I/PRON/3/nsubj try/VERB/0/root/past to/PART/5/mark hide/VERB/3/xcomp/inf',
    ['try ni subject=i', 'hide na subject=i object=what']],
  ['an epithet is no theme', after('follow', 'Bowser/PROPN/2/obj the/DET/5/det Hound/PROPN/2/obj'),
    ['follow na subject=i object=bowser']],
  ['a thing is the object of its infinitive', 'nothing/PRON/0/root to/PART/3/mark eat/VERB/1/acl/inf', ['eat na object=nothing']],
  ['a date is no object', after('leave', 'last/ADJ/4/amod week/NOUN/2/obj'), ['leave n subject=i']],
  ['a reflexive after an object is emphatic', after('do', 'it/PRON/2/obj myself/PRON/2/obj'), ['do na subject=i object=it']],
])('objects: %s', check('en'));

// biome-ignore format: a table
test.each([
  ['him/PRON/2/iobj the/DET/5/det key/NOUN/2/obj', true],
  ['him/PRON/2/iobj a/DET/5/det wife/NOUN/2/obj', false],
  ['him/PRON/2/iobj tea/NOUN/2/obj', false],
  ['Ann/PROPN/2/iobj the/DET/5/det key/NOUN/2/obj', false],
])('a double object is clear with a pronoun and then a determined thing: %s', (objects, isClear) => {
  const facts = factsOf('en', after('give', objects));
  expect(facts[0].frame).toBe('nad');
  expect(facts.some(({ slot }) => slot === 'double:clear')).toBe(isClear);
});

const frameOf = (tree) => factsOf('en', tree).find(({ kind }) => kind === 'frame').frame;

// biome-ignore format: a table
test.each([
  ['an infinitive after a PP', after('go', 'to/ADP/4/case town/NOUN/2/obl to/PART/6/mark shop/VERB/2/xcomp/inf'), 'np:to'],
  ["an infinitive after one's own thing",
    after('shake', 'my/PRON/4/nmod:poss/Poss=Yes head/NOUN/2/obj to/PART/6/mark think/VERB/2/xcomp/inf'), 'na'],
  ['an infinitive after a reflexive', after('force', 'myself/PRON/2/obj to/PART/5/mark eat/VERB/2/xcomp/inf'), 'nir'],
  ['a clause with no tense', after('make', 'him/PRON/4/nsubj wait/VERB/2/ccomp/inf'), 'nai'],
  ['a clause with an adverbial conjunction', after('wait', 'until/SCONJ/5/mark he/PRON/5/nsubj came/VERB/2/ccomp/past'), 'n'],
  ['a main clause after a subordinate one',
    'When/SCONJ/3/mark day/NOUN/3/nsubj broke/VERB/0/root/past we/PRON/5/nsubj sailed/VERB/3/ccomp/past', 'n'],
  ['a main clause after a condition',
    'Had=have/AUX/3/aux/past it/PRON/3/nsubj ended/VERB/0/root/part we/PRON/5/nsubj left/VERB/3/ccomp/past', 'n'],
  ['an adjective after a comma', after('stand', ',/PUNCT/4/punct pale/ADJ/2/xcomp'), 'n'],
  ['a participle that modifies the object',
    after('use', 'funds/NOUN/2/obj meant/VERB/2/xcomp/part for/ADP/6/case schools/NOUN/4/obl'), 'na'],
  ['a comparative after no', after('know', 'no/ADV/4/advmod better/ADJ/2/xcomp'), 'n'],
  ['an adverb of degree', after('like', 'him/PRON/2/obj more/ADJ/2/xcomp'), 'na'],
  ['open before the object', after('tear', 'open/VERB/2/xcomp/inf it/PRON/3/obj'), 'nak'],
  ['a participle before the object', after('help', 'married=marry/VERB/2/xcomp/part couples/NOUN/3/obj'), 'na'],
  ['an infinitive after a particle',
    after('seek', 'him/PRON/2/obj out/ADP/2/compound:prt to/PART/6/mark talk/VERB/2/xcomp/inf'), 'na'],
  ['an infinitive with a question word', after('learn', 'how/ADV/5/advmod to/PART/5/mark ski/VERB/2/xcomp/inf'), 'ns-w'],
  ['a clause inside a quotation',
    `"/PUNCT/2/punct/PunctSide=Ini Here/ADV/0/root ,/PUNCT/2/punct "/PUNCT/6/punct/PunctSide=Ini we/PRON/6/nsubj
     dance/VERB/2/parataxis/fin`, 'n'],
  ['a verb after a quoted title',
    `In/ADP/3/case "/PUNCT/3/punct/PunctSide=Ini Emma/PROPN/7/obl "/PUNCT/3/punct ,/PUNCT/3/punct she/PRON/7/nsubj
     marries/VERB/0/root/fin`, 'np:in'],
])('complements: %s', (_, tree, frame) => {
  expect(frameOf(tree)).toBe(frame);
});

// biome-ignore format: a table
test.each([
  ['two direct objects are no double object', 'Il/PRON/2/nsubj voit=voir/VERB/0/root/fin Paris/PROPN/2/obj matin/NOUN/2/obj',
    ['voir na subject=il object=paris']],
  ['an active subject and an object outweigh a passive label',
    'Il/PRON/3/nsubj est/AUX/3/aux:pass monté=monter/VERB/0/root/part escalier/NOUN/3/obj',
    ['monter na subject=il object=escalier']],
])('in any language, %s', check('und'));

/** A determiner, then any words with any heads among the later ones, a root noun and a full stop. */
const anyFragment = fc
  .array(
    fc.record({
      word: fc.constantFrom(
        'driver/NOUN/%/compound',
        'loaded=load/VERB/%/amod/part',
        'big/ADJ/%/amod',
        'the/DET/%/det',
      ),
      reach: fc.nat(),
    }),
    { minLength: 1, maxLength: 6 },
  )
  .map((words) => {
    const root = words.length + 2;
    const middle = words.map(({ word, reach }, at) => word.replace('%', `${at + 3 + (reach % (root - at - 2))}`));
    return `The/DET/${root}/det ${middle.join(' ')} boxes/NOUN/0/root ./PUNCT/${root}/punct`;
  });

test('a noun phrase becomes one transitive clause at most', () => {
  fc.assert(
    fc.property(anyFragment, (tree) => {
      expect([[], ['load na subject=driver object=boxes']]).toContainEqual(usesOf('en', tree));
    }),
    { seed: 1, numRuns: 500 },
  );
});
