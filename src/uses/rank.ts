import { ByType } from '../corpus/by-type.ts';
import type { Sentence } from '../corpus/sentence.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';
import { hashText, mix } from '../parser/hashing.ts';

const WHOLE = /^["“„«»‘']?[\p{Lu}\p{Lo}].*[.!?。]["”“«»’']?$/su;
const CLUTTER = /[\d()[\]{}<>_*|/=]/;
const QUOTATION_MARKS = /["“”„«»]/g;

/** How much harder than the best a sentence is to read on its own, from 0 to 6. */
function demerits(text: string, words: number): number {
  const length = words < 6 ? 2 : words <= 22 ? 0 : words <= 40 ? 1 : 3;
  const isCluttered = CLUTTER.test(text) || (text.match(QUOTATION_MARKS)?.length ?? 0) % 2 === 1;
  return length + (WHOLE.test(text) ? 0 : 2) + Number(isCluttered);
}

/**
 * Orders the uses of a verb as examples: whole, short sentences first, and among like ones by a hash. It depends on the
 * sentence alone, so the parts of a corpus agree on it. The frame has no say, so the first uses are a fair sample.
 */
export class Ranker {
  readonly #hashes: ByType;
  #hash = 0;
  #demerits = 0;

  constructor(words: Vocabulary) {
    this.#hashes = new ByType(words, hashText);
  }

  read({ form, length }: Sentence, text: string): void {
    this.#hash = 1;
    for (let i = 0; i < length; i++) this.#hash = mix(this.#hash, this.#hashes.of(form[i]));
    this.#demerits = demerits(text, length);
  }

  /** Of the verb at this position in the last sentence. A clause with its own subject is the more typical. */
  rank(position: number, hasSubject: boolean): number {
    return ((this.#demerits + Number(!hasSubject)) << 28) | (mix(mix(this.#hash, position), 0) >>> 4);
  }
}
