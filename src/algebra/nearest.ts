import { HeapArray, kernel, type Points, reserve, withScratch } from './memory.ts';
import { SketchedPoints } from './sketch.ts';

/** The neighbours of row r, nearest first and never r itself, stand from `r * count` on. */
export interface Nearest {
  readonly count: number;
  readonly rows: Int32Array;
  readonly distances: Float64Array;
}

const BATCH = 64;

/** Each row's nearest rows by Euclidean distance, exactly. On unit rows the cosine is 1 − distance² / 2. */
export const nearestRows = (points: Points, wanted: number): Nearest =>
  withScratch(() => {
    const count = Math.max(0, Math.min(wanted, points.rows - 1));
    const space = new SketchedPoints(points);
    const rows = new HeapArray(Int32Array, points.rows * count);
    const squared = new HeapArray(Float64Array, points.rows * count);
    const limits = new HeapArray(Float32Array, space.stride);
    const bounds = reserve(BATCH * space.stride * 4);
    squared.view.fill(Infinity);
    limits.view.fill(Infinity);
    const lists = [count, rows.address, squared.address, limits.address];
    for (let row = 0; row < points.rows && count > 0; row++) {
      if (row % BATCH === 0) space.bound(space.sketches, row, Math.min(BATCH, points.rows - row), bounds);
      kernel.offerNeighbours(
        space.exact.address,
        space.width,
        row,
        bounds + (row % BATCH) * space.stride * 4,
        ...lists,
      );
    }
    return { count, rows: rows.view.slice(), distances: squared.view.map((value) => Math.sqrt(value) * space.unit) };
  });
