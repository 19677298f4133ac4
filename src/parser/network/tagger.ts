import { type RowList, rowAt } from './arena.ts';
import { type Encoder, NOTHING, WINDOW } from './encoder.ts';
import { Classifier } from './head.ts';

export interface Tag {
  /** An index into `UPOS_TAGS`. */
  readonly upos: number;
  readonly xpos: string;
  readonly feats: string;
}

/** Tags that agree so far. A leaf has no branches, and `tag` is its one tag. */
export interface Fork {
  readonly tag: number;
  /** Which step of the tags' paths tells the branches apart, and its value along each. */
  readonly step: number;
  readonly values: readonly string[];
  readonly options: RowList;
  readonly branches: readonly Fork[];
}

const featuresOf = ({ feats }: Tag): string[] => (feats ? feats.split('|') : []);
const nameOf = (feature: string): string => feature.split('=')[0];

/** The same number for the same name, from 0. */
export function numbered(names: readonly string[]): number[] {
  const numbers = new Map([...new Set(names)].map((name, number) => [name, number]));
  return names.map((name) => numbers.get(name) as number);
}

/**
 * Finds where sentences start, and tags words. A tag is chosen step by step (UPOS, XPOS, then each feature) among the
 * treebank's tags that are still possible, so thousands of tags cost a few dozen products.
 */
export class Tagger {
  readonly head: Classifier;
  readonly root: Fork;
  /** Goes on, or starts a sentence. */
  readonly boundary: RowList;
  /** For each word of the window. */
  readonly tag = new Int32Array(WINDOW);
  /** For each word, its pair of UPOS and XPOS, which is what later decisions know of its tag. */
  readonly wordClass = new Int32Array(WINDOW + 1);
  readonly classCount: number;
  readonly #classes: readonly number[];
  readonly #featureNames: readonly string[];
  readonly #earlierClasses: number;

  constructor(
    readonly encoder: Encoder,
    tags: readonly Tag[],
  ) {
    const { arena, size } = encoder;
    this.head = new Classifier(arena, size.taggerWidth, 3, tags.length + 2);
    this.#classes = numbered(tags.map(({ upos, xpos }) => `${upos} ${xpos}`));
    this.classCount = new Set(this.#classes).size + 1;
    this.wordClass[NOTHING] = this.classCount - 1;
    this.#earlierClasses = this.head.table(2 * this.classCount);
    this.#featureNames = [...new Set(tags.flatMap(featuresOf).map(nameOf))].sort();

    const paths = tags.map((tag) => this.pathOf(tag));
    const steps = ['goes on', 'starts', ...new Set(paths.flat())];
    const table = this.head.table(steps.length);
    const rows = new Map(steps.map((step, row) => [step, table + row * this.head.stride]));
    const optionsOf = (values: string[]): RowList => arena.list(values.map((value) => rows.get(value) as number));
    this.boundary = optionsOf(steps.slice(0, 2));

    const grow = (members: number[], step: number): Fork => {
      const done = members.length === 1 || step === paths[0].length;
      const values = done ? [] : [...new Set(members.map((tag) => paths[tag][step]))];
      if (values.length === 1) return grow(members, step + 1);
      const along = (value: string): number[] => members.filter((tag) => paths[tag][step] === value);
      const branches = values.map((value) => grow(along(value), step + 1));
      return { tag: members[0], step, values, options: optionsOf(values), branches };
    };
    this.root = grow([...tags.keys()], 0);
  }

  pathOf(tag: Tag): string[] {
    const features = new Map(featuresOf(tag).map((feature) => [nameOf(feature), feature]));
    return [`upos ${tag.upos}`, `xpos ${tag.xpos}`, ...this.#featureNames.map((name) => features.get(name) ?? name)];
  }

  /** Tags a word, once those before it are tagged, and leaves `head` looking at it. */
  tagWord(word: number): void {
    const { head, encoder, wordClass } = this;
    const { integers } = head.arena;
    const source = head.sources.at >> 2;
    const { stride } = head;
    integers[source] = rowAt(encoder.sums, word) + encoder.forTagger;
    integers[source + 1] = this.#earlierClasses + wordClass[word > 0 ? word - 1 : NOTHING] * stride;
    integers[source + 2] = this.#earlierClasses + (this.classCount + wordClass[word > 1 ? word - 2 : NOTHING]) * stride;
    head.activate();
    let fork = this.root;
    while (fork.branches.length > 0) fork = fork.branches[head.choose(fork.options)];
    this.tag[word] = fork.tag;
    wordClass[word] = this.#classes[fork.tag];
  }

  /** Whether the word just tagged starts a sentence. */
  startsSentence(): boolean {
    return this.head.choose(this.boundary) === 1;
  }
}
