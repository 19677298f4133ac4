import { Arena, ONE, rowAt } from './arena.ts';
import { Attacher, type Relation } from './attacher.ts';
import { Encoder, type NetworkSize } from './encoder.ts';
import { type Tag, Tagger } from './tagger.ts';

/** All that decides where each weight of a network lies. */
export interface NetworkLayout {
  readonly size: NetworkSize;
  /** The hashes of the features of spellings that have rows. */
  readonly features: Int32Array;
  readonly tags: readonly Tag[];
  readonly relations: readonly Relation[];
}

/** Each row of weights as whole multiples of a step of its own. */
export interface QuantisedWeights {
  readonly steps: Int32Array;
  readonly multiples: Int8Array;
}

/** The spellings' rows are much of a model. They lose nothing by a coarse step, and then compress well. */
const SPELLING_STEP = ONE / 32;
const LARGEST_MULTIPLE = 127;

/** One encoder, which the tagger and the attacher share and are trained with. */
export class Network {
  readonly arena = new Arena();
  readonly encoder: Encoder;
  readonly tagger: Tagger;
  readonly attacher: Attacher;

  constructor({ size, features, tags, relations }: NetworkLayout) {
    this.encoder = new Encoder(this.arena, size, features.length);
    this.tagger = new Tagger(this.encoder, tags);
    this.attacher = new Attacher(this.tagger, tags, relations);
  }

  load({ steps, multiples }: QuantisedWeights): void {
    let [row, from] = [0, 0];
    for (const rows of this.arena.parameters) {
      const values = this.arena.view(rows);
      for (let to = 0; to < values.length; row++) {
        const step = steps[row];
        for (const end = to + rows.width; to < end; ) values[to++] = multiples[from++] * step;
      }
    }
    this.encoder.pack();
  }

  save(): QuantisedWeights {
    const steps: number[] = [];
    const multiples: number[] = [];
    for (const rows of this.arena.parameters) {
      for (let row = 0; row < rows.count; row++) {
        const values = this.arena.view({ ...rows, at: rowAt(rows, row), count: 1 });
        const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
        const step = Math.max(
          Math.ceil(largest / LARGEST_MULTIPLE),
          rows === this.encoder.spellings ? SPELLING_STEP : 1,
        );
        steps.push(step);
        for (const value of values) multiples.push(Math.round(value / step));
      }
    }
    return { steps: Int32Array.from(steps), multiples: Int8Array.from(multiples) };
  }
}
