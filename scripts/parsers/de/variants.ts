// Ways of writing that German text is full of, and the treebank nearly lacks.
import {
  attach,
  capitalise,
  type Draft,
  decapitalise,
  dependents,
  featureOf,
  has,
  newWord,
  phraseOf,
  pick,
  type Rewrite,
  remove,
  respell,
  rootOf,
  type Word,
} from '../draft.ts';
import { attachPunctuation } from '../punctuation.ts';
import { MONTH } from './conventions.ts';
import { dropSubject } from './persons.ts';

const ORDINAL = /^(ers|zwei|drit|vier|fünf|sechs|sieb|ach|neun|zehn|letz|nächs)te[mnrs]?$/;
// biome-ignore format: a table
const ABBREVIATIONS: readonly (readonly [RegExp, string])[] = [
  [/^(etwa|rund|ungefähr|circa)$/, 'ca.'], [/^(beziehungsweise|oder)$/, 'bzw.'], [/^Million(en)?$/, 'Mio.'],
  [/^Milliarden?$/, 'Mrd.'], [/^Nummer$/, 'Nr.'], [/^Stunden$/, 'Std.'], [/^Minuten$/, 'Min.'],
  [/^sogenannte.?$/, 'sog.'], [/^(eventuell|vielleicht)$/, 'evtl.'], [/^(gegebenenfalls|notfalls)$/, 'ggf.'],
  [/^(inklusive|einschließlich)$/, 'inkl.'], [/^beispielsweise$/, 'bspw.'], [/^Professor$/, 'Prof.'],
  [/^Jahrhunderts?$/, 'Jh.'], [/^ehemalige.?$/, 'ehem.'], [/^insbesondere$/, 'insb.'], [/^(maximal|höchstens)$/, 'max.'],
  [/^mindestens$/, 'mind.'], [/^Absatz$/, 'Abs.'], [/^Artikel$/, 'Art.'], [/^Band$/, 'Bd.'], [/^geborene?$/, 'geb.'],
  [/^Straße$/, 'Str.'], [/^Firma$/, 'Fa.'], [/^(bezüglich|hinsichtlich)$/, 'bzgl.'], [/^Herrn?$/, 'Hr.'],
];
const CONTRACTIONS = /^(auf|für|durch|um|über|unter|vor|hinter)$/;
const QUOTES = ['„ “', '» «', '" "', "`` ''"].map((pair) => pair.split(' '));
// biome-ignore format: a list
const SAYING = [
  'sagte sagen', 'sagte sagen', 'sagt sagen', 'meinte meinen', 'meint meinen', 'erklärte erklären', 'erklärt erklären',
  'rief rufen', 'betonte betonen', 'antwortete antworten', 'erwiderte erwidern', 'berichtet berichten',
  'dachte denken', 'flüsterte flüstern', 'schreibt schreiben', 'versicherte versichern',
];

const mark = (form: string, head: Word, spaceAfter = true): Word =>
  newWord(
    `${form} ${form} PUNCT ${form === ',' ? '$,' : /[.!?:]/.test(form) ? '$.' : '$('}`,
    head,
    'punct',
    spaceAfter,
  );
const fullStopOf = (words: Draft): Word | undefined =>
  words.length > 2 && words[words.length - 1].form === '.' ? words.at(-1) : undefined;

function decapitaliseOpening([first]: Draft): void {
  if (first.upos !== 'NOUN' && first.upos !== 'PROPN') decapitalise(first);
}

