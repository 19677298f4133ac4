import {
  attach,
  type Draft,
  dependents,
  featureOf,
  has,
  newWord,
  phraseOf,
  pick,
  type Rewrite,
  remove,
  repeatsArgument,
  respell,
  type Word,
} from './draft.ts';
import type { Recipe } from './recipe.ts';

/** Nouns that say how much, how long or how, as in "it worried him a good deal". */
const MEASURE = /^(deal|lot|bit|little|trifle|moment|minute|while|time|day|night|morning|way|more|much|most|less)$/;
// biome-ignore format: a list
const RECIPIENTS = [
  'boy', 'girl', 'man', 'woman', 'child', 'stranger', 'king', 'doctor', 'driver', 'company', 'city', 'team', 'reader',
  'patient', 'customer', 'student', 'government', 'visitor', 'dog', 'family', 'owner', 'teacher', 'waiter', 'public',
];
const NAMES = ['Tom', 'Mary', 'Anne', 'Smith', 'Peter', 'Susan', 'Wilson', 'France', 'Henry', 'Alice'];

/** A participle that has a subject and no auxiliary, in a clause that needs a tense, is a past tense. */
function mendParticiples(words: Draft): void {
  for (const verb of words) {
    if (verb.xpos !== 'VBN' || !verb.form.endsWith('ed') || !/^(root|ccomp|acl:relcl)$/.test(verb.relation)) continue;
    const [subject] = dependents(words, verb, /^nsubj/);
    if (!subject || has(words, verb, /^(aux|cop|obl:agent)/)) continue;
    const [number, person] = [featureOf(subject, 'Number') ?? 'Sing', featureOf(subject, 'Person') ?? '3'];
    verb.xpos = 'VBD';
    verb.feats = `Mood=Ind|Number=${number}|Person=${person}|Tense=Past|VerbForm=Fin`;
    subject.relation = 'nsubj';
  }
}

/** Mends the two commonest false double objects, "wrung her hands" and "missed you a lot". Says if the rest is credible. */
function mendDoubleObject(words: Draft, first: Word, second: Word): boolean {
  const isBare = second.upos === 'NOUN' && !has(words, second, /^(det|nmod:poss)/);
  if (first.form === 'her' && isBare && words.indexOf(phraseOf(words, second)[0]) === words.indexOf(first) + 1) {
    attach(first, second, 'nmod:poss');
    first.xpos = 'PRP$';
    first.feats = 'Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs';
  } else if (MEASURE.test(second.lemma) && !has(words, second, /^nmod$/)) {
    [first.relation, second.relation] = ['obj', 'obl:unmarked'];
  } else return first.upos === 'PRON';
  return true;
}

/** The teacher's double objects are doubted where the treebank never gives the verb an indirect object. */
function parseMender(treebank: readonly Draft[]): (words: Draft) => boolean {
  const trusted = new Set(treebank.flat().flatMap(({ relation, head }) => (relation === 'iobj' ? head?.lemma : [])));
  return (words) => {
    if (words[words.length - 1].form === '.') {
      mendParticiples(words);
      // A long sentence with no tensed verb has mostly had its verb taken for a noun.
      if (words.length > 6 && !words.some(({ feats }) => feats.includes('VerbForm=Fin'))) return false;
    }
    for (const first of words) {
      if (first.relation !== 'iobj' || !first.head || trusted.has(first.head.lemma)) continue;
      const [second] = dependents(words, first.head, /^obj/);
      if (second && !mendDoubleObject(words, first, second)) return false;
    }
    return !repeatsArgument(words);
  };
}

/** "Gave him a book" becomes "gave the boy a book": the pronoun shows a double object more surely than a noun does. */
const nameRecipient: Rewrite = (words, random) => {
  const pronoun = words.find(({ form, relation }) => relation === 'iobj' && /^(me|him|us|them)$/.test(form));
  if (!pronoun?.head || !has(words, pronoun.head, /^obj/) || has(words, pronoun, /./)) return false;
  const isName = random() < 0.35;
  const form = pick(isName ? NAMES : RECIPIENTS, random);
  const tags = isName ? { upos: 'PROPN', xpos: 'NNP' } : { upos: 'NOUN', xpos: 'NN' };
  Object.assign(pronoun, tags, { form, lemma: form, feats: 'Number=Sing' });
  if (!isName)
    words.splice(words.indexOf(pronoun), 0, newWord('the the DET DT Definite=Def|PronType=Art', pronoun, 'det'));
  return true;
};

/** "Loaded the boxes" becomes "loaded boxes", which can be mistaken for a noun phrase. */
const dropArticle: Rewrite = (words) => {
  const article = words.find(({ form, head }, at) => {
    const verb = words[at - 1];
    return (
      form === 'the' &&
      head?.xpos === 'NNS' &&
      head.relation === 'obj' &&
      head.head === verb &&
      /^VB[DZP]$/.test(verb.xpos)
    );
  });
  if (article) remove(words, [article]);
  return article !== undefined;
};

/** The treebanks have no "shan't". */
const writeShant: Rewrite = (words) => {
  const wo = words.find(({ form }) => form === 'wo');
  if (!wo) return false;
  respell(wo, 'sha');
  wo.lemma = 'shall';
  wo.token &&= wo.token.replace('wo', 'sha');
  return true;
};

export const ENGLISH: Recipe = {
  treebanks: ['en_ewt-ud-train', 'en_gum-open-train'],
  parseMender,
  rewrites: [
    [writeShant, 0.2, 0],
    [nameRecipient, 0, 0.3],
    [dropArticle, 0, 0.5],
  ],
};
