import { seededRandom } from '../../src/core/random.ts';

const CONSONANTS = [...'bdfgklmnprstvz'];
const VOWELS = [...'aeiou'];
const syllable = (n) => CONSONANTS[n % 14] + VOWELS[Math.floor(n / 14) % 5];

/** A made-up language with two conjugations. The first ending is the infinitive's. */
const ENDINGS = [
  ['ar', 'a', 'amos', 'aba', 'ado'],
  ['ir', 'e', 'imos', 'ia', 'ido'],
];
const FEATURES = ['VerbForm=Inf', 'Tense=Pres', 'Number=Plur|Tense=Pres', 'Tense=Imp', 'VerbForm=Part'];

export const VERBS = Array.from({ length: 120 }, (_, n) => {
  const stem = syllable(n) + syllable(3 * n + Math.floor(n / 70) + 7) + CONSONANTS[n % 11];
  const forms = ENDINGS[n % 2].map((ending) => stem + ending);
  const nouns = Array.from({ length: 16 }, (_, i) => `${syllable(i)}${stem}on`);
  return { lemma: forms[0], stem, forms, nouns };
});

/** Each verb's uses: 16 of each form, each with one of the verb's own objects. */
export function uses(lemmaOf = (verb, _place, _n) => verb.lemma) {
  return VERBS.flatMap((verb, n) =>
    verb.forms.flatMap((form, place) =>
      verb.nouns.map((object) => ({ form, lemma: lemmaOf(verb, place, n), feats: FEATURES[place], object })),
    ),
  );
}

/** As a poor lemmatiser would have it: the imperfect of every fourth verb gets an invented lemma. */
export const invented = ({ forms }) => `${forms[3]}r`;
export const noisyUses = () => uses((verb, place, n) => (n % 4 === 0 && place === 3 ? invented(verb) : verb.lemma));

export const repeated = (times, use) =>
  Array.from({ length: times }, (_, i) => ({ feats: 'Tense=Pres', object: `cosa${syllable(i)}`, ...use }));

export function evidenceOf(all) {
  const tally = (keyOf) => {
    const counts = new Map();
    for (const use of all) counts.set(keyOf(use), (counts.get(keyOf(use)) ?? 0) + 1);
    return [...counts].map(([key, count]) => [...key.split('\t'), count]);
  };
  const verbs = tally(({ lemma }) => lemma).map(([verb, uses]) => ({ verb, uses }));
  const objects = tally(({ lemma, object }) => `${lemma}\t${object}`);
  return {
    verbs,
    forms: tally(({ lemma, feats, form }) => `${lemma}\t${feats}\t${form}`).map(([verb, inflection, form, count]) => ({
      verb,
      inflection,
      form,
      count,
    })),
    nonVerbs: tally(({ object }) => object).map(([word, count]) => ({ word, count })),
    company: verbs.map(({ verb }) => {
      const own = objects.filter(([lemma]) => lemma === verb);
      return { verb, words: own.map(([, word]) => word), counts: own.map(([, , count]) => count) };
    }),
  };
}

/** A sentence for each use. A use may have another, `beside`, coordinated with it. */
export function conlluOf(all) {
  const random = seededRandom(1);
  const row = (...fields) => `${fields.join('\t')}\t_\t_\n`;
  const sentence = ({ form, lemma, feats, object, beside }) =>
    row(1, form, lemma, 'VERB', '_', feats, 0, 'root') +
    row(2, object, object, 'NOUN', '_', '_', 1, 'obj') +
    row(3, ...Array(2).fill(Math.floor(1e9 * random())), 'NUM', '_', '_', 2, 'nummod') +
    (beside ? row(4, beside.form, beside.lemma, 'VERB', '_', 'Tense=Imp', 1, 'conj') : '');
  return all.map((use) => `${sentence(use)}\n`).join('');
}
