import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import type { Complement } from '../frames.ts';
import { IS } from '../morphology.ts';
import { reportsSpeech } from '../quotations.ts';
import { REL } from '../relations.ts';
import type { Rules } from '../rules.ts';
import { finiteWord, hasAuxiliary, isAuxiliary, ownSubject } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import type { VerbUse } from '../use.ts';
import { listed, wordMap, wordSet } from '../word-lists.ts';
import { clauseOpening, inOneClause } from './commas.ts';
import { zuInfinitives } from './verbs.ts';
import { anyOf, CLAUSE_NOUNS, QUESTION_WORDS, REPORTING_FORMS } from './words.ts';

/** How many words from the verb its clause may end, and how far into the next clause its verb may stand. */
const REACH = 14;

const CLAUSE_NOUN = new RegExp(`${anyOf(CLAUSE_NOUNS)}$`);

interface Clauses {
  complement: Rules['complement'];
  /** Finds a complement that the parser missed. German commas show where it begins, and its first word what it is. */
  recover(use: VerbUse): void;
}

export function germanClauses(tree: Tree, isPredicative: (word: number, verb: number) => boolean): Clauses {
  const { vocabulary, relation, head } = tree;
  const [zu, comma, colon, so, wie, es] = listed('zu , : so wie es').map((word) => vocabulary.id(word));
  const conjunctions = wordMap<Complement>(vocabulary, ['dass', () => 's-dass'], ['ob', () => 's-ob']);
  const takesZu = zuInfinitives(tree);
  const purposes = wordSet(vocabulary, 'um ohne statt anstatt');
  const questionWords = wordSet(vocabulary, QUESTION_WORDS);
  const reportingForms = wordSet(vocabulary, REPORTING_FORMS);
  const dashes = wordSet(vocabulary, '- – —');
  const exclamations = wordSet(vocabulary, '! ?');
  const adverbialOpeners = wordSet(vocabulary, 'wie wo wohin wer');
  const speakers = wordSet(vocabulary, 'ich wir man du');

  const clauseNouns = new ByType(vocabulary, (lemma) => Number(CLAUSE_NOUN.test(lemma)));

  const isVerb = (word: number): boolean => tree.upos[word] === UPOS.VERB || tree.upos[word] === UPOS.AUX;

  /** Whether only the verb's own clause, and clauses that depend on it, lie between it and a later word. */
  function reaches(verb: number, later: number): boolean {
    for (let word = verb + 1; word < later; word++) {
      if (dashes.has(tree.form(word))) return false;
      if (!isVerb(word) || isAuxiliary(tree, word) || word === head[verb]) continue;
      let top = word;
      while (top !== NONE && head[top] !== verb) top = head[top];
      if (top === NONE || relation[top] === REL.conj) return false;
    }
    return true;
  }

  /** Whether the verb's object, or the noun at the end of its clause, is one that a later clause belongs to. */
  function hasClauseNoun(verb: number): boolean {
    for (let noun = tree.first[verb]; noun !== NONE; noun = tree.next[noun]) {
      if (tree.upos[noun] !== UPOS.NOUN || clauseNouns.of(tree.lemma(noun)) === 0) continue;
      if (relation[noun] === REL.obj || relation[noun] === REL['nsubj:pass']) return true;
      if (noun === verb - 1 || tree.form(noun + 1) === comma) return true;
    }
    return false;
  }

  /** "so schwer, dass", "so dass": a *so* that does not open the verb's clause makes a later one a result. */
  function isResult(verb: number, start: number): boolean {
    for (let word = clauseOpening(tree, verb) + 1; word <= start; word++) if (tree.form(word) === so) return true;
    return false;
  }

  /** A verb of saying comes straight after the quotation, or before it. */
  function quotes(use: VerbUse): boolean {
    if (!reportsSpeech(tree, use)) return false;
    const finite = hasAuxiliary(tree, use.verb) ? finiteWord(tree, use.verb) : use.verb;
    if (finite > 0 && use.ownSubject > finite && tree.upos[finite - 1] === UPOS.PUNCT)
      return !dashes.has(tree.form(finite - 1));
    return tree.child(use.verb, REL.parataxis) > use.verb;
  }

  /** A clause with no conjunction is finite and set off by punctuation. If it comes first, the verb comes next. */
  function isVerbSecond(clause: number, verb: number): boolean {
    const start = tree.start(clause);
    if (
      tree.has(clause, REL.mark) ||
      tree.upos[start] === UPOS.SCONJ ||
      tree.is(start, IS.relative) ||
      inOneClause(tree, clause, verb)
    )
      return false;
    const finite = finiteWord(tree, verb);
    if (clause < verb) {
      const other = tree.start(verb, clause);
      return finite !== NONE && tree.upos[finite - 1] === UPOS.PUNCT && other >= finite;
    }
    const own = finiteWord(tree, clause);
    return tree.isQuotationMark(start - 1) || (own !== NONE && own <= clause && !tree.is(start + 1, IS.relative));
  }

  const asks = (start: number): boolean =>
    questionWords.has(tree.form(start)) || (tree.upos[start] === UPOS.ADP && questionWords.has(tree.form(start + 1)));

  /** The comma or colon that ends the verb's own clause, unless *so* makes what follows a result. */
  function boundary(verb: number): number {
    for (let word = verb + 1; word < tree.length && word < verb + REACH; word++) {
      const form = tree.form(word);
      if (form === colon || (form === comma && word + 1 < tree.length)) return word;
      if (form === so || dashes.has(form) || tree.upos[word] === UPOS.VERB || tree.upos[word] === UPOS.CCONJ) break;
    }
    return NONE;
  }

  /** The first verb of a clause that has no conjunction or relative pronoun. */
  function verbOfBareClause(start: number): number {
    const tag = tree.upos[start];
    if (tag === UPOS.SCONJ || tag === UPOS.CCONJ || purposes.has(tree.form(start))) return NONE;
    for (let word = start; word < tree.length && word < start + REACH && tree.form(word) !== comma; word++) {
      if (isVerb(word)) return word;
    }
    return NONE;
  }

  /** Whether a main clause ends in a colon, and a sentence follows. With a PP, the subject must be the speaker. */
  function announces(use: VerbUse, end: number): boolean {
    if (use.reflexive || use.passive || use.subject < 0 || use.ownSubject >= end) return false;
    if (finiteWord(tree, use.verb) === NONE) return false;
    if (tree.has(use.verb, REL.mark) || tree.is(tree.start(use.verb), IS.relative)) return false;
    if (use.pps > 0 && (!speakers.has(tree.form(use.subject)) || use.ppHeads[use.pps - 1] === end - 1)) return false;
    return end + 1 === tree.length || tree.isQuotationMark(end + 1) || tree.isCapitalised(end + 1);
  }

  function missed(use: VerbUse, end: number): Complement {
    const start = end + 1;
    const afterNoun = tree.upos[end - 1] === UPOS.NOUN && end - 1 !== use.ownSubject && end - 1 !== use.indirect;
    const isBare = use.pps === 0 && !use.reflexive && !use.passive;
    if (tree.form(end) === colon) return announces(use, end) ? 's-2' : '';
    const conjunction = conjunctions.get(tree.form(start));
    if (conjunction !== undefined) return isResult(use.verb, start) ? '' : conjunction;
    if (asks(start)) return afterNoun || !isBare || (tree.form(start) === wie && !isClause(start)) ? '' : 's-w';
    const verb = afterNoun && tree.is(start, IS.relative) ? NONE : verbOfBareClause(start);
    if (verb === NONE) return '';
    // After a relative or adverbial clause, the clause that it interrupted goes on.
    const role = relation[use.verb];
    const opensWithSpeaker = speakers.has(tree.form(use.verb - 1)) && clauseOpening(tree, use.verb) === use.verb - 1;
    if ((role === REL.acl || role === REL['acl:relcl'] || role === REL.advcl) && !opensWithSpeaker) return '';
    if (takesZu(verb)) return afterNoun || hasClauseNoun(use.verb) ? '' : 'i';
    if (tree.form(start) === so || relation[verb] === REL.advcl) return '';
    if (verb === start || !tree.is(verb, IS.finite)) return '';
    const isMain = use.ownSubject >= 0 && Math.abs(use.ownSubject - use.verb) === 1 && !tree.has(use.verb, REL.mark);
    return reportingForms.has(tree.form(verb)) || (isBare && isMain && speakers.has(tree.form(use.subject)))
      ? 's-2'
      : '';
  }

  /** "Deshalb, glaube ich, ist es wichtig." */
  const isInserted = ({ verb, ownSubject }: VerbUse, end: number): boolean =>
    tree.form(verb - 1) === comma && ownSubject === verb + 1 && end === verb + 2 && tree.child(verb, REL.advcl) < 0;

  /** What comes before a main clause whose verb opens it: "Ob er kam, erfuhr ich nie", "Nie! rief er". */
  function fronted({ verb, ownSubject, passive, reflexive }: VerbUse): Complement {
    const finite = finiteWord(tree, verb);
    if (finite === NONE || ownSubject < finite || passive || reflexive || tree.form(ownSubject) === es) return '';
    if (finite === 0 || exclamations.has(tree.form(finite - 1)))
      return tree.is(verb, IS.past) && !tree.is(verb, IS.plural) && !tree.isCapitalised(finite) && finite === verb
        ? 's-2'
        : '';
    if (tree.form(finite - 1) !== comma || relation[verb] !== REL.root) return '';
    const opening = clauseOpening(tree, finite - 2);
    if (opening > 0 || tree.upos[ownSubject] !== UPOS.PRON) return '';
    return conjunctions.get(tree.form(0)) ?? (asks(0) && !adverbialOpeners.has(tree.form(0)) ? 's-w' : '');
  }

  const isClause = (opener: number): boolean =>
    head[opener] !== NONE && (tree.upos[head[opener]] === UPOS.VERB || tree.upos[head[opener]] === UPOS.ADJ);

  return {
    complement(word, { verb }) {
      const marker = tree.form(tree.child(word, REL.mark));
      const start = tree.start(word);
      if (purposes.has(marker) || purposes.has(tree.form(start)) || tree.has(word, REL.cc)) return '';
      const isVerbal = (tree.upos[word] === UPOS.VERB && !tree.is(word, IS.participle)) || hasAuxiliary(tree, word);
      const hasSubject = ownSubject(tree, word) !== NONE;
      const isApart = !inOneClause(tree, word, verb);
      if (isApart && start > verb && (hasClauseNoun(verb) || !reaches(verb, start))) return '';
      if (!hasSubject && (marker === zu || (marker === 0 && takesZu(word)))) {
        if (!isApart) return tree.upos[start - 1] === UPOS.CCONJ ? '' : 'i';
        return purposes.has(tree.form(clauseOpening(tree, word))) ? '' : 'i';
      }
      if (relation[word] === REL.advcl) return '';
      const conjunction = conjunctions.get(marker);
      if (conjunction !== undefined) return isResult(verb, start) ? '' : conjunction;
      if (relation[word] === REL.xcomp && !(hasSubject && isVerbal)) {
        if (!isVerbal) return isPredicative(word, verb) ? 'k' : '';
        return isApart || finiteWord(tree, word) !== NONE || tree.isQuotationMark(word - 1) ? '' : 'i';
      }
      if (asks(start)) return 's-w';
      return isVerbSecond(word, verb) ? 's-2' : '';
    },

    recover(use) {
      if (quotes(use)) use.addComplement('s-2', NONE);
      if (
        (use.complement !== '' && !(use.complement === 'k' && speakers.has(tree.form(use.subject)))) ||
        use.object !== NONE ||
        (use.passive && use.subject >= 0 && tree.upos[use.subject] !== UPOS.PRON)
      )
        return;
      const end = boundary(use.verb);
      if (end !== NONE) use.addComplement(isInserted(use, end) ? 's-2' : missed(use, end), NONE);
      if (use.complement === '') use.addComplement(fronted(use), NONE);
    },
  };
}
