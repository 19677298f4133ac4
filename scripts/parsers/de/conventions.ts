// The German treebank was converted from the Stanford scheme of 2013. These rules take it the rest of the way to UD v2,
// as German GSD has it.
import { attach, type Draft, dependents, has, promote, setFeatures, type Word } from '../draft.ts';
import { attachPunctuation } from '../punctuation.ts';

export const MONTH = /^(Januar|Februar|März|April|Mai|Ju[nl]i|August|(Sept|Nov|Dez)ember|Oktober)$/;
const ABBREVIATION =
  /^(\p{L}|ca|bzw|usw|etc|evtl|sog|lat|engl|ggf|inkl|versch|Hr|Fr|Dr|Prof|Chr|Mio|Mrd|Abs|Nr|Bd|Std|Min|Jh|St)$/u;
const OF_THE_CLAUSE = /^(.subj|aux|mark|cc|expl|obl|obj|advcl|parataxis|ccomp|xcomp|compound:prt|dep)/;

export const isVerb = ({ upos }: Word): boolean => upos === 'VERB' || upos === 'AUX';
const obliqueUnder = (head: Word | undefined): string => (head && isVerb(head) ? 'obl' : 'nmod');

/** The treebank's own sentence splitter stopped at ordinals and abbreviations, and the pieces have no sound trees. */
export function isFragment(words: Draft): boolean {
  const [first, second] = words;
  const [before, last, stop] = [-3, -2, -1].map((at) => words.at(at));
  if (/^(Jahrhunderts?|\p{L}\.)$/u.test(first.form) || (MONTH.test(first.form) && second?.upos === 'NUM')) return true;
  if (words.some(({ head, relation }) => relation === 'dep' && head && !head.head && isVerb(head))) return true;
  if (stop?.form !== '.' || !last) return false;
  if (/^\d{1,3}$/.test(last.form)) return /^(DET|ADP|CCONJ|PUNCT)$/.test(before?.upos ?? '');
  return /^[IVX]+$/.test(last.form) || (ABBREVIATION.test(last.form) && before?.upos !== 'NUM');
}

/** The dot of an ordinal or an abbreviation is part of it, and a hyphen touches the word that it ends. */
function mendTokens(words: Draft): void {
  for (let at = words.length - 3; at >= 0; at--) {
    const [word, mark, next] = words.slice(at);
    const isOrdinal = /^\d{1,3}$/.test(word.form) && word.relation === 'amod';
    if (mark.form === '-' && /^(und|oder|bzw\.?|,)$/.test(next.form)) word.spaceAfter = false;
    if (mark.form !== '.' || !mark.head || !(isOrdinal || ABBREVIATION.test(word.form))) continue;
    for (const dependent of dependents(words, mark)) dependent.head = mark.head;
    Object.assign(word, { form: `${word.form}.`, lemma: `${word.form}.`, spaceAfter: true });
    if (isOrdinal) Object.assign(word, { upos: 'ADJ', xpos: 'ADJA', feats: 'Degree=Pos' });
    words.splice(at + 1, 1);
  }
  for (const word of words) if (word.form === '&amp;') word.form = word.lemma = '&';
}

/** In "bis zum Ende" and "bezeichnet ihn als Freund", the preposition was the head. */
function demotePrepositions(words: Draft): void {
  for (const word of words) {
    if (word.upos !== 'ADP' && word.relation !== 'case') continue;
    const [object] = dependents(words, word, /^(nmod|dep|case)$/).filter(
      (other) => words.indexOf(other) > words.indexOf(word) && other.upos !== 'ADP',
    );
    if (!object) continue;
    const isClause = isVerb(object) || has(words, object, /^(cop|mark)/);
    if (word.xpos === 'PAV') {
      if (isClause) attach(object, word.head, has(words, object, /subj/) ? 'ccomp' : 'xcomp');
      continue;
    }
    promote(object, isClause ? 'mark' : 'case');
    if (/^(case|xcomp)$/.test(object.relation)) object.relation = isClause ? 'advcl' : obliqueUnder(object.head);
    for (const other of dependents(words, word, /^(?!fixed)/)) {
      const isSmallClauseSubject = other.relation === 'nsubj' && object.head;
      if (isSmallClauseSubject) attach(other, object.head, 'obj');
      else other.head = object;
    }
  }
}