/** "Der zweite Platz" becomes "der 2. Platz", and "im Mai" becomes "am 5. Mai". */
export const writeOrdinal: Rewrite = (words, random) => {
  const number = `${1 + Math.floor(random() * (random() < 0.8 ? 31 : 250))}.`;
  const spelled = words.find(({ form, relation }) => relation === 'amod' && ORDINAL.test(form));
  if (spelled) {
    spelled.form = spelled.lemma = number;
    return true;
  }
  const at = words.findIndex(
    ({ form }, i) => MONTH.test(form) || (/^Jahr(es|hunderts?)?$/.test(form) && /^de[ms]$/.test(words[i - 1]?.form)),
  );
  if (at < 2 || /^\d|^(Anfang|Mitte|Ende)$/.test(words[at - 1].form)) return false;
  const [preposition, , noun, year] = words.slice(at - 2);
  if (MONTH.test(noun.form) && preposition.token && preposition.lemma === 'in') {
    respell(preposition, random() < 0.7 ? 'an' : pick(['von', 'zu'], random));
    preposition.lemma = preposition.form.toLowerCase();
    preposition.token = `${preposition.form.replace(/n$/, '')}m`;
  } else if (/^Jahr(es)?$/.test(noun.form)) {
    if (year?.upos !== 'NUM' || phraseOf(words, year).length > 1 || year.head !== noun) return false;
    remove(words, [year]);
    [noun.form, noun.lemma] = [noun.form === 'Jahr' ? 'Jahrhundert' : 'Jahrhunderts', 'Jahrhundert'];
  }
  const feats = noun.feats.replace(/(?=Gender)/, 'Degree=Pos|');
  words.splice(at, 0, newWord(`${number} ${number} ADJ ADJA ${feats}`, noun, 'amod'));
  return true;
};

export const abbreviate: Rewrite = (words, random) => {
  for (const word of words.slice(0, -2)) {
    const short = ABBREVIATIONS.find(([long]) => long.test(word.form))?.[1];
    if (!short || (word.form === 'oder' && random() < 0.8)) continue;
    word.form = word.lemma = short;
    return true;
  }
  return false;
};

/** A short number before a full stop need not be an ordinal. */
export const endWithNumber: Rewrite = (words, random) => {
  const number = words.at(-2);
  if (!fullStopOf(words) || !number || !/^\d+$/.test(number.form)) return false;
  number.form = number.lemma = `${1 + Math.floor(random() * (random() < 0.7 ? 40 : 900))}`;
  return true;
};

/** "Platz 5" becomes "Nr. 5" or "Abs. 5", and "im Jahr 1200" gets its "v. Chr.". */
export const abbreviateAtNumber: Rewrite = (words, random) => {
  const at = words.findIndex(
    ({ form, head }, i) => /^\d+$/.test(form) && head?.upos === 'NOUN' && head === words[i - 1],
  );
  if (at < 0 || at > words.length - 3) return false;
  const [noun, number] = words.slice(at - 1);
  if (number.form.length < 4) noun.form = noun.lemma = pick(['Nr.', 'Nr.', 'Nr.', 'Abs.', 'Art.', 'S.', 'Bd.'], random);
  else if (/^Jahre?$/.test(noun.form) && number.spaceAfter && random() < 0.25) {
    const christ = newWord('Chr. Chr. PROPN NE Case=Dat|Gender=Masc|Number=Sing', number, 'nmod');
    words.splice(at + 1, 0, newWord(pick(['v. vor ADP APPR', 'n. nach ADP APPR'], random), christ, 'case'), christ);
  } else return false;
  return true;
};

/** "Auf das" becomes "aufs", and "geht es" becomes "geht's". */
export const contract: Rewrite = (words) => {
  for (const [at, word] of words.entries()) {
    const next = words[at + 1];
    if (CONTRACTIONS.test(word.form) && next?.form === 'das' && next.head === word.head)
      [word.token, next.token] = [`${word.form}s`, ''];
    else if (word.xpos.endsWith('FIN') && next?.form === 'es') [word.spaceAfter, next.form] = [false, "'s"];
    else continue;
    return true;
  }
  return false;
};

/** Other marks end the sentence, or none. */
export const changeEnd: Rewrite = (words, random) => {
  const stop = fullStopOf(words);
  if (!stop) return false;
  const form = pick(['', '', '', '', ':', ':', '!', '!', '!!', '!!!', '...', '?'], random);
  if (form) stop.form = stop.lemma = form;
  else remove(words, [stop]);
  return true;
};

