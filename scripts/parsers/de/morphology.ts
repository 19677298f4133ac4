// The German treebank's coarse tags and trees are its annotators', but its fine tags, features and lemmas came from a
// program. These rules mend the latter where the former, or the forms themselves, contradict them.
import { CountsBy } from '../../../src/parser/training/counts.ts';
import { type Draft, dependents, featureOf, has, setFeatures, type Word } from '../draft.ts';
import { isVerb } from './conventions.ts';

const MODAL = /^(muss|müss|muß|müß|k[aoö]nn|soll|wil{2}|woll|d[auü]rf|möcht)/;
const DATIVE = /^(mit|von|zu|bei|aus|nach|seit|gegenüber)$/;
const ACCUSATIVE = /^(für|durch|gegen|ohne|um)$/;
const TWO_WAY = /^(an|auf|hinter|in|neben|über|unter|vor|zwischen)$/;
const CASE_OF_RELATION: Readonly<Record<string, string>> = { nsubj: 'Nom', 'nsubj:pass': 'Nom', obj: 'Acc' };

/** Which form of a verb the tree calls for. */
function verbFormOf(words: Draft, verb: Word): string {
  const auxiliaries = dependents(words, verb, /^aux/);
  if (auxiliaries.some(({ relation, lemma }) => relation === 'aux:pass' || /^(haben|sein)$/.test(lemma))) return 'PP';
  if (auxiliaries.length > 0 || words[words.indexOf(verb) - 1]?.xpos === 'PTKZU') return 'INF';
  return has(words, verb, /subj/) ? 'FIN' : '';
}

function isConsistent(word: Word, verbForm: string): boolean {
  if (!isVerb(word)) return word.xpos[0] !== 'V' || (word.upos === 'ADJ' && word.xpos === 'VVPP');
  if (MODAL.test(word.form) && word.upos === 'AUX' && !word.xpos.startsWith('VM')) return false;
  const stated = { FIN: 'Fin', INF: 'Inf', IZU: 'Inf', PP: 'Part' }[word.xpos.slice(2)];
  if (word.xpos[0] !== 'V' || (stated && stated !== featureOf(word, 'VerbForm'))) return false;
  return word.xpos.endsWith(verbForm) || /I(ZU|MP)$/.test(word.xpos) || (verbForm === 'PP' && /^V.INF/.test(word.xpos));
}

/** A contradicted word takes the commonest tag of the sound words that are most like it. */
export function mendTags(treebank: readonly Draft[]): void {
  const tags = new CountsBy<string, string>();
  const lemmas = new CountsBy<string, string>();
  const doubted: [Word, string[]][] = [];
  for (const words of treebank) {
    for (const word of words) {
      const verbForm = word.upos === 'VERB' ? verbFormOf(words, word) : '';
      const form = word.form.toLowerCase();
      const kind = `${word.upos} ${isVerb(word) ? verbForm : word.relation === 'amod'}`;
      const keys = [`=${form}`, form.slice(-3), form.slice(-1), ''].map((ending) => `${kind} ${ending}`);
      if (!isConsistent(word, verbForm)) doubted.push([word, keys]);
      else {
        for (const key of keys) tags.add(key, `${word.xpos} ${word.feats}`);
        lemmas.add(keys[0], word.lemma);
      }
    }
  }
  const [usualTag, usualLemma] = [new Map(tags.usual()), new Map(lemmas.usual())];
  for (const [word, keys] of doubted) {
    const tag = keys.map((key) => usualTag.get(key)).find(Boolean);
    if (tag) [word.xpos, word.feats] = tag.split(' ');
    word.lemma = usualLemma.get(keys[0]) ?? '';
  }
  for (const word of treebank.flat())
    if (word.xpos === 'VVIMP' && !featureOf(word, 'VerbForm')) word.feats += '|VerbForm=Fin';
}

/** After a preposition that takes either case, the determiner's ending mostly tells which. */
function caseShownBy(determiner: Word | undefined, noun: Word): string | undefined {
  const form = determiner?.form.toLowerCase() ?? '';
  if (/^(dem|der|.+e[mr])$/.test(form) && !/^(unser|euer)$/.test(form)) return 'Dat';
  if (/^(das|die|[dkms]?ein|ihr|unser|.+e|dieses|jedes)$/.test(form)) return 'Acc';
  if (form === 'einen' || (form.endsWith('en') && !/[ns]$/.test(noun.form))) return 'Acc';
  return undefined;
}

function caseOf(words: Draft, noun: Word): string | undefined {
  const preposition = dependents(words, noun, /^case/).at(-1)?.form.toLowerCase();
  if (preposition === undefined) return CASE_OF_RELATION[noun.relation];
  if (DATIVE.test(preposition)) return 'Dat';
  if (ACCUSATIVE.test(preposition)) return 'Acc';
  return TWO_WAY.test(preposition) ? caseShownBy(dependents(words, noun, /^det/)[0], noun) : undefined;
}

/** Gives a noun phrase the case that its relation, its preposition or its determiner decides. */
export function mendCases(words: Draft): void {
  for (const noun of words) {
    if (!/^(nsubj|obj|obl|nmod)/.test(noun.relation)) continue;
    const Case = caseOf(words, noun);
    if (Case) for (const word of [noun, ...dependents(words, noun, /^(det|amod)/)]) setFeatures(word, { Case });
  }
}
