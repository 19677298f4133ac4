import { ByType } from '../corpus/by-type.ts';
import { UPOS } from '../corpus/sentence.ts';
import { IS } from './morphology.ts';
import { REL } from './relations.ts';
import { NONE, type Tree } from './tree.ts';

const DEFINITE = /Definite=Def|PronType=(?:\w+,)*(?:Dem|Prs)|Poss=Yes/;

/** The phrase that fills a slot, filled again for each: what studies of word order measure. */
export class Phrase {
  /** Its first and last words, without a PP's preposition. */
  first = NONE;
  last = NONE;
  /** In words, punctuation aside. */
  length = 0;
  isPronominal = false;
  /** A name, a personal or demonstrative pronoun, or a noun with a definite determiner, ending or possessor. */
  isDefinite = false;
  readonly #definite: ByType;

  constructor(private readonly tree: Tree) {
    this.#definite = new ByType(tree.vocabulary, (feats) => Number(DEFINITE.test(feats)));
  }

  /** The phrase that `root` heads, less the clause of `verb` where that lies within it, as a relative clause does. */
  read(root: number, verb: number): this {
    const { tree } = this;
    let clause = verb;
    while (clause !== NONE && tree.head[clause] !== root) clause = tree.head[clause];
    this.first = this.last = root;
    this.length = 1;
    this.isPronominal = tree.upos[root] === UPOS.PRON;
    this.isDefinite = tree.upos[root] === UPOS.PROPN || this.#marksDefinite(root);
    for (let word = tree.first[root]; word !== NONE; word = tree.next[word]) {
      const relation = tree.relation[word];
      const isBeyondVerb = word < verb !== root < verb;
      if (word === clause || isBeyondVerb || relation === REL.case || relation === REL.mark) continue;
      if (relation === REL['nmod:poss'] || relation === REL['det:poss']) this.isDefinite = true;
      else if (relation === REL.det && this.#marksDefinite(word)) this.isDefinite = true;
      if (relation !== REL.cc) this.#add(word);
    }
    return this;
  }

  #marksDefinite(word: number): boolean {
    const { tree } = this;
    return this.#definite.of(tree.sentence.feats[word]) === 1 || tree.is(word, IS.possessive);
  }

  #add(word: number): void {
    const { tree } = this;
    if (tree.upos[word] !== UPOS.PUNCT) {
      this.length++;
      if (word < this.first) this.first = word;
      if (word > this.last) this.last = word;
    }
    for (let child = tree.first[word]; child !== NONE; child = tree.next[child]) this.#add(child);
  }
}