/** A noun phrase on its own, as in a heading. */
export const makeHeading: Rewrite = (words, random) => {
  const nouns = words.filter((word) => word.upos === 'NOUN' && /^(nsubj|obj)/.test(word.relation));
  if (nouns.length === 0) return false;
  const noun = pick(nouns, random);
  const phrase = phraseOf(words, noun).filter((word) => word.head !== noun || !/^(det|punct)$/.test(word.relation));
  if (phrase.length < 2 || phrase.length > 9 || phrase.some(({ xpos }) => /^(V|\$[,.])/.test(xpos))) return false;
  if (phrase.some((word) => word !== noun && !phrase.includes(word.head as Word))) return false;
  words.splice(0, words.length, ...phrase);
  attach(noun, undefined, 'root');
  capitalise(words[0]);
  return true;
};

/** "Er kommt." becomes "Kommt er?", and "Ich bin zufrieden" becomes "Bin zufrieden". */
export const startWithVerb: Rewrite = (words) => {
  const [subject] = dependents(words, rootOf(words), /^nsubj/);
  const stop = fullStopOf(words);
  if (!subject || !stop || words.length > 18) return false;
  const phrase = phraseOf(words, subject);
  const verb = dropSubject(words);
  if (!verb) return false;
  if (featureOf(verb, 'Person') === '1') return true;
  decapitaliseOpening(phrase);
  [phrase[phrase.length - 1].spaceAfter, verb.spaceAfter] = [verb.spaceAfter, true];
  words.splice(1, 0, ...phrase);
  stop.form = stop.lemma = '?';
  return true;
};

/** Quotation marks open the sentence, close it, or do both. */
export const quote: Rewrite = (words, random) => {
  if (words.some(({ xpos }) => xpos === '$(') || words[words.length - 1].xpos !== '$.') return false;
  const [opening, closing] = pick(QUOTES, random);
  const root = rootOf(words);
  const choice = random();
  if (choice < 0.7) words.unshift(mark(opening, root, false));
  if (choice < 0.3) return true;
  words[words.length - 1].spaceAfter = false;
  words.push(mark(closing, root));
  return true;
};

/** „Es regnet“, sagte er. The speaker is the sentence's own subject, if that is a name or a short phrase. */
export const report: Rewrite = (words, random) => {
  const root = rootOf(words);
  const stop = words[words.length - 1];
  if (!/^[.!?]$/.test(stop.form) || words.length > 25 || !has(words, root, /^nsubj/)) return false;
  if (words.some(({ xpos }) => xpos === '$(')) return false;
  const saying = stop.form === '?' ? 'fragte fragen' : pick(SAYING, random);
  const feats = `Mood=Ind|Number=Sing|Person=3|Tense=${saying.includes('e ') || saying[0] === 'r' ? 'Past' : 'Pres'}`;
  const verb = newWord(`${saying} VERB VVFIN ${feats}|VerbForm=Fin`, undefined, 'root');
  const [subject] = dependents(words, root, /^nsubj/);
  const phrase = phraseOf(words, subject);
  const isSpeaker = subject.upos !== 'PRON' && featureOf(subject, 'Number') === 'Sing' && phrase.length < 5;
  const speaker = isSpeaker
    ? structuredClone(phrase)
    : [newWord('er er PRON PPER Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs', verb, 'nsubj')];
  attach(speaker[isSpeaker ? phrase.indexOf(subject) : 0], verb, 'nsubj');
  decapitaliseOpening(speaker);
  attach(root, verb, 'ccomp');
  if (stop.form === '.') remove(words, [stop]);
  for (const word of [words.at(-1), speaker.at(-1)] as Word[]) word.spaceAfter = false;
  if (stop.form !== '.' || random() < 0.7) {
    const [opening, closing] = pick(QUOTES, random);
    words.unshift(mark(opening, root, false));
    words.push(mark(closing, root, false));
  }
  // Older books have no comma after a question or a cry.
  if (stop.form === '.' || random() < 0.4) words.push(mark(',', root));
  words[words.length - 1].spaceAfter = true;
  words.push(verb, ...speaker, mark('.', verb));
  attachPunctuation(words);
  return true;
};
