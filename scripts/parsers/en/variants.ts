// Ways of writing that English books are full of, and the treebanks nearly lack.
import { capitalise, dependents, has, newWord, pick, type Rewrite, remove, respell } from '../draft.ts';

// biome-ignore format: a list
const RECIPIENTS = [
  'boy', 'girl', 'man', 'woman', 'child', 'stranger', 'king', 'doctor', 'driver', 'company', 'city', 'team', 'reader',
  'patient', 'customer', 'student', 'government', 'visitor', 'dog', 'family', 'owner', 'teacher', 'waiter', 'public',
];
const NAMES = ['Tom', 'Mary', 'Anne', 'Smith', 'Peter', 'Susan', 'Wilson', 'France', 'Henry', 'Alice'];

/** "Gave him a book" becomes "gave the boy a book": the pronoun shows a double object more surely than a noun does. */
export const nameRecipient: Rewrite = (words, random) => {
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

/** Changes nothing, but has the sentence copied: double objects are rare, and much depends on them. */
export const repeatDoubleObject: Rewrite = (words) =>
  words.some(({ relation, head }) => relation === 'iobj' && head && has(words, head, /^obj/));

/** "Loaded the boxes" becomes "loaded boxes", which can be mistaken for a noun phrase. */
export const dropArticle: Rewrite = (words) => {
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
export const writeShant: Rewrite = (words) => {
  const wo = words.find(({ form }) => form === 'wo');
  if (!wo) return false;
  respell(wo, 'sha');
  wo.lemma = 'shall';
  wo.token &&= wo.token.replace('wo', 'sha');
  return true;
};

/** Books wrote "to-day" until the 1930s. */
export const hyphenateToday: Rewrite = (words) => {
  const days = words.filter(({ form, token }) => /^to(day|night|morrow)$/i.test(form) && token === undefined);
  for (const word of days) word.form = `${word.form.slice(0, 2)}-${word.form.slice(2)}`;
  return days.length > 0;
};

/** Dialect writes "talkin'". */
export const dropG: Rewrite = (words) => {
  const verb = words.find(({ form, xpos, token }) => xpos === 'VBG' && form.endsWith('ing') && token === undefined);
  if (!verb) return false;
  words.splice(words.indexOf(verb) + 1, 0, newWord("' ' PUNCT ''", verb, 'punct', verb.spaceAfter));
  Object.assign(verb, { form: verb.form.slice(0, -1), spaceAfter: false });
  return true;
};

/** "She diced the parsley" becomes "Dice the parsley", where a rare verb is easily taken for a noun. */
export const makeImperative: Rewrite = (words) => {
  const [subject, verb] = words;
  if (subject.upos !== 'PRON' || subject.relation !== 'nsubj' || subject.head !== verb || verb.head || subject.token)
    return false;
  const conjuncts = dependents(words, verb, /^conj/);
  if (!has(words, verb, /^obj/) || conjuncts.some((other) => has(words, other, /subj/))) return false;
  const verbs = [verb, ...conjuncts];
  if (!verbs.every(({ upos, xpos }) => upos === 'VERB' && xpos === 'VBD')) return false;
  for (const word of verbs) Object.assign(word, { form: word.lemma, xpos: 'VB', feats: 'Mood=Imp|VerbForm=Fin' });
  remove(words, [subject]);
  capitalise(verb);
  return true;
};
