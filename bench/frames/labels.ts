import type { TreebankWord } from '../../src/corpus/treebank.ts';
import { type Complement, fitFrame, framesOf } from '../../src/grammar/frames.ts';

// biome-ignore format: a table
const CONJUNCTIONS: Readonly<Record<string, Complement>> = {
  that: 's-dass', dass: 's-dass', daß: 's-dass', whether: 's-ob', if: 's-ob', ob: 's-ob',
};

const dependents = (words: readonly TreebankWord[], head: number, relation: RegExp): number[] =>
  words.flatMap((word, at) => (word.head === head && relation.test(word.relation) ? at : []));

function firstWord(words: readonly TreebankWord[], head: number): number {
  const [first = head] = dependents(words, head, /^(?!punct|cc)/);
  return first < head ? firstWord(words, first) : head;
}

function complementOf(words: readonly TreebankWord[], clause: number, language: string): Complement {
  const { upos, relation, form } = words[clause];
  const has = (pattern: RegExp): boolean => dependents(words, clause, pattern).length > 0;
  const marks = dependents(words, clause, /^mark/).map((mark) => words[mark].form.toLowerCase());
  const isInfinitive = marks.includes('to') || marks.includes('zu');
  if (relation === 'xcomp') {
    if (isInfinitive || has(/^(cop|aux)/)) return 'i';
    if (upos !== 'VERB' || /Tense=Past/.test(words[clause].feats)) return 'k';
    return language === 'en' && form.endsWith('ing') ? 'g' : 'i';
  }
  const conjunction = marks.find((mark) => Object.hasOwn(CONJUNCTIONS, mark));
  if (conjunction !== undefined) return CONJUNCTIONS[conjunction];
  if (/PronType=Int/.test(words[firstWord(words, clause)].feats)) return 's-w';
  return isInfinitive ? 'i' : 's-2';
}

/** An English relative clause with no relative word, whose basic tree does not show what the noun is to the verb. */
const hidesGap = (words: readonly TreebankWord[], verb: number): boolean =>
  words[verb].relation === 'acl:relcl' && !/PronType=(Rel|Int)/.test(words[firstWord(words, verb)].feats);

/**
 * The frame, without its PPs' names, that a treebank's own relations give each verb, by position. None of the rules takes
 * part: only the notation is ours. A verb whose frame the relations do not show has the empty string.
 */
export function labelledFrames(words: readonly TreebankWord[], language: string): Map<number, string> {
  const inventory = new Set(framesOf(language));
  const frames = new Map<number, string>();
  for (const [verb, { upos, lemma, relation, feats }] of words.entries()) {
    if (upos !== 'VERB' || lemma === 'be' || /^(amod|compound|case|mark|fixed|aux|cop)/.test(relation)) continue;
    const of = (pattern: RegExp): number[] => dependents(words, verb, pattern);
    const hasCase = (word: number): boolean => dependents(words, word, /^case/).length > 0;
    const isReflexive = (word: number): boolean => /Reflex=Yes/.test(words[word].feats);
    const hasPassiveRelation = of(/^(nsubj|csubj|aux):pass/).length > 0;
    const passive = hasPassiveRelation || /Voice=Pass/.test(feats);
    // Some treebanks give `Voice=Pass`, or even `aux:pass`, to active participles too.
    const isVoiceInDoubt = hasPassiveRelation
      ? of(/^aux:pass/).some((word) => words[word].lemma === 'have')
      : passive && of(/^(nsubj|obj)$/).length > 0;
    const nominals = of(/^(obj|iobj|obl:arg)$/).filter((word) => !hasCase(word));
    const objects = nominals.filter((word) => !isReflexive(word));
    const [clause] = of(/^(ccomp|xcomp|csubj:pass)/);
    const promoted = passive && (clause === undefined || words[clause].relation !== 'csubj:pass') ? 1 : 0;
    const datives = language === 'en' ? 0 : objects.filter((word) => words[word].relation !== 'obj').length;
    const others = objects.length - datives + promoted;
    const [expletive] = of(/^expl$/).filter((word) => !isReflexive(word));
    const isEmpty = expletive !== undefined && of(/^nsubj/).length === 0;
    const parts = {
      subject: words[expletive]?.lemma === 'there' ? 'tn' : isEmpty ? 'x' : 'n',
      object: others > 0,
      indirect: datives > 0 || others > 1,
      reflexive: objects.length < nominals.length || of(/^expl:pv/).length > 0,
      pp: of(/^obl(?!:agent)/).some((word) => hasCase(word) || words[word].upos === 'ADP'),
      complement: clause === undefined ? '' : complementOf(words, clause, language),
    } as const;
    frames.set(verb, isVoiceInDoubt || (language === 'en' && hidesGap(words, verb)) ? '' : fitFrame(parts, inventory));
  }
  return frames;
}
