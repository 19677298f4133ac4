import { HeapArray, kernel, type Points, reserve, withScratch } from '../algebra/memory.ts';
import { SketchedPoints } from '../algebra/sketch.ts';
import { type Dendrogram, dendrogramOf } from './dendrogram.ts';
import { checkVerbCount } from './labels.ts';

/** The kernel writes each step as four doubles' worth: the two clusters as integers, the cost, and two of its own. */
const STEP = 4;

/** Ward's method under Euclidean distance, with SciPy's merges and heights. */
export function euclideanWard(points: Points): Dendrogram {
  checkVerbCount(points.rows);
  return withScratch(() => {
    const space = new SketchedPoints(points);
    const { count, width, stride } = space;
    const bounds = reserve(stride * stride * 4);
    space.bound(space.sketches, 0, stride, bounds);
    kernel.mirror(bounds, stride);

    const sizes = new HeapArray(Float64Array, count);
    const open = new HeapArray(Float32Array, stride);
    const [caughtUp, chain] = [new HeapArray(Int32Array, count), new HeapArray(Int32Array, count)];
    const steps = new HeapArray(Float64Array, count * STEP);
    sizes.view.fill(1);
    open.view.fill(1).fill(Number.NaN, count);
    const state = [sizes, open, caughtUp, chain, steps].map((block) => block.address);
    kernel.wardChain(space.exact.address, count, width, bounds, stride, ...state);

    const clusters = new Int32Array(steps.view.buffer, steps.address);
    const joins = Array.from({ length: count - 1 }, (_, step) => ({
      absorbed: clusters[2 * STEP * step],
      kept: clusters[2 * STEP * step + 1],
      height: Math.sqrt(2 * steps.view[STEP * step + 1]) * space.unit,
    }));
    return dendrogramOf(joins.sort((a, b) => a.height - b.height));
  });
}
