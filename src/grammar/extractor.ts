import { ByType } from '../corpus/by-type.ts';
import { MAX_SENTENCE_LENGTH, type Sentence, UPOS } from '../corpus/sentence.ts';
import { readClause } from './clause.ts';
import type { FactSink, Grammar, Role } from './facts.ts';
import { commonMarkers } from './markers.ts';
import { pairwise } from './pairwise.ts';
import { Phrase } from './phrase.ts';
import { REL } from './relations.ts';
import { Reported } from './reported.ts';
import { type BaseFrame, RoleTable } from './roles.ts';
import type { MarkerSink, Rules } from './rules.ts';
import { antecedent } from './sharing.ts';
import { NONE, type Tree } from './tree.ts';
import { VerbUse } from './use.ts';

/** Content words counted on each side of a verb. */
const CONTEXT_WIDTH = 3;

/** Conjuncts further apart than this, in words, say little of each other. */
const COORDINATION_SPAN = 30;

const GOVERNORS: Readonly<Record<number, string>> = {
  [REL.xcomp]: 'governor:xcomp',
  [REL.ccomp]: 'governor:ccomp',
  [REL.advcl]: 'governor:advcl',
  [REL.csubj]: 'governor:csubj',
};

/** The features that tell a verb's citation form from its other forms, whichever form a language cites. */
const INFLECTION = /^(?:Mood|Number|Person|Tense|VerbForm)=/;

const inflectionIn = (feats: string): string =>
  feats
    .split('|')
    .filter((feature) => INFLECTION.test(feature))
    .join('|');

/** Reads the verb uses of a sentence by one language's rules, and reports them as facts. */
export class UseExtractor implements Grammar {
  readonly roles: readonly Role[];
  readonly #table: RoleTable;
  readonly #use = new VerbUse();
  readonly #phrase: Phrase;
  /** The verb that each word is a use of, as spelt, or 0. */
  readonly #verbs = new Int32Array(MAX_SENTENCE_LENGTH);
  /** The role of a form, by its features, and by its tag where the corpus gives no features. */
  readonly #formByFeatures: ByType;
  readonly #formByTag: ByType;
  readonly #withParticle: (form: number, particle: number) => number;
  readonly #pps = new Reported();
  readonly #linked = new Reported();
  readonly #markers = new Reported();
  #sink!: FactSink;
  readonly #mark: MarkerSink = (marker) => {
    if (this.#markers.add(marker, 0)) this.#sink.fact(this.#table.marker(marker), 0, NONE);
  };

  constructor(
    private readonly tree: Tree,
    private readonly rules: Rules,
    frames: readonly string[],
  ) {
    this.#table = new RoleTable(new Set(frames));
    this.roles = this.#table.roles;
    this.#phrase = new Phrase(tree);
    this.#formByFeatures = new ByType(tree.vocabulary, (feats) => this.#table.form(inflectionIn(feats)));
    this.#formByTag = new ByType(tree.vocabulary, (tag) => this.#table.form(tag));
    this.#withParticle = pairwise(tree.vocabulary, (form, particle) => `${form} ${particle}`);
  }

  read(sentence: Sentence, sink: FactSink): void {
    const { tree, rules } = this;
    this.#sink = sink;
    tree.load(sentence);
    rules.mend();
    for (let word = 0; word < tree.length; word++) {
      const tag = tree.upos[word];
      this.#verbs[word] = tag === UPOS.VERB || tag === UPOS.AUX ? rules.verb(word) : 0;
    }
    for (let word = 0; word < tree.length; word++) {
      if (this.#verbs[word] !== 0) this.#reportUse(word);
      else if (tree.upos[word] === UPOS.VERB || tree.upos[word] === UPOS.ADJ) this.#reportDerivedForm(word);
    }
  }

  #begin(lemma: number, position: number): void {
    this.#pps.length = this.#linked.length = this.#markers.length = 0;
    this.#sink.verb(lemma, position);
  }

  #reportUse(verb: number): void {
    const { tree, rules } = this;
    const use = this.#use;
    readClause(tree, rules, verb, use);
    const base = this.#table.base(use);
    this.#begin(this.#lemma(verb), verb);
    this.#sink.fact(this.#table.frame(base, use), 0, NONE);
    this.#sink.fact(this.#table.spelling, this.#verbs[verb], verb);
    this.#form(verb);
    this.#head(base, 'subject', use.subject);
    this.#head(base, 'object', use.object);
    this.#head(base, 'indirect', use.indirect);
    for (let pp = 0; pp < use.pps; pp++) this.#head(base, use.prepositions[pp], use.ppHeads[pp], true);
    commonMarkers(tree, rules, use, this.#mark);
    rules.markers(use, this.#mark);
    this.#context(verb, -1);
    this.#context(verb, 1);
    this.#links(use);
    this.#particle(verb);
  }

  #reportDerivedForm(word: number): void {
    const { tree } = this;
    const verb = this.rules.derivedFrom(word);
    if (verb === 0) return;
    const ongoing = this.rules.isPresentParticiple(word);
    const attributive = tree.relation[word] === REL.amod || tree.upos[word] === UPOS.VERB;
    this.#begin(tree.fold(verb), word);
    if (!attributive) this.#mark('derived:predicative');
    else {
      this.#mark(ongoing ? 'derived:present' : 'derived:past');
      this.#link(ongoing ? 'modified:present' : 'modified:past', tree.head[word]);
    }
  }