/** In "macht ihn glücklich", the object was the subject of the adjective. */
function raiseObjects(words: Draft): void {
  for (const word of words) {
    const verb = word.head?.head;
    if (word.relation !== 'nsubj' || word.head?.relation !== 'xcomp' || !verb || has(words, word.head, /^cop/))
      continue;
    attach(word, verb, has(words, verb, /^aux:pass/) ? 'nsubj:pass' : has(words, verb, /^nsubj/) ? 'obj' : 'nsubj');
  }
}

function complementRelation(words: Draft, verb: Word, predicate: Word): string {
  if (has(words, predicate, /^case/) && predicate.upos !== 'ADJ') return 'obl';
  if (/^(betragen|kosten|bilden|bedeuten|darstellen|stellen|ergeben)$/.test(verb.lemma)) return 'obj';
  return 'xcomp';
}

/** Only "sein" is a copula. "Werden", "bleiben", "gelten als", "nennen" and the like head their clauses. */
function promoteLinkingVerbs(words: Draft): void {
  for (const verb of words) {
    const predicate = verb.head;
    if (verb.relation !== 'cop' || !predicate || verb.lemma === 'sein') continue;
    if (!isVerb(verb)) {
      verb.relation = verb.upos === 'ADP' ? 'case' : has(words, predicate, /subj/) ? 'dep' : 'nsubj';
      continue;
    }
    const [at, verbAt] = [words.indexOf(predicate), words.indexOf(verb)];
    const [opening = predicate] = dependents(words, predicate, /^(case|det|amod|nummod|compound$)/);
    const start = Math.min(at, words.indexOf(opening));
    const others = dependents(words, predicate).filter((word) => word !== verb);
    promote(verb, complementRelation(words, verb, predicate));
    verb.upos = 'VERB';
    for (const word of others) {
      const place = words.indexOf(word);
      const isDegree = word.relation === 'advmod' && place === at - 1 && predicate.upos === 'ADJ';
      const isClause = word.relation === 'conj' && (isVerb(word) || has(words, word, /^(cop|nsubj)/));
      const isOutside = (place < start && !isDegree) || (place > verbAt && verbAt > at && word.relation !== 'acl');
      if (OF_THE_CLAUSE.test(word.relation) || isClause || isOutside)
        attach(word, verb, word.relation === 'nmod' ? 'obl' : word.relation);
    }
    if (has(words, verb, /^aux:pass/))
      for (const subject of dependents(words, verb, /^nsubj$/)) subject.relation += ':pass';
  }
}

function mendFunctionWords(words: Draft): void {
  for (const word of words) {
    const form = word.form.toLowerCase();
    if (word.head?.head && /^(aux|cop|mark)/.test(word.head.relation) && !/^(fixed|conj)/.test(word.relation))
      word.head = word.head.head;
    if (form === 'um' && word.relation === 'aux') Object.assign(word, { upos: 'ADP', relation: 'mark' });
    if (word.xpos === 'PAV' && word.relation === 'case') word.relation = 'advmod';
    if (/^(ander|selb)e[mnrs]?$/.test(form) && word.relation === 'amod')
      Object.assign(word, { upos: 'DET', relation: 'det' });
    if (word.upos === 'AUX' && !/^(aux|cop)/.test(word.relation) && word.relation !== 'conj') word.upos = 'VERB';
  }
}

/** What "es gibt" says there is, is its object. */
function mendExistentials(words: Draft): void {
  for (const es of words) {
    if (es.relation !== 'expl' || es.head?.lemma !== 'geben' || has(words, es.head, /^aux:pass/)) continue;
    if (!has(words, es.head, /^obj/)) for (const word of dependents(words, es.head, /^nsubj$/)) word.relation = 'obj';
    if (has(words, es.head, /^nsubj/)) continue;
    es.relation = 'nsubj';
    setFeatures(es, { Case: 'Nom' });
  }
}

export function mendConventions(words: Draft): void {
  mendTokens(words);
  demotePrepositions(words);
  raiseObjects(words);
  promoteLinkingVerbs(words);
  mendFunctionWords(words);
  mendExistentials(words);
  attachPunctuation(words);
  for (const [at, word] of words.entries()) {
    const before = words[at - 1];
    if (word.form === '-' && word.head && before?.relation === 'compound' && !before.spaceAfter) word.head = before;
  }
}
