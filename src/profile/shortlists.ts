import { grown } from '../core/grown.ts';
import { mix } from './hash.ts';

// A list is a header and then each key with its rank, best first.
const VERB = 0;
const TOPIC = 1;
const ROOM = 2;
const LENGTH = 3;
/** The rank to beat: that of the last key, once the list is full. */
const BAR = 4;
const HEADER = 5;

const NO_BAR = 2 ** 31 - 1;

/**
 * For each verb and topic, the few distinct keys whose best rank so far is lowest. There are hundreds of thousands of
 * these lists, so they lie in one array, and a list is known by where it starts.
 */
export class Shortlists {
  #lists = new Int32Array(2 ** 12);
  #end = 1;
  #count = 0;
  /** A hash table of the lists, with open addressing. */
  #slots = new Int32Array(2 ** 10);

  #slotOf(verb: number, topic: number): number {
    const lists = this.#lists;
    const slots = this.#slots;
    let slot = mix(mix(mix(1, verb), topic), 0) & (slots.length - 1);
    while (slots[slot] !== 0 && (lists[slots[slot] + VERB] !== verb || lists[slots[slot] + TOPIC] !== topic)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** Finds a list, or starts one with room for so many keys. */
  listOf(verb: number, topic: number, room: number): number {
    return this.#slots[this.#slotOf(verb, topic)] || this.#start(verb, topic, room);
  }

  #start(verb: number, topic: number, room: number): number {
    const list = this.#end;
    this.#end += HEADER + 2 * room;
    this.#lists = grown(this.#lists, this.#end);
    const lists = this.#lists;
    lists[list + VERB] = verb;
    lists[list + TOPIC] = topic;
    lists[list + ROOM] = room;
    lists[list + BAR] = NO_BAR;
    const crowded = 2 * ++this.#count > this.#slots.length;
    if (crowded) this.#slots = new Int32Array(4 * this.#slots.length);
    for (let at = crowded ? 1 : list; at < this.#end; at += HEADER + 2 * lists[at + ROOM]) {
      this.#slots[this.#slotOf(lists[at + VERB], lists[at + TOPIC])] = at;
    }
    return list;
  }

  /** Enters a key unless something seen so far is better. A tie counts: only the stored examples can settle it. */
  offer(list: number, key: number, rank: number): boolean {
    const lists = this.#lists;
    if (rank > lists[list + BAR]) return false;
    const first = list + HEADER;
    const end = first + 2 * lists[list + LENGTH];
    const last = first + 2 * (lists[list + ROOM] - 1);
    let at = first;
    while (at < end && lists[at] !== key) at += 2;
    if (at < end && rank >= lists[at + 1]) return rank === lists[at + 1];

    if (at > last) at = last;
    else if (at === end) lists[list + LENGTH]++;
    for (; at > first && lists[at - 1] > rank; at -= 2) {
      lists[at] = lists[at - 2];
      lists[at + 1] = lists[at - 1];
    }
    lists[at] = key;
    lists[at + 1] = rank;
    if (lists[list + LENGTH] === lists[list + ROOM]) lists[list + BAR] = lists[last + 1];
    return true;
  }
}