  #form(verb: number): void {
    const { tree } = this;
    const { feats, xpos } = tree.sentence;
    const role = feats[verb] === 0 ? this.#formByTag.of(xpos[verb]) : this.#formByFeatures.of(feats[verb]);
    const particle = tree.child(verb, REL['compound:prt']);
    const form = particle === NONE ? tree.form(verb) : this.#withParticle(tree.form(verb), tree.form(particle));
    this.#sink.fact(role, form, verb);
  }

  #lemma(word: number): number {
    return this.#verbs[word] === 0 ? this.tree.lemma(word) : this.tree.fold(this.#verbs[word]);
  }

  #head(base: BaseFrame, slot: string, word: number, isPp = false): void {
    if (word < 0) return;
    const { tree, rules } = this;
    // A relative pronoun stands for its noun.
    const noun = rules.isRelative(word) ? antecedent(tree, word) : NONE;
    const root = noun === NONE ? word : noun;
    const head = rules.contentHead(root);
    const lemma = this.#lemma(head);
    if (isPp) {
      const isRepeated = this.#pps.has(slot);
      if (!this.#pps.add(slot, lemma)) return;
      // A slot's heads, less these, are the uses that have the slot.
      if (isRepeated) this.#sink.fact(this.#table.marker(`repeated:pp:${slot}`), 0, NONE);
    }
    const tag = rules.wordClass(head);
    const role = isPp ? this.#table.ppHead(base, slot, tag) : this.#table.head(base, slot, tag);
    this.#sink.fact(role, lemma, head, this.#phrase.read(root, this.#use.verb));
  }

  #link(slot: string, word: number): void {
    const lemma = this.#lemma(word);
    if (this.tree.isWord(lemma) && this.#linked.add(slot, lemma))
      this.#sink.fact(this.#table.link(slot, this.rules.wordClass(word)), lemma, word);
  }

  #links({ verb, complement, complementHead }: VerbUse): void {
    const { tree, rules } = this;
    const head = tree.head[verb];
    for (let word = tree.first[verb]; word !== NONE; word = tree.next[word]) {
      if (tree.relation[word] === REL.advmod && !rules.isNegation(word)) this.#link('adverb', word);
    }
    const firstConjunct = tree.relation[verb] === REL.conj ? head : verb;
    if (firstConjunct !== verb && this.#verbs[head] !== 0) this.#link('coordinated', head);
    for (let word = tree.first[firstConjunct]; word !== NONE; word = tree.next[word]) {
      const isNear = word !== verb && Math.abs(word - verb) <= COORDINATION_SPAN;
      if (isNear && tree.relation[word] === REL.conj && this.#verbs[word] !== 0) this.#link('coordinated', word);
    }
    if (this.#linked.has('coordinated')) this.#mark('coordinated');
    const governor = GOVERNORS[tree.relation[verb]];
    if (governor !== undefined && (this.#verbs[head] !== 0 || tree.upos[head] === UPOS.ADJ)) this.#link(governor, head);
    if (complementHead === NONE) return;
    if (complement === 'k') this.#link('predicative', complementHead);
    else if (this.#verbs[complementHead] !== 0) this.#link('complement', complementHead);
  }

  /** Comes last, as it may turn to another verb: that *wipe away* exists is a fact about *wipe*. */
  #particle(verb: number): void {
    const particle = this.tree.child(verb, REL['compound:prt']);
    if (particle === NONE) return;
    this.#link('particle', particle);
    if (!this.rules.isDirectional(particle)) return;
    this.#sink.verb(this.tree.lemma(verb), verb);
    this.#link('directional', particle);
  }

  #context(verb: number, step: number): void {
    const { tree } = this;
    const { nearVerb, nearNoun, nearAdjective } = this.#table;
    for (let word = verb + step, found = 0; word >= 0 && word < tree.length && found < CONTEXT_WIDTH; word += step) {
      const tag = tree.upos[word];
      const role =
        this.#verbs[word] !== 0 ? nearVerb : tag === UPOS.NOUN ? nearNoun : tag === UPOS.ADJ ? nearAdjective : NONE;
      if (role === NONE) continue;
      const lemma = this.#lemma(word);
      if (!tree.isWord(lemma)) continue;
      this.#sink.fact(role, lemma, word);
      found++;
    }
  }
}
