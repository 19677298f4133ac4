import { bytes } from '#kernels/parser';
import { Heap } from '../../algebra/heap.ts';

// biome-ignore format: a list
type KernelName =
  | 'activate' | 'activateBack' | 'adam' | 'affine' | 'affineBack' | 'choose' | 'chooseBack' | 'clearGradients'
  | 'contrast' | 'copy' | 'mirror' | 'pack' | 'packBack' | 'recur' | 'recurBack' | 'setWeights' | 'sumRows'
  | 'sumRowsBack' | 'thin' | 'thinBack' | 'weightsBack';
type Kernels = Readonly<Record<KernelName, (...values: number[]) => number>> & { readonly memory: WebAssembly.Memory };

/** The network's values are 16-bit integers, with so many steps in a unit. */
export const ONE = 1024;
export const VALUE_BYTES = 2;
const compiled = new WebAssembly.Module(bytes);

/** Rows of values in an arena. `at` and `stride` are in bytes. */
export interface ArenaRows {
  readonly at: number;
  readonly count: number;
  readonly width: number;
  readonly stride: number;
}

/** Some addresses of rows, themselves in an arena. */
export interface RowList {
  readonly at: number;
  readonly count: number;
}

/** The kernels, with their memory. Nothing in it is freed, and its views are replaced when it grows. */
export class Arena {
  readonly kernels = new WebAssembly.Instance(compiled).exports as Kernels;
  values = new Int16Array(0);
  /** Addresses and scores. */
  integers = new Int32Array(0);
  /** The rows that are learned, in the order of a model file. */
  readonly parameters: ArenaRows[] = [];
  readonly #heap = new Heap(this.kernels.memory, 0);

  get size(): number {
    return this.#heap.top;
  }

  reserve(byteCount: number): number {
    const at = this.#heap.reserve(byteCount);
    const { buffer } = this.kernels.memory;
    if (buffer !== this.values.buffer) [this.values, this.integers] = [new Int16Array(buffer), new Int32Array(buffer)];
    return at;
  }

  rows(count: number, width: number): ArenaRows {
    const stride = width * VALUE_BYTES;
    return { at: this.reserve(count * stride), count, width, stride };
  }

  learnedRows(count: number, width: number): ArenaRows {
    const rows = this.rows(count, width);
    this.parameters.push(rows);
    return rows;
  }

  list(addresses: readonly number[]): RowList {
    const padded = [...addresses, ...new Array(-addresses.length & 3).fill(addresses.at(-1))];
    const at = this.reserve(padded.length * 4);
    this.integers.set(padded, at / 4);
    return { at, count: addresses.length };
  }

  view({ at, count, width }: ArenaRows): Int16Array {
    return this.values.subarray(at / VALUE_BYTES, at / VALUE_BYTES + count * width);
  }
}

export const rowAt = (rows: ArenaRows, row: number): number => rows.at + row * rows.stride;
