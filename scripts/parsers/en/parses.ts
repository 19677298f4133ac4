// Mends the mistakes that a teacher trained on web text makes again and again in books.
import { Counter } from '../../../src/parser/training/counts.ts';
import { attach, type Draft, dependents, featureOf, has, phraseOf, repeatsArgument, type Word } from '../draft.ts';

/** Nouns that say how much, how long or how, as in "it worried him a good deal". */
const MEASURE = /^(deal|lot|bit|little|trifle|moment|minute|while|time|day|night|morning|way|more|much|most|less)$/;
/** With so many uses in the treebank, a verb would have shown an infinitive complement if it took one. */
const WELL_ATTESTED = 20;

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

/** In `"Never," admitted the zebra`, the zebra is the subject. Says whether each such verb has one now. */
function mendSpeechTags(words: Draft): boolean {
  return words.every((verb, at) => {
    const followsSpeech = /^["”’']$/.test(words[at - 1]?.form) && /^[,?!]$/.test(words[at - 2]?.form);
    if (!followsSpeech || verb.xpos !== 'VBD' || verb.upos !== 'VERB' || words[at - 2].spaceAfter) return true;
    const speaker = dependents(words, verb).find((word) => phraseOf(words, word)[0] === words[at + 1]);
    if (!speaker || !/^(NOUN|PROPN|PRON)$/.test(speaker.upos) || has(words, speaker, /^case/)) return false;
    for (const word of dependents(words, verb, /^(nsubj|obj)/)) word.relation = 'ccomp';
    speaker.relation = 'nsubj';
    return true;
  });
}

/** A name between a comma and the next mark is no object, and an adjective after a comma is no complement. */
function mendAfterCommas(words: Draft): void {
  for (const word of words) {
    if (!/^(i?obj|xcomp)$/.test(word.relation) || !word.head || words.indexOf(word.head) > words.indexOf(word))
      continue;
    const phrase = phraseOf(words, word).filter(({ upos }) => upos !== 'PUNCT');
    const [before, after] = [words[words.indexOf(phrase[0]) - 1], words[words.indexOf(phrase[phrase.length - 1]) + 1]];
    if (before?.form !== ',') continue;
    if (word.upos === 'PROPN' && after?.upos === 'PUNCT' && !has(words, word, /^(det|conj)/))
      word.relation = 'vocative';
    else if (word.upos === 'ADJ' && word.relation === 'xcomp') word.relation = 'advcl';
  }
}

/** In "was appointed a judge" and "thought him a fool", the noun is a predicate and no second object. */
function mendPredicate(words: Draft, verb: Word, noun: Word): void {
  const [first] = dependents(words, verb, /^iobj/);
  if (words.indexOf(noun) < words.indexOf(verb) || !(first || has(words, verb, /^aux:pass/))) return;
  noun.relation = 'xcomp';
  if (first) first.relation = 'obj';
}

function isFirstOfTwoObjects(words: Draft, verb: Word, word: Word): boolean {
  const [first, second] = dependents(words, verb, /^i?obj/);
  if (word !== first || word.upos !== 'PRON' || words[words.indexOf(verb) + 1] !== word) return false;
  return second?.upos === 'NOUN' && !MEASURE.test(second.lemma);
}

const isNoun = ({ upos }: Word): boolean => upos === 'NOUN' || upos === 'PROPN';

const isInfinitiveComplement = (words: Draft, word: Word): boolean =>
  word.relation === 'xcomp' && dependents(words, word, /^mark/).some(({ lemma }) => lemma === 'to');

/** The treebank says which of the teacher's indirect objects and infinitive complements are to be doubted. */
export function parseMender(treebank: readonly Draft[]): (words: Draft) => boolean {
  const lemmasOver = (test: (words: Draft, word: Word) => boolean): Set<string | undefined> =>
    new Set(treebank.flatMap((words) => words.filter((word) => test(words, word)).map(({ head }) => head?.lemma)));
  const withRecipient = lemmasOver((_, { relation }) => relation === 'iobj');
  const withTwoObjects = lemmasOver(
    (words, { relation, head }) => relation === 'iobj' && has(words, head as Word, /^obj/),
  );
  const withPredicate = lemmasOver(
    (words, word) =>
      word.relation === 'xcomp' &&
      isNoun(word) &&
      !has(words, word, /^(cop|mark)/) &&
      has(words, word.head as Word, /^aux:pass/),
  );
  const withInfinitive = lemmasOver(isInfinitiveComplement);
  const uses = new Counter<string>();
  for (const { lemma, upos } of treebank.flat()) if (upos === 'VERB') uses.add(lemma);
  const takesNoInfinitive = ({ lemma }: Word): boolean => uses.of(lemma) >= WELL_ATTESTED && !withInfinitive.has(lemma);

  return (words) => {
    if (!mendSpeechTags(words)) return false;
    mendAfterCommas(words);
    if (words[words.length - 1].form === '.') {
      mendParticiples(words);
      // A long sentence with no tensed verb has mostly had its verb taken for a noun.
      if (words.length > 6 && !words.some(({ feats }) => feats.includes('VerbForm=Fin'))) return false;
    }
    for (const word of words) {
      const verb = word.head;
      if (verb?.upos !== 'VERB') continue;
      if (withTwoObjects.has(verb.lemma) && isFirstOfTwoObjects(words, verb, word)) word.relation = 'iobj';
      if (isInfinitiveComplement(words, word) && takesNoInfinitive(verb) && !has(words, verb, /^(i?obj|aux:pass)/))
        word.relation = 'advcl';
      if (word.relation === 'obj' && !withTwoObjects.has(verb.lemma) && withPredicate.has(verb.lemma) && isNoun(word))
        mendPredicate(words, verb, word);
      if (word.relation !== 'iobj' || withRecipient.has(verb.lemma)) continue;
      const [second] = dependents(words, verb, /^obj/);
      if (second && !mendDoubleObject(words, word, second)) return false;
    }
    return !repeatsArgument(words);
  };
}
