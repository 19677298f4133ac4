// The German treebank is nearly all in the third person: it has "du" 29 times. These rules put clauses in the others.
import type { Random } from '../../../src/core/random.ts';
import {
  capitalise,
  type Draft,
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
  setFeatures,
  type Word,
} from '../draft.ts';

interface Person {
  readonly pronoun: string;
  readonly Acc: string;
  readonly Dat: string;
  readonly features: { readonly Number: string; readonly Person: string };
}

const ICH: Person = { pronoun: 'ich', Acc: 'mich', Dat: 'mir', features: { Number: 'Sing', Person: '1' } };
const DU: Person = { pronoun: 'du', Acc: 'dich', Dat: 'dir', features: { Number: 'Sing', Person: '2' } };
const WIR: Person = { pronoun: 'wir', Acc: 'uns', Dat: 'uns', features: { Number: 'Plur', Person: '1' } };
const IHR: Person = { pronoun: 'ihr', Acc: 'euch', Dat: 'euch', features: { Number: 'Plur', Person: '2' } };
const PERSONS = [ICH, DU, WIR, IHR];

/** By the third person, the present tense in the order of `PERSONS`. */
const IRREGULAR: Readonly<Record<string, string>> = {
  ist: 'bin bist sind seid',
  hat: 'habe hast haben habt',
  wird: 'werde wirst werden werdet',
  weiß: 'weiß weißt wissen wisst',
  kann: 'kann kannst können könnt',
  muss: 'muss musst müssen müsst',
  will: 'will willst wollen wollt',
  soll: 'soll sollst sollen sollt',
  darf: 'darf darfst dürfen dürft',
  mag: 'mag magst mögen mögt',
};
/** Stems whose imperative has another vowel, after any prefix. */
// biome-ignore format: a table
const RAISED = Object.entries({
  geb: 'gib', nehm: 'nimm', helf: 'hilf', sprech: 'sprich', brech: 'brich', stech: 'stich', treff: 'triff',
  werf: 'wirf', sterb: 'stirb', werb: 'wirb', derb: 'dirb', verberg: 'verbirg', fress: 'friss', mess: 'miss',
  gess: 'giss', les: 'lies', seh: 'sieh', pfehl: 'pfiehl', befehl: 'befiehl', stehl: 'stiehl', tret: 'tritt',
});
/** Verbs that nobody is told to do, and that would teach only odd forms. */
const NO_IMPERATIVE = /^(sein|haben|werden|wissen|wollen|können|müssen|sollen|dürfen|mögen|gelten|gehören|scheinen)$/;

const stemOf = (infinitive: string): string => infinitive.replace(/e?n$/, '');
/** An "e" keeps the ending apart from such a stem: "redet", "atmet", "öffnet". */
const needsE = (stem: string): boolean => /([dt]|([^aeiouäöülrhmn]|ch)[mn])$/.test(stem);
const hasInfinitive = ({ lemma }: Word): boolean => /^\p{Ll}+(en|[elr]n|un)$/u.test(lemma) || lemma === 'sein';
const isThirdSingular = (verb: Word): boolean =>
  /^Mood=Ind\|Number=Sing\|Person=3\|Tense=\w+\|VerbForm=Fin$/.test(verb.feats) && hasInfinitive(verb);

function pastForm(third: string, person: Person): string {
  if (person === ICH) return third;
  if (person === WIR) return third.replace(/e?$/, 'en');
  const link = /[dt]$/.test(third) || (person === DU && /[sßz]$/.test(third)) ? 'e' : '';
  return third + link + (person === DU ? 'st' : 't');
}

function presentForm(third: string, infinitive: string, person: Person): string {
  const stem = stemOf(infinitive);
  if (third in IRREGULAR) return IRREGULAR[third].split(' ')[PERSONS.indexOf(person)];
  if (person === ICH) return `${stem}e`;
  if (person === WIR) return infinitive;
  if (person === IHR) return stem + (needsE(stem) ? 'et' : 't');
  if (/[sßzx]$/.test(stem)) return third;
  // "Hält" and "tritt" have no ending to take off.
  return `${stem.endsWith('t') && !third.endsWith('tet') ? third : third.slice(0, -1)}st`;
}

function imperativeOf(infinitive: string, random: Random): string {
  const stem = stemOf(infinitive);
  const raised = RAISED.find(([plain]) => stem.endsWith(plain));
  if (raised) return stem.slice(0, -raised[0].length) + raised[1];
  if (stem === 'ess') return 'iss';
  return needsE(stem) || /(ig|el|er)$/.test(stem) || random() < 0.25 ? `${stem}e` : stem;
}

function setPronoun(word: Word, person: Person, Case: string): void {
  respell(word, Case === 'Dat' ? person.Dat : Case === 'Acc' ? person.Acc : person.pronoun);
  const reflexive = word.xpos === 'PRF' ? '|Reflex=Yes' : '';
  const { Number: number, Person: rank } = person.features;
  word.lemma = person.pronoun;
  word.feats = `Case=${Case}|Number=${number}|Person=${rank}|PronType=Prs${reflexive}`;
}

