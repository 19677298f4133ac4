import { grown } from '../../core/grown.ts';

// A form has a short chain of entries, one for each inflection that it has had.
const INFLECTION = 0;
const LEMMA = 1;
const NEXT = 2;
const ENTRY = 3;

/** The lemmas found so far, as vocabulary ids. */
export class LemmaMemory {
  #first = new Int32Array(1024);
  #entries = new Int32Array(1024);
  #end = ENTRY;

  /** 0 if it has not been kept. */
  find(form: number, inflection: number): number {
    const entries = this.#entries;
    let at = form < this.#first.length ? this.#first[form] : 0;
    while (at !== 0 && entries[at + INFLECTION] !== inflection) at = entries[at + NEXT];
    return entries[at + LEMMA];
  }

  keep(form: number, inflection: number, lemma: number): number {
    const at = this.#end;
    this.#end += ENTRY;
    this.#first = grown(this.#first, form + 1);
    this.#entries = grown(this.#entries, this.#end);
    this.#entries[at + INFLECTION] = inflection;
    this.#entries[at + LEMMA] = lemma;
    this.#entries[at + NEXT] = this.#first[form];
    this.#first[form] = at;
    return lemma;
  }
}
