import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import { NONE, type Tree } from '../tree.ts';
import { wordPairs, wordSet } from '../word-lists.ts';
import { inOneClause } from './commas.ts';
import { zuInfinitives } from './verbs.ts';
import { DIRECTIONS, PARTICLES, WRITTEN_APART } from './words.ts';

/** The dependents of a predicate that belong to its clause, not to its own phrase. */
const OF_THE_CLAUSE = new Set([
  ...[REL.nsubj, REL['nsubj:pass'], REL.csubj, REL.expl, REL.obj, REL.iobj, REL.obl, REL['obl:arg'], REL['obl:agent']],
  ...[REL.aux, REL['aux:pass'], REL.mark, REL.cc, REL.advcl, REL.ccomp, REL.parataxis, REL['compound:prt']],
]);

/** Mends a German tree: joins particles to their verbs, gives an infinitive its object, and makes a full verb the head of its clause. */
export function germanMending(tree: Tree): () => void {
  const { vocabulary, head, relation } = tree;
  const [sein, wie, mit, es, geben] = ['sein', 'wie', 'mit', 'es', 'geben'].map((word) => vocabulary.id(word));
  const particles = wordSet(vocabulary, `${PARTICLES} ${DIRECTIONS}`);
  const takesZu = zuInfinitives(tree);
  const verbsAfter = wordPairs(vocabulary, WRITTEN_APART);
  const mayJoinVerb = new ByType(vocabulary, (text) => {
    const form = tree.fold(vocabulary.id(text));
    return Number(particles.has(form) || verbsAfter.has(form));
  });

  /** Treebanks may treat *bleiben*, *werden*, *gelten* and *nennen* as copulas. */
  function promote(copula: number): void {
    const predicate = head[copula];
    for (let word = 0; word < tree.length; word++) {
      if (head[word] === predicate && OF_THE_CLAUSE.has(relation[word])) head[word] = copula;
    }
    head[copula] = head[predicate];
    relation[copula] = relation[predicate];
    head[predicate] = copula;
    relation[predicate] = REL.xcomp;
  }

  /** The words of *nach wie vor*, *ab und zu* and *hin und her* do not count. */
  function endsClause(word: number): boolean {
    if (tree.form(word - 1) === wie || tree.upos[word - 1] === UPOS.CCONJ) return false;
    if (word + 1 === tree.length || tree.upos[word + 1] === UPOS.PUNCT) return true;
    return tree.upos[word + 1] === UPOS.CCONJ && tree.form(word + 1) !== wie && !particles.has(tree.form(word + 2));
  }

  /** The finite verb that a particle at the end of a clause belongs to, whatever the parser attached it to. */
  function strandedFrom(particle: number): number {
    let verb = head[particle];
    // "von Anfang an", "den Berg hinauf"
    if (verb === particle - 1 && relation[particle] === REL.case && tree.has(verb, REL.case)) {
      if (tree.child(verb, REL.case) !== particle) return NONE;
    }
    for (let step = 0; step < 3 && verb !== NONE && tree.upos[verb] !== UPOS.VERB; step++) verb = head[verb];
    if (verb === NONE || verb > particle || tree.upos[verb] !== UPOS.VERB || !tree.is(verb, IS.finite)) return NONE;
    return tree.has(verb, REL['compound:prt']) || isExistential(verb) ? NONE : verb;
  }

  /** A particle follows its verb or stands just before it. *Es gibt* has none, and *nach wie vor* holds none. */
  function isFalseParticle(word: number): boolean {
    const verb = head[word];
    if (isExistential(verb)) return true;
    if (word < verb) return word < verb - 2 || tree.form(word) === mit || tree.upos[word + 1] === UPOS.CCONJ;
    return tree.form(word - 1) === wie || (tree.form(word + 1) === wie && particles.has(tree.form(word + 2)));
  }

  const isExistential = (verb: number): boolean =>
    tree.lemma(verb) === geben &&
    (tree.form(tree.child(verb, REL.expl)) === es || tree.form(tree.child(verb, REL.nsubj)) === es);

  function verbOf(word: number): number {
    const form = tree.form(word);
    const verbs = verbsAfter.get(form);
    if (verbs !== undefined) {
      for (let verb = word + 1; verb <= word + 2 && verb < tree.length; verb++) {
        if (tree.upos[verb] === UPOS.VERB && verbs.includes(tree.lemma(verb))) return verb;
      }
      if (head[word] !== NONE && tree.upos[word] !== UPOS.NOUN && verbs.includes(tree.lemma(head[word])))
        return inOneClause(tree, word, head[word]) ? head[word] : NONE;
    }
    return particles.has(form) && endsClause(word) && tree.upos[word] !== UPOS.NOUN ? strandedFrom(word) : NONE;
  }

  /** The verb takes over the particle's dependents and, if it lay below the particle at any depth, its place. */
  function joinParticle(particle: number, verb: number): void {
    let above = head[verb];
    while (above !== NONE && above !== particle) above = head[above];
    if (above === particle) tree.attach(verb, head[particle], relation[particle]);
    for (let word = 0; word < tree.length; word++) if (head[word] === particle) head[word] = verb;
    tree.attach(particle, verb, REL['compound:prt']);
  }

  /** In "was er zu tun gedachte" the object is the infinitive's, as no comma parts it from its governor. */
  function lowerObject(infinitive: number): boolean {
    const governor = head[infinitive];
    const object = tree.child(governor, REL.obj);
    if (object === NONE || object > infinitive || tree.is(object, IS.reflexive) || tree.has(infinitive, REL.obj))
      return false;
    if (!inOneClause(tree, infinitive, governor) || !inOneClause(tree, object, infinitive)) return false;
    head[object] = infinitive;
    return true;
  }

  return () => {
    let changed = false;
    for (let word = 0; word < tree.length; word++) {
      const tag = tree.upos[word];
      if (relation[word] === REL['compound:prt']) {
        if (isFalseParticle(word)) relation[word] = REL.advmod;
        continue;
      }
      if (tag === UPOS.NOUN || tag === UPOS.PUNCT) continue;
      if (relation[word] === REL.cop && (tag === UPOS.AUX || tag === UPOS.VERB) && tree.lemma(word) !== sein) {
        promote(word);
        changed = true;
        continue;
      }
      if (relation[word] === REL.xcomp && takesZu(word) && lowerObject(word)) changed = true;
      const verb = mayJoinVerb.of(tree.sentence.form[word]) === 1 ? verbOf(word) : NONE;
      if (verb === NONE) continue;
      joinParticle(word, verb);
      changed = true;
    }
    if (changed) tree.link();
  };
}
