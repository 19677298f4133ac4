import { FORM_END, FORM_START, MISC_END, MISC_START } from './conll/lines.ts';
import { MAX_SENTENCE_LENGTH, type Sentence } from './sentence.ts';

const SPACE = 0x20;

function trimmedStart(bytes: Buffer, start: number, end: number): number {
  while (start < end && bytes[start] <= SPACE) start++;
  return start;
}

function trimmedEnd(bytes: Buffer, start: number, end: number): number {
  while (end > start && bytes[end - 1] <= SPACE) end--;
  return end;
}

function areEqual(bytes: Buffer, first: number, second: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (bytes[first + i] !== bytes[second + i]) return false;
  return true;
}

/** The length of some UTF-8 as a string: continuation bytes add nothing, and four bytes make two units. */
function unitsIn(bytes: Buffer, start: number, end: number): number {
  let units = 0;
  for (let at = start; at < end; at++) if (bytes[at] >> 6 !== 0b10) units += bytes[at] >= 0xf0 ? 2 : 1;
  return units;
}

/** A sentence's tokens as they are written: single words, and multiword tokens such as *im* for *in dem*. */
export class Tokens {
  #length = 0;
  /** How many words the tokens so far stand for. */
  words = 0;
  readonly #form = new Int32Array(MAX_SENTENCE_LENGTH);
  readonly #wordsThrough = new Int32Array(MAX_SENTENCE_LENGTH);
  /** Where each token's FORM and MISC start and end in the file's bytes. Few are ever looked at. */
  readonly #formStart = new Int32Array(MAX_SENTENCE_LENGTH);
  readonly #formEnd = new Int32Array(MAX_SENTENCE_LENGTH);
  readonly #miscStart = new Int32Array(MAX_SENTENCE_LENGTH);
  readonly #miscEnd = new Int32Array(MAX_SENTENCE_LENGTH);

  clear(): void {
    this.#length = this.words = 0;
  }

  /** The token's line has the record at `at`. */
  add(form: number, lastWord: number, records: Int32Array, at: number): void {
    const token = this.#length++;
    this.#form[token] = form;
    this.#wordsThrough[token] = this.words = lastWord;
    this.#formStart[token] = records[at + FORM_START];
    this.#formEnd[token] = records[at + FORM_END];
    this.#miscStart[token] = records[at + MISC_START];
    this.#miscEnd[token] = records[at + MISC_END];
  }

  /** The text stated in some of the file's bytes if the tokens fit it, or else the tokens joined. Sets the spans. */
  text(sentence: Sentence, bytes: Buffer, start: number, end: number): string {
    return this.#aligned(sentence, bytes, start, end) ?? this.#joined(sentence, bytes);
  }

  #place(sentence: Sentence, token: number, start: number, end: number): void {
    for (let word = token > 0 ? this.#wordsThrough[token - 1] : 0; word < this.#wordsThrough[token]; word++) {
      sentence.start[word] = start;
      sentence.end[word] = end;
    }
  }

  #aligned(sentence: Sentence, bytes: Buffer, from: number, to: number): string | undefined {
    const start = trimmedStart(bytes, from, to);
    const end = trimmedEnd(bytes, start, to);
    const text = bytes.toString('utf8', start, end);
    const isAscii = text.length === end - start;
    for (let token = 0, at = start, unit = 0; token < this.#length; token++) {
      const form = trimmedStart(bytes, this.#formStart[token], this.#formEnd[token]);
      const length = trimmedEnd(bytes, form, this.#formEnd[token]) - form;
      for (; bytes[at] === SPACE; at++) unit++;
      for (; !areEqual(bytes, form, at, length); at += Buffer.byteLength(text[unit++]))
        if (!/\s/.test(text.charAt(unit))) return;
      const units = isAscii ? length : unitsIn(bytes, at, at + length);
      this.#place(sentence, token, unit, unit + units);
      at += length;
      unit += units;
      if (at > end || length === 0) return;
    }
    return text;
  }

  #joined(sentence: Sentence, bytes: Buffer): string {
    let joined = '';
    for (let token = 0; token < this.#length; token++) {
      const [start, end] = [this.#miscStart[token], this.#miscEnd[token]];
      const isGlued =
        end - start > 'SpaceAfter'.length && bytes.toString('latin1', start, end).includes('SpaceAfter=No');
      const form = sentence.vocabulary.text(this.#form[token]);
      this.#place(sentence, token, joined.length, joined.length + form.length);
      joined += isGlued || token === this.#length - 1 ? form : `${form} `;
    }
    return joined;
  }
}
