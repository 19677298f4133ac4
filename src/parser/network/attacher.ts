import { UPOS_TAGS } from '../../corpus/sentence.ts';
import { type RowList, rowAt } from './arena.ts';
import { NOTHING, WINDOW } from './encoder.ts';
import { Classifier } from './head.ts';
import type { Tag, Tagger } from './tagger.ts';
import { ARGUMENT_SETS, Configuration, FUNCTION_SETS, LEFT, RIGHT, SHIFT } from './transitions.ts';

/** The commonest words, which the attacher knows by name. */
export const COMMON_WORDS = 255;
const DISTANCES = 12;
const SOURCES = 30;

export interface Relation {
  readonly name: string;
  /** For an arc that was lifted so as not to cross another: the UPOS of its true head. */
  readonly liftedFrom?: number;
  /** The UPOS tags of the dependents that bore it, a bit each: before their heads, and after them. */
  readonly bearers: readonly [number, number];
}

const distance = (from: number, to: number): number =>
  from === NOTHING || to === NOTHING
    ? 0
    : to - from < 6
      ? to - from
      : Math.min(35 - Math.clz32(to - from), DISTANCES - 1);

/** Builds a tree by one greedy pass of transitions, each chosen from the stack, the buffer and the arcs so far. */
export class Attacher {
  readonly head: Classifier;
  readonly configuration: Configuration;
  /** For each word of the window, its rank among the common words plus one, or 0. */
  readonly commonWord = new Int32Array(WINDOW + 1);
  /** By LEFT and RIGHT. */
  readonly allRelations: readonly RowList[];
  readonly #moves: readonly RowList[];
  /** By the dependent's tag, and then by LEFT and RIGHT. */
  readonly #likelyRelations: readonly { relations: number[]; options: RowList }[][];
  readonly #tables: Record<'classes' | 'edges' | 'arguments' | 'functions' | 'words' | 'distances', number>;
  readonly #edgeCount: number;

  constructor(
    readonly tagger: Tagger,
    tags: readonly Tag[],
    relations: readonly Relation[],
  ) {
    const { arena, size } = tagger.encoder;
    const head = new Classifier(arena, size.attacherWidth, SOURCES, relations.length + 3);
    this.head = head;
    this.configuration = new Configuration(relations.map(({ name }) => name));
    this.#edgeCount = relations.length + 1;
    this.#tables = {
      classes: head.table(7 * tagger.classCount),
      edges: head.table(6 * this.#edgeCount),
      arguments: head.table(3 * ARGUMENT_SETS),
      functions: head.table(3 * FUNCTION_SETS),
      words: head.table(6 * (COMMON_WORDS + 1)),
      distances: head.table(2 * DISTANCES),
    };

    const optionsOf = (table: number, rows: number[]): RowList =>
      arena.list(rows.map((row) => table + row * head.stride));
    const moves = head.table(3);
    this.#moves = [optionsOf(moves, [SHIFT, LEFT]), optionsOf(moves, [SHIFT, LEFT, RIGHT])];
    const sides = [head.table(relations.length), head.table(relations.length)];
    const all = [...relations.keys()];
    this.allRelations = sides.map((table) => optionsOf(table, all));
    const byUpos = UPOS_TAGS.map((_, upos) =>
      sides.map((table, side) => {
        const seen = all.filter((relation) => relations[relation].bearers[side] & (1 << upos));
        const likely = seen.length > 0 ? seen : all;
        return { relations: likely, options: optionsOf(table, likely) };
      }),
    );
    this.#likelyRelations = tags.map(({ upos }) => byUpos[upos]);
  }

  /** Sets `head` to look at the configuration. */
  look(): void {
    const { head, configuration: tree, commonWord } = this;
    const { encoder, wordClass, classCount } = this.tagger;
    const { stack, top, next, end } = tree;
    const { integers } = head.arena;
    const tables = this.#tables;
    const edgeCount = this.#edgeCount;
    const { stride } = head;
    const s0 = stack[top];
    const s1 = stack[top - 1];
    const s2 = stack[top - 2];
    const b0 = next < end ? next : NOTHING;
    const b1 = next + 1 < end ? next + 1 : NOTHING;
    const b2 = next + 2 < end ? next + 2 : NOTHING;
    let source = head.sources.at >> 2;
    for (let slot = 0; slot < 3; slot++) {
      const word = slot === 0 ? s0 : slot === 1 ? s1 : b0;
      integers[source++] = rowAt(encoder.sums, word) + encoder.forAttacher + slot * stride;
      integers[source++] = tables.classes + (slot * classCount + wordClass[word]) * stride;
      integers[source++] = tables.edges + (slot * edgeCount + tree.leftmost[word]) * stride;
      integers[source++] = tables.arguments + (slot * ARGUMENT_SETS + tree.argumentSet[word]) * stride;
      integers[source++] = tables.functions + (slot * FUNCTION_SETS + tree.functionSet[word]) * stride;
      integers[source++] = tables.words + (slot * (COMMON_WORDS + 1) + commonWord[tree.marker[word]]) * stride;
    }
    integers[source++] = tables.classes + (3 * classCount + wordClass[s2]) * stride;
    integers[source++] = tables.classes + (4 * classCount + wordClass[b1]) * stride;
    integers[source++] = tables.classes + (5 * classCount + wordClass[b2]) * stride;
    integers[source++] = tables.classes + (6 * classCount + wordClass[top > 2 ? stack[top - 3] : NOTHING]) * stride;
    integers[source++] = tables.edges + (3 * edgeCount + tree.rightmost[s0]) * stride;
    integers[source++] = tables.edges + (4 * edgeCount + tree.rightmost[s1]) * stride;
    integers[source++] = tables.edges + (5 * edgeCount + tree.leftmost[s2]) * stride;
    integers[source++] = tables.words + (3 * (COMMON_WORDS + 1) + commonWord[b1]) * stride;
    integers[source++] = tables.words + (4 * (COMMON_WORDS + 1) + commonWord[s2]) * stride;
    integers[source++] = tables.words + (5 * (COMMON_WORDS + 1) + commonWord[next - 1]) * stride;
    integers[source++] = tables.distances + distance(s0, b0) * stride;
    integers[source++] = tables.distances + (DISTANCES + distance(s1, s0)) * stride;
    head.activate();
  }

  /** The moves to choose among, each at the place of its number, unless the buffer is empty and only RIGHT is left. */
  moves(): RowList | undefined {
    const { next, end, depth } = this.configuration;
    return next < end ? this.#moves[depth > 1 ? 1 : 0] : undefined;
  }

  make(move: number): void {
    const tree = this.configuration;
    if (move === SHIFT) {
      tree.shift();
      return;
    }
    const { relations, options } = this.#likelyRelations[this.tagger.tag[tree.stack[tree.top]]][move - LEFT];
    tree.attach(move, relations[options.count > 1 ? this.head.choose(options) : 0]);
  }

  /** Leaves the tree of the tagged words from `first` up to `end` in `configuration`. */
  attach(first: number, end: number): void {
    this.configuration.begin(first, end);
    while (this.configuration.reachChoice()) {
      this.look();
      const moves = this.moves();
      this.make(moves ? this.head.choose(moves) : RIGHT);
    }
  }
}
