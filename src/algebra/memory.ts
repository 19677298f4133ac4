import { bytes } from '#kernels/algebra';
import { Heap } from './heap.ts';

// biome-ignore format: a list
type AlgebraKernel =
  | 'absoluteDistance' | 'blend' | 'boundDistances' | 'claimNearer' | 'diagonalise' | 'dot'
  | 'intersection' | 'jointLog' | 'listValues' | 'measureOwn' | 'mirror' | 'moveCentroids' | 'multiply'
  | 'offerNeighbours' | 'orthonormaliseRows' | 'pack' | 'potential' | 'sketch' | 'skewedLog' | 'solveCholesky'
  | 'sparseGramTimes' | 'sparseTimes' | 'squaredDistance' | 'tau' | 'transpose' | 'wardChain' | 'addPull' | 'digest'
  | 'roughSkewedLog';

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
const memory = exports.memory as WebAssembly.Memory;
const heap = new Heap(memory);

/** The functions of `kernels/algebra`, where their arguments are described. */
export const kernel = exports as Record<AlgebraKernel, (...numbers: number[]) => number>;

export const withScratch = heap.withScratch.bind(heap);
export const reserve = heap.reserve.bind(heap);

type Numbers = Float32Array | Float64Array | Int32Array;

interface NumbersType<View extends Numbers> {
  new (buffer: ArrayBuffer, offset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

/** An array in the kernels' memory. */
export class HeapArray<View extends Numbers> {
  readonly address: number;
  #view: View;

  constructor(
    private readonly type: NumbersType<View>,
    private readonly length: number,
  ) {
    this.address = reserve(length * type.BYTES_PER_ELEMENT);
    this.#view = new type(memory.buffer, this.address, length);
    this.#view.fill(0);
  }

  /** Good until more memory is reserved: growth empties every view. */
  get view(): View {
    if (this.#view.length < this.length) this.#view = new this.type(memory.buffer, this.address, this.length);
    return this.#view;
  }

  at(index: number): number {
    return this.address + index * this.type.BYTES_PER_ELEMENT;
  }
}

/** Rows of numbers in either precision. */
export interface Points {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array | Float64Array;
}

export function copyIn<View extends Numbers>(type: NumbersType<View>, values: ArrayLike<number>): HeapArray<View> {
  const block = new HeapArray(type, values.length);
  block.view.set(values);
  return block;
}

/** Copies a table in, padded with zeros to `height` by `width`. */
export function padIn<View extends Numbers>(
  type: NumbersType<View>,
  { rows, columns, values }: Points,
  height: number,
  width: number,
): HeapArray<View> {
  const block = new HeapArray(type, height * width);
  const { view } = block;
  if (width === columns) view.set(values);
  else for (let row = 0; row < rows; row++) view.set(values.subarray(row * columns, (row + 1) * columns), row * width);
  return block;
}
