import { grown } from '../core/grown.ts';

const encoder = new TextEncoder();

/** A slot holds a string's hash, its id, its length in bytes and where it starts in the pool. */
const SLOT = 4;
/** Keeps the first 0 to 3 bytes of a little-endian word. */
const TAIL_MASKS = Int32Array.of(0, 0xff, 0xffff, 0xffffff);
/** Only so many are kept as strings, since the garbage collector would walk them all again and again. */
const DECODED = 2 ** 13;

/**
 * Numbers each distinct string densely from 0, the empty string, so that callers can analyse each type once.
 * It is an open-addressing table over UTF-8, four bytes at a time, so a token is looked up without becoming a string.
 */
export class Vocabulary {
  #slots = new Int32Array(1024 * SLOT);
  /** The strings, each padded with zeros to whole words, after a word with its length. */
  #pool = new Int32Array(4096);
  #used = 1;
  #starts = new Int32Array(1024).fill(1, 0, 1);
  #size = 1;
  #poolBytes = Buffer.from(this.#pool.buffer);
  readonly #decoded: string[] = new Array(DECODED).fill('');
  readonly #decodedIds = new Int32Array(DECODED);
  #scratch = new Uint8Array(256);
  #scratchView = new DataView(this.#scratch.buffer);

  get size(): number {
    return this.#size;
  }

  id(text: string): number {
    return this.idOfSlice(text, 0, text.length);
  }

  /** The id of `text.slice(start, end)`. */
  idOfSlice(text: string, start: number, end: number): number {
    if (this.#scratch.length < 3 * (end - start) + 4) {
      this.#scratch = new Uint8Array(6 * (end - start));
      this.#scratchView = new DataView(this.#scratch.buffer);
    }
    const scratch = this.#scratch;
    let bits = 0;
    for (let i = start; i < end; i++) {
      const unit = text.charCodeAt(i);
      scratch[i - start] = unit;
      bits |= unit;
    }
    const length = bits < 0x80 ? end - start : encoder.encodeInto(text.slice(start, end), scratch).written;
    return this.idOfBytes(this.#scratchView, 0, length);
  }

  /** The id of a stretch of UTF-8. The view must reach four bytes past its end. */
  idOfBytes(bytes: DataView, start: number, end: number): number {
    const length = end - start;
    if (length <= 0) return 0;
    const whole = length >> 2;
    const tail = bytes.getInt32(start + 4 * whole, true) & TAIL_MASKS[length & 3];
    let hash = Math.imul(tail ^ length, 0x85ebca6b);
    for (let i = 0; i < whole; i++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ bytes.getInt32(start + 4 * i, true), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
    hash ^= hash >>> 15;

    const slots = this.#slots;
    const pool = this.#pool;
    const mask = slots.length - SLOT;
    for (let slot = hash & mask; ; slot = (slot + SLOT) & mask) {
      const id = slots[slot + 1];
      if (id === 0) return this.#add(slot, hash, bytes, start, length, tail);
      if (slots[slot] !== hash || slots[slot + 2] !== length) continue;
      const at = slots[slot + 3];
      let i = 0;
      while (i < whole && pool[at + i] === bytes.getInt32(start + 4 * i, true)) i++;
      if (i === whole && pool[at + i] === tail) return id;
    }
  }

  text(id: number): string {
    const slot = id & (DECODED - 1);
    if (this.#decodedIds[slot] !== id) {
      const start = 4 * this.#starts[id];
      this.#decoded[slot] = this.#poolBytes.toString('utf8', start, start + this.byteLength(id));
      this.#decodedIds[slot] = id;
    }
    return this.#decoded[slot];
  }

  byteLength(id: number): number {
    return this.#pool[this.#starts[id] - 1];
  }

  /** Writes a string's UTF-8, and returns where it ends. */
  copy(id: number, target: Uint8Array, start: number): number {
    const own = this.#poolBytes;
    const from = 4 * this.#starts[id];
    const length = this.byteLength(id);
    for (let i = 0; i < length; i++) target[start + i] = own[from + i];
    return start + length;
  }

  /** Orders two strings by their UTF-8, as Parquet does. */
  readonly compare = (first: number, second: number): number => {
    const pool = this.#pool;
    const a = this.#starts[first];
    const b = this.#starts[second];
    for (let i = 0, last = Math.min(pool[a - 1], pool[b - 1]) >> 2; i <= last; i++) {
      const difference = pool[a + i] ^ pool[b + i];
      if (difference === 0) continue;
      const shift = (31 - Math.clz32(difference & -difference)) & 24;
      return ((pool[a + i] >> shift) & 0xff) - ((pool[b + i] >> shift) & 0xff);
    }
    return pool[a - 1] - pool[b - 1];
  };

  #add(slot: number, hash: number, bytes: DataView, start: number, length: number, tail: number): number {
    const whole = length >> 2;
    const at = this.#used + 1;
    this.#used = at + whole + 1;
    if (this.#used > this.#pool.length) {
      this.#pool = grown(this.#pool, this.#used);
      this.#poolBytes = Buffer.from(this.#pool.buffer);
    }
    this.#pool[at - 1] = length;
    for (let i = 0; i < whole; i++) this.#pool[at + i] = bytes.getInt32(start + 4 * i, true);
    this.#pool[at + whole] = tail;

    const id = this.#size++;
    this.#starts = grown(this.#starts, id + 1);
    this.#starts[id] = at;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = id;
    this.#slots[slot + 2] = length;
    this.#slots[slot + 3] = at;
    if (2 * SLOT * this.#size > this.#slots.length) this.#spread();
    return id;
  }

  #spread(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + SLOT) & mask;
      for (let field = 0; field < SLOT; field++) slots[slot + field] = old[from + field];
    }
    this.#slots = slots;
  }
}
