import type { Warn } from '../../core/errors.ts';
import { counted } from '../../core/wording.ts';
import { LetterHash } from './letters.ts';
import type { Passage } from './passages.ts';

/** In letters. Shorter stretches, such as headings, repeat in any text. */
const SHORTEST_DOCUMENT = 160;

/**
 * Counts documents that repeat an earlier one, in 32 MB at most. The count is exact up to two million documents.
 * Beyond that only a share of the hashes is kept; copies share a hash, so the count scales up to a fair estimate.
 */
export class RepeatCounter {
  #seen = new Float64Array(1024);
  #kept = 0;
  /** Hashes, which lie between 0 and 1, are kept below this. */
  #share = 1;
  #repeats = 0;
  #open?: LetterHash;

  constructor(readonly mostSlots = 2 ** 22) {}

  add({ text, opensDocument }: Pick<Passage, 'text' | 'opensDocument'>): void {
    if (opensDocument) this.#close();
    this.#open ??= new LetterHash();
    this.#open.add(text);
  }

  /** `unit` is what was counted, such as `document`. */
  report(unit: string, warn?: Warn): void {
    const { repeats, exact } = this.finish();
    if (repeats > 0)
      warn?.(
        `${exact ? '' : 'About '}${counted(repeats, `${unit} repeats`, `${unit}s repeat`)} an earlier one word for word. Every copy was read.`,
      );
  }

  finish(): { repeats: number; exact: boolean } {
    this.#close();
    return { repeats: this.#repeats, exact: this.#share === 1 };
  }

  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    if (!open || open.letters < SHORTEST_DOCUMENT) return;
    const hash = open.fraction;
    if (hash > this.#share) return;
    if (!this.#insert(hash)) this.#repeats += 1 / this.#share;
    if (2 * this.#kept < this.#seen.length) return;
    const old = this.#seen;
    if (old.length === this.mostSlots) this.#share /= 2;
    this.#seen = new Float64Array(Math.min(2 * old.length, this.mostSlots));
    this.#kept = 0;
    for (const kept of old) if (kept > 0 && kept <= this.#share) this.#insert(kept);
  }

  #insert(hash: number): boolean {
    const seen = this.#seen;
    let slot = (hash * 2 ** 53) % seen.length;
    for (; seen[slot] !== 0; slot = (slot + 1) % seen.length) if (seen[slot] === hash) return false;
    seen[slot] = hash;
    this.#kept++;
    return true;
  }
}
