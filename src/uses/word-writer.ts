import { grown } from '../core/grown.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';
import { TEXT_WIDTH, type VectorWriter } from '../io/database/chunks.ts';

const LONGEST_SHORT = 4 * (TEXT_WIDTH - 1);

/** Writes a vocabulary's strings into columns. Each is encoded once. */
export class WordWriter {
  #texts = new Int32Array(0);

  constructor(private readonly words: Vocabulary) {}

  write(column: VectorWriter, row: number, id: number): void {
    const at = id * TEXT_WIDTH;
    if (at >= this.#texts.length || this.#texts[at] === 0) this.#encode(id);
    if (this.#texts[at] > LONGEST_SHORT) column.text(row, this.words.text(id));
    else column.shortText(row, this.#texts, at);
  }

  /** By way of a string, since DuckDB trusts these bytes to be UTF-8. */
  #encode(id: number): void {
    const at = id * TEXT_WIDTH;
    const text = this.words.text(id);
    this.#texts = grown(this.#texts, at + TEXT_WIDTH);
    this.#texts[at] = Buffer.byteLength(text);
    Buffer.from(this.#texts.buffer, 4 * (at + 1), LONGEST_SHORT).write(text);
  }
}
