/** For each UTF-16 unit: 0 until it is first met, then 1 if it is passed over and 2 if it is hashed. */
const KINDS = new Uint8Array(2 ** 16);
const HASHED = /[\p{L}\p{M}\p{N}\p{Cs}]/u;
const MAY_COMPOSE = /[\u0300-\u1fff\u3099\u309a]/;

const hex = (lane: number): string => (lane >>> 0).toString(16).padStart(8, '0');

/** A hash of a text's letters and digits alone, so that no format, spacing or punctuation changes it. */
export class LetterHash {
  letters = 0;
  #low = 1;
  #high = 2;

  /** It stops once it has `limit` letters in all. */
  add(written: string, limit = 2 ** 53): void {
    const text = MAY_COMPOSE.test(written) ? written.normalize() : written;
    let [low, high, added] = [this.#low, this.#high, 0];
    const room = Math.min(limit - this.letters, text.length) | 0;
    for (let i = 0; i < text.length && added < room; i++) {
      const unit = text.charCodeAt(i);
      KINDS[unit] ||= HASHED.test(text[i]) ? 2 : 1;
      if (KINDS[unit] === 1) continue;
      low = Math.imul(((low << 5) | (low >>> 27)) ^ unit, 0x9e3779b1);
      high = Math.imul(((high << 13) | (high >>> 19)) + unit, 0x85ebca6b);
      added++;
    }
    this.#low = low;
    this.#high = high;
    this.letters += added;
  }

  /** Profiles store this, so the hash is part of their format. */
  get digest(): string {
    return hex(this.#high) + hex(this.#low);
  }

  /** The hash as a number above 0 and up to 1. */
  get fraction(): number {
    return ((this.#high >>> 0) * 2 ** 21 + (this.#low >>> 11) + 1) / 2 ** 53;
  }
}