/** A clause's head, with those that are joined to it and share its subject. */
const withConjuncts = (words: Draft, head: Word): Word[] => [
  head,
  ...dependents(words, head, /^conj/).filter((other) => !has(words, other, /subj/)),
];

function agreeReflexives(words: Draft, heads: readonly Word[], person: Person): void {
  for (const word of words) {
    if (word.xpos === 'PRF' && word.head && heads.includes(word.head))
      setPronoun(word, person, word.relation === 'obl:arg' ? 'Dat' : 'Acc');
  }
}

const isPersonalSubject = (word: Word): boolean =>
  word.relation.startsWith('nsubj') && (/^(er|sie|man)$/i.test(word.form) || word.upos === 'PROPN');

/** "Er läuft" becomes "du läufst", "ihr lauft", "ich laufe" or "wir laufen". */
export const changePerson: Rewrite = (words, random) => {
  const subject = words.find(isPersonalSubject);
  if (!subject?.head || has(words, subject, /^(det|conj)/)) return false;
  const heads = withConjuncts(words, subject.head);
  const verbs = heads.flatMap((head) => [head, ...dependents(words, head, /^(aux|cop)/)]);
  const finite = verbs.filter(({ xpos }) => xpos.endsWith('FIN'));
  if (finite.length === 0 || !finite.every(isThirdSingular)) return false;
  const person = pick([DU, DU, DU, IHR, IHR, ICH, ICH, WIR], random);
  for (const verb of finite) {
    const third = verb.form.toLowerCase().replace('muß', 'muss');
    const isPast = featureOf(verb, 'Tense') === 'Past';
    const form = isPast ? pastForm(third, person) : presentForm(third, verb.lemma, person);
    const isClipped = person === ICH && !isPast && random() < 0.2;
    respell(verb, isClipped ? form.replace(/e$/, '') : form);
    setFeatures(verb, person.features);
  }
  remove(
    words,
    phraseOf(words, subject).filter((word) => word !== subject),
  );
  Object.assign(subject, { form: 'er', upos: 'PRON', xpos: 'PPER', spaceAfter: true, token: undefined });
  setPronoun(subject, person, 'Nom');
  // Letters and older books write "Du" and "Ihr".
  if (subject === words[0] || (person.features.Person === '2' && random() < 0.15)) capitalise(subject);
  agreeReflexives(words, heads, person);
  return true;
};

/** "Ihm" and "ihn" become "dir", "mich", "euch" and so on. */
export const changeObjects: Rewrite = (words, random) => {
  const objects = words.filter(({ form }) => form === 'ihm' || form === 'ihn');
  for (const word of objects) setPronoun(word, pick(PERSONS, random), word.form === 'ihm' ? 'Dat' : 'Acc');
  return objects.length > 0;
};

/** Removes the subject of a main clause that opens with it and goes on with the finite verb, which it returns. */
export function dropSubject(words: Draft): Word | undefined {
  const [subject] = dependents(words, rootOf(words), /^nsubj/);
  const phrase = subject ? phraseOf(words, subject) : [];
  const verb = words[phrase.length];
  if (phrase.length === 0 || phrase.at(-1) !== words[phrase.length - 1] || !verb?.xpos.endsWith('FIN'))
    return undefined;
  remove(words, phrase);
  capitalise(verb);
  return verb;
}

/** "Er nahm den Hut" becomes "Nimm den Hut!", "Nehmt den Hut!" or "Nehmen Sie den Hut!". */
export const makeImperative: Rewrite = (words, random) => {
  const root = rootOf(words);
  const verbs = withConjuncts(words, root);
  const canCommand = (verb: Word): boolean =>
    verb.xpos === 'VVFIN' && hasInfinitive(verb) && !NO_IMPERATIVE.test(verb.lemma);
  if (words.length > 22 || !verbs.every(canCommand) || dependents(words, root, /^conj/).length >= verbs.length)
    return false;
  if (words[0].form === 'Es' || dropSubject(words) !== root) return false;
  const person = pick([DU, DU, DU, DU, IHR, undefined], random);
  for (const verb of verbs) {
    if (!person) {
      respell(verb, verb.lemma);
      verb.feats = 'Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin';
      const polite = newWord('Sie sie PRON PPER Case=Nom|Number=Plur|Person=3|PronType=Prs', verb, 'nsubj');
      [polite.spaceAfter, verb.spaceAfter] = [verb.spaceAfter, true];
      words.splice(words.indexOf(verb) + 1, 0, polite);
      continue;
    }
    respell(verb, person === DU ? imperativeOf(verb.lemma, random) : presentForm('', verb.lemma, IHR));
    verb.xpos = 'VVIMP';
    verb.feats = `Mood=Imp|Number=${person.features.Number}|Person=2|VerbForm=Fin`;
  }
  if (person) agreeReflexives(words, verbs, person);
  if (random() < 0.15) {
    const lead = newWord(
      `${pick(['Bitte bitte', 'Nun nun', 'Dann dann', 'Jetzt jetzt'], random)} ADV ADV`,
      root,
      'advmod',
    );
    root.form = root.form.toLowerCase();
    words.unshift(lead);
  }
  const stop = words[words.length - 1];
  if (stop.form === '.' && random() < 0.65) stop.form = stop.lemma = '!';
  return true;
};
