import { grown } from '../../core/grown.ts';
import type { Vocabulary } from '../../corpus/vocabulary.ts';
import { hashText, mix } from '../hashing.ts';
import { casingOf, isMark, keyOf, outlineOf } from './word-key.ts';

const KEY = 0;
const SHAPE = 1;
const ENDING = 2;
const KIND = 3;
const FIELDS = 4;

const WORD = 1;
const NUMBER = 2;
export const MARK = 3;

/** Hashes of what the tokeniser asks about a form, worked out once for each id of a vocabulary. */
export class WordTypes {
  #facts = new Int32Array(1024 * FIELDS);

  constructor(readonly vocabulary: Vocabulary) {}

  key(form: number): number {
    return this.#fact(form, KEY);
  }

  /** A mark's key; otherwise the casing, outline and rough length. */
  shape(form: number): number {
    return this.#fact(form, SHAPE);
  }

  ending(form: number): number {
    return this.#fact(form, ENDING);
  }

  /** A word, a number or a mark. */
  kind(form: number): number {
    return this.#fact(form, KIND);
  }

  #fact(form: number, field: number): number {
    if (form * FIELDS >= this.#facts.length || this.#facts[form * FIELDS + KIND] === 0) this.#analyse(form);
    return this.#facts[form * FIELDS + field];
  }

  #analyse(form: number): void {
    const at = form * FIELDS;
    this.#facts = grown(this.#facts, at + FIELDS);
    const text = this.vocabulary.text(form);
    const key = keyOf(text);
    const facts = this.#facts;
    facts[at + KEY] = hashText(key);
    facts[at + KIND] = isMark(text) ? MARK : key[0] === '0' ? NUMBER : WORD;
    facts[at + SHAPE] = mix(mix(hashText(outlineOf(key)), casingOf(text)), Math.min(key.length, 4));
    facts[at + ENDING] = hashText(key, Math.max(key.length - 2, 0));
  }
}
