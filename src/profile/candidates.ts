import { grown } from '../core/grown.ts';
import { addTo } from '../core/maps.ts';
import type { JsonBytes } from './json-bytes.ts';

// A candidate is a header and then its claims, each a shortlist and the key that it has there.
const VERB = 0;
const FRAME = 1;
const RANK = 2;
const SLAB = 3;
const START = 4;
const END = 5;
const NEXT = 6;
const HEADER = 7;

export interface Candidate {
  readonly frame: number;
  readonly rank: number;
  readonly line: Buffer;
}

/** Uses that may become examples. They lie outside the heap, so that the garbage collector need not walk them. */
export class Candidates {
  #records = new Int32Array(2 ** 12);
  #end = 0;
  readonly #slabs: Buffer[] = [];

  /** `claims` holds up to `claimed`. */
  add(verb: number, frame: number, rank: number, line: JsonBytes, claims: readonly number[], claimed: number): void {
    const at = this.#end;
    this.#end += HEADER + claimed;
    this.#records = grown(this.#records, this.#end);
    const records = this.#records;
    const slabs = this.#slabs;
    if (slabs.at(-1) !== line.slab) slabs.push(line.slab);
    records[at + VERB] = verb;
    records[at + FRAME] = frame;
    records[at + RANK] = rank;
    records[at + SLAB] = slabs.length - 1;
    records[at + START] = line.start;
    records[at + END] = line.end;
    records[at + NEXT] = this.#end;
    for (let i = 0; i < claimed; i++) records[at + HEADER + i] = claims[i];
  }

  /** The function returned gives those of a verb's candidates that have a claim which still holds. */
  byVerb(holds: (list: number, key: number, rank: number) => boolean): (verb: number) => Candidate[] {
    const records = this.#records;
    const places = new Map<number, number[]>();
    for (let at = 0; at < this.#end; at = records[at + NEXT]) addTo(places, records[at + VERB], at);
    const isUnbeaten = (at: number): boolean => {
      for (let claim = at + HEADER; claim < records[at + NEXT]; claim += 2) {
        if (holds(records[claim], records[claim + 1], records[at + RANK])) return true;
      }
      return false;
    };
    return (verb) =>
      (places.get(verb) ?? []).filter(isUnbeaten).map((at) => ({
        frame: records[at + FRAME],
        rank: records[at + RANK],
        line: this.#slabs[records[at + SLAB]].subarray(records[at + START], records[at + END]),
      }));
  }
}
