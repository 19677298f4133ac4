import { grown } from '../core/grown.ts';
import type { Vocabulary } from './vocabulary.ts';

/** An analysis of strings into whole numbers, made once for each string of a vocabulary. */
export class ByType {
  /** Each result plus 1, which leaves 0 for a string not yet analysed. */
  #results = new Int32Array(1024);

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly analyse: (text: string) => number,
  ) {}

  of(id: number): number {
    const stored = id < this.#results.length ? this.#results[id] : 0;
    return stored !== 0 ? (stored - 1) | 0 : this.#add(id);
  }

  #add(id: number): number {
    this.#results = grown(this.#results, id + 1);
    const result = this.analyse(this.vocabulary.text(id));
    this.#results[id] = result + 1;
    return result;
  }
}
