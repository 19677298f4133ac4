import type { Random } from '../../core/random.ts';
import { NO_HEAD } from '../../corpus/sentence.ts';
import { WINDOW } from '../network/encoder.ts';
import type { Network } from '../network/network.ts';
import type { Fork } from '../network/tagger.ts';
import { LEFT, RIGHT, SHIFT } from '../network/transitions.ts';
import type { EncodedSentence, TagInventory } from './examples.ts';
import { Gradients } from './gradients.ts';
import { bestMoves } from './oracle.ts';
import type { TypeTable } from './type-table.ts';

/** How often a wrong move is followed, so that the attacher learns to make the best of its mistakes. */
const EXPLORATION = 0.9;
/** Tokenised corpora do not say where the spaces were, so some passages are learned without them. */
const UNSPACED = 0.1;

/** Learns to split, tag and parse at once, a passage at a time. */
export class Learner {
  readonly gradients: Gradients;
  /** For each tag of the treebank, the branch to take at each fork, as far as the predicted tags go with it. */
  readonly #routes: readonly (readonly [Fork, number])[][];
  readonly #heads = new Int32Array(WINDOW);

  constructor(
    private readonly network: Network,
    inventory: TagInventory,
    private readonly types: TypeTable,
    dropout: number,
    private readonly random: Random,
  ) {
    this.gradients = new Gradients(network, dropout, random);
    this.#routes = inventory.seenTags.map((tag) => {
      const path = network.tagger.pathOf(tag);
      const route: [Fork, number][] = [];
      for (let fork = network.tagger.root; fork.values.includes(path[fork.step]); ) {
        const branch = fork.values.indexOf(path[fork.step]);
        route.push([fork, branch]);
        fork = fork.branches[branch];
      }
      return route;
    });
  }

  /** Adds the gradients for some sentences that follow one another and fit the window. */
  learn(passage: readonly EncodedSentence[]): void {
    const { encoder, attacher } = this.network;
    const unspaced = this.random() < UNSPACED;
    const features = passage
      .flatMap(({ types }) => types)
      .map((type, word) => {
        const { rows, vector, commonWord } = this.types.draw(type, unspaced, this.random);
        encoder.describe(word, rows, vector);
        attacher.commonWord[word] = commonWord;
        return rows;
      });
    this.gradients.forward(features.length);
    let first = 0;
    for (const example of passage) {
      this.#learnTags(example, first);
      this.#learnTree(example, first);
      first += example.types.length;
    }
    this.gradients.backward(features);
  }

  #learnTags({ tags }: EncodedSentence, first: number): void {
    const { tagger } = this.network;
    tags.forEach((tag, word) => {
      tagger.tagWord(first + word);
      for (const [fork, branch] of this.#routes[tag] ?? []) this.gradients.correct(tagger.head, fork.options, branch);
      if (first + word > 0) this.gradients.correct(tagger.head, tagger.boundary, Number(word === 0));
      this.gradients.settle(tagger.head);
    });
  }

  #learnTree({ heads, relations }: EncodedSentence, first: number): void {
    const { attacher } = this.network;
    const { configuration: tree, head } = attacher;
    const end = first + heads.length;
    for (const [word, above] of heads.entries()) this.#heads[first + word] = above === NO_HEAD ? end : first + above;
    tree.begin(first, end);
    while (tree.reachChoice()) {
      attacher.look();
      const moves = attacher.moves();
      let move = RIGHT;
      if (moves) {
        const best = bestMoves(tree, this.#heads);
        move = best.length > 2 ? head.choose(moves) : this.gradients.correct(head, moves, best[0], best[1]);
        if (!best.includes(move) && this.random() > EXPLORATION) [move] = best;
      }
      const dependent = tree.stack[tree.top];
      const relation = relations[dependent - first];
      if (move !== SHIFT && relation >= 0 && tree.headBy(move) === this.#heads[dependent]) {
        this.gradients.correct(head, attacher.allRelations[move - LEFT], relation);
      }
      attacher.make(move);
      this.gradients.settle(head);
    }
  }
}
