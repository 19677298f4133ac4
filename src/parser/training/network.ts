import { type Random, shuffled } from '../../core/random.ts';
import type { Knowledge } from '../knowledge.ts';
import { type NetworkSize, WINDOW } from '../network/encoder.ts';
import { Network } from '../network/network.ts';
import type { EncodedSentence, TagInventory } from './examples.ts';
import { Learner } from './learner.ts';
import { TypeTable } from './type-table.ts';
import type { LongComputation } from './work.ts';

/** A passage goes on to the next sentence with this chance, unless it is already so many words long. */
const GOES_ON = 0.75;
const PASSAGE_WORDS = 80;
const WARM_UP_STEPS = 100;

export interface Course {
  readonly size: NetworkSize;
  readonly dropout: number;
  /** The first rate of learning, which falls to nothing. */
  readonly rate: number;
  /** Words between two steps. */
  readonly batch: number;
  /** The sentences of each epoch, in the order of their text. */
  readonly epochs: readonly (readonly EncodedSentence[])[];
}

const wordsIn = (examples: readonly EncodedSentence[]): number =>
  examples.reduce((sum, { types }) => sum + types.length, 0);

/** Cuts running text at random into a few sentences at a time, so that boundaries are learned in their context. */
function passagesOf(examples: readonly EncodedSentence[], random: Random): EncodedSentence[][] {
  const passages: EncodedSentence[][] = [];
  let words = WINDOW;
  for (const example of examples) {
    const { length } = example.types;
    if (length > WINDOW) continue;
    if (example.startsParagraph || words > PASSAGE_WORDS || words + length > WINDOW || random() > GOES_ON) {
      passages.push([]);
      words = 0;
    }
    passages[passages.length - 1].push(example);
    words += length;
  }
  return passages;
}

export function* learnNetwork(
  { size, dropout, rate, batch, epochs }: Course,
  inventory: TagInventory,
  known: Pick<Knowledge, 'vectors' | 'commonWords'>,
  random: Random,
): LongComputation<Pick<Knowledge, 'layout' | 'weights'>> {
  const types = new TypeTable(inventory, [...new Set(epochs.flat())], known);
  const layout = { size, features: types.features, tags: inventory.tags, relations: inventory.relations };
  const network = new Network(layout);
  const learner = new Learner(network, inventory, types, dropout, random);
  const total = wordsIn(epochs.flat());
  let [seen, stepped, steps] = [0, 0, 0];
  for (const examples of epochs) {
    for (const passage of shuffled(passagesOf(examples, random), random)) {
      learner.learn(passage);
      seen += wordsIn(passage);
      if (seen - stepped < batch) continue;
      stepped = seen;
      learner.gradients.step(rate * Math.min(++steps / WARM_UP_STEPS, 1 - seen / total));
      yield { done: seen, share: seen / total };
    }
  }
  return { layout, weights: network.save() };
}
