import { bytes as kernelBytes } from '#kernels/conll';
import { Heap } from '../../algebra/heap.ts';
import type { ConllColumns } from '../block.ts';
import type { Vocabulary } from '../vocabulary.ts';

export const MAX_COLUMNS = 256;

/** The fields of a line's record. Numbers are -1 where the line has none; the rest are ids, or places in `bytes`. */
export const START = 0;
/** The number of columns, or `BLANK` or `COMMENT`. What follows `NUMBER` is set only if it is the expected one. */
export const WIDTH = 1;
export const NUMBER = 2;
export const HEAD = 3;
export const FORM = 4;
export const LEMMA = 5;
export const TAG = 6;
export const XPOS = 7;
export const FEATS = 8;
export const LABEL = 9;
export const MISC_START = 10;
export const MISC_END = 11;
export const FORM_START = 12;
export const FORM_END = 13;
export const RECORD = 14;

export const BLANK = 0;
export const COMMENT = -1;

interface ConllKernels {
  readonly memory: WebAssembly.Memory;
  readonly RECORDS: WebAssembly.Global;
  readonly INPUT: WebAssembly.Global;
  scan(...rangeAndColumns: number[]): number;
  countLines(start: number, end: number): number;
}

/** The kernel reads whole vectors, and so past the end. */
const ROOM_AFTER = 32;
const module = new WebAssembly.Module(kernelBytes);

/** Splits lines of tab-separated UTF-8, and gives their fields as ids in a vocabulary, making no strings. */
export class ConllLines {
  readonly #kernel: ConllKernels;
  #view = new DataView(new ArrayBuffer(0));
  #at = 0;
  #end = 0;
  bytes = Buffer.alloc(0);
  records = new Int32Array();

  constructor(vocabulary: Vocabulary) {
    const lookUp = (start: number, end: number): number => vocabulary.idOfBytes(this.#view, start, end);
    this.#kernel = new WebAssembly.Instance(module, { cache: { lookUp } }).exports as unknown as ConllKernels;
  }

  /** Takes in lines, and ends them with a blank one. */
  load(lines: Uint8Array): void {
    const { memory, INPUT, RECORDS } = this.#kernel;
    this.#at = new Heap(memory, INPUT.value).reserve(lines.length + 2 + ROOM_AFTER);
    this.#end = this.#at + lines.length + 2;
    if (this.bytes.buffer !== memory.buffer) {
      this.bytes = Buffer.from(memory.buffer);
      this.records = new Int32Array(memory.buffer, RECORDS.value);
      this.#view = new DataView(memory.buffer);
    }
    this.bytes.set(lines, this.#at);
    this.bytes.fill('\n', this.#end - 2, this.#end);
  }

  /** Puts the next batch of lines in `records`, and returns how many they are. After them comes one more `START`. */
  scan({ count, form, lemma, upos, xpos, feats, head, relation, misc }: ConllColumns): number {
    const lines = this.#kernel.scan(this.#at, this.#end, count, form, lemma, upos, xpos, feats, head, relation, misc);
    this.#at = this.records[lines * RECORD + START];
    return lines;
  }

  countLineFeeds(lines: Uint8Array): number {
    this.load(lines);
    return this.#kernel.countLines(this.#at, this.#at + lines.length);
  }
}
