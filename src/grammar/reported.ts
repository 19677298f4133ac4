/** The slots and words that one use has reported. It reports each pair once, so that every count is one of uses. */
export class Reported {
  length = 0;
  readonly #slots: string[] = [];
  readonly #words: number[] = [];

  has(slot: string): boolean {
    for (let i = 0; i < this.length; i++) if (this.#slots[i] === slot) return true;
    return false;
  }

  /** Whether the pair is new. */
  add(slot: string, word: number): boolean {
    for (let i = 0; i < this.length; i++) if (this.#words[i] === word && this.#slots[i] === slot) return false;
    this.#slots[this.length] = slot;
    this.#words[this.length++] = word;
    return true;
  }
}
