import { InputError } from '../core/errors.ts';

const PAGE = 65536;
const MOST_BYTES = 2 ** 32 - PAGE;
const CACHE_LINE = 64;

export const roundUp = (size: number, multiple: number): number => Math.ceil(size / multiple) * multiple;

/** Hands out the memory of some kernels, from `top` upward. Whenever it grows, every view of it is emptied. */
export class Heap {
  /** By default the first page is left to the kernels' own constants. */
  constructor(
    readonly memory: WebAssembly.Memory,
    public top = PAGE,
  ) {}

  /** The address of `size` bytes with any contents. */
  reserve(size: number): number {
    const address = this.top;
    this.top += roundUp(size, CACHE_LINE);
    if (this.top > MOST_BYTES)
      throw new InputError('The work would need over 4 GB of memory.', 'Use fewer verbs or fewer features.');
    const { byteLength } = this.memory.buffer;
    // By half at least, since each growth is slow.
    const wanted = Math.min(Math.max(this.top, 1.5 * byteLength), MOST_BYTES);
    if (this.top > byteLength) this.memory.grow(Math.ceil((wanted - byteLength) / PAGE));
    return address;
  }

  /** Runs `work`, and then takes back the memory that it reserved, for the next call to use. */
  withScratch<Result>(work: () => Result): Result {
    const start = this.top;
    try {
      return work();
    } finally {
      this.top = start;
    }
  }
}
