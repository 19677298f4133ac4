import { kernel, reserve, withScratch } from '../algebra/memory.ts';
import { named } from '../core/named.ts';
import type { Matrix } from '../core/shapes.ts';
import { refuseNegatives, refuseZeroRows } from '../features/checks.ts';
import type { ValuesName } from '../features/values.ts';

/** A verb or a centroid in the kernels' memory. */
export interface HeapRow {
  readonly address: number;
  readonly columns: number;
  /** The columns with their padding. */
  readonly width: number;
  /** What the measure's `summarise` gave. */
  summary: number;
}

export interface Measure {
  /** A noun phrase, which errors use too. */
  readonly description: string;
  /** The values that it is used on, unless others are asked for. */
  readonly values: ValuesName;
  readonly refuses: readonly ((matrix: Matrix, user: string) => void)[];
  /** It matters which row is first. The first is then the verb, and only it needs a summary. */
  readonly asymmetric?: boolean;
  /** A verb's error is the square of its distance to its centroid, and not the distance itself. */
  readonly squaresErrors?: boolean;
  /** The part of the work that depends on one row alone. */
  readonly summarise?: (row: HeapRow) => number;
  readonly distance: (a: HeapRow, b: HeapRow) => number;
}

export const SKEW_WEIGHT = 0.9;

const euclidean = (a: HeapRow, b: HeapRow): number => Math.sqrt(kernel.squaredDistance(a.address, b.address, a.width));
const dot = (a: HeapRow, b: HeapRow): number => kernel.dot(a.address, b.address, a.width);
const jointLog = (p: HeapRow, q: HeapRow): number => kernel.jointLog(p.address, q.address, p.width);
const skewedLog = (p: HeapRow, q: HeapRow): number => kernel.skewedLog(p.address, q.address, SKEW_WEIGHT, p.width);
const intersection = (a: HeapRow, b: HeapRow): number => kernel.intersection(a.address, b.address, a.width);

/** One less a ratio that is at most 1, and counts as 0 where it is undefined. */
const complement = (part: number, whole: number): number => (whole > 0 ? Math.max(0, 1 - part / whole) : 1);

/** The centroid of sets holds each feature to the degree of its share of them; an intersection takes the lesser degree. */
const onSets = (description: string, distance: (shared: number, a: HeapRow, b: HeapRow) => number): Measure => ({
  description,
  values: 'bin',
  refuses: [refuseNegatives, refuseZeroRows],
  summarise: (row) => intersection(row, row),
  distance: (a, b) => distance(intersection(a, b), a, b),
});

export const measures = {
  euclidean: {
    description: 'Euclidean distance',
    values: 'freq',
    refuses: [],
    squaresErrors: true,
    distance: euclidean,
  },
  'euclidean-unsquared': {
    description: "Euclidean distance, not squared in Ward's method (the thesis's Eucl)",
    values: 'freq',
    refuses: [],
    distance: euclidean,
  },
  l1: {
    description: 'L1 distance',
    values: 'freq',
    refuses: [],
    distance: (a, b) => kernel.absoluteDistance(a.address, b.address, a.width),
  },
  cosine: {
    description: 'cosine distance',
    values: 'freq',
    refuses: [refuseZeroRows],
    summarise: (row) => dot(row, row),
    distance: (a, b) => complement(dot(a, b), Math.sqrt(a.summary * b.summary)),
  },
  irad: {
    description: 'information radius',
    values: 'prob',
    refuses: [refuseNegatives, refuseZeroRows],
    summarise: (p) => jointLog(p, p) / 2,
    distance: (p, q) => Math.max(0, p.summary + q.summary - jointLog(p, q)),
  },
  skew: {
    description: 'skew divergence',
    values: 'prob',
    refuses: [refuseNegatives, refuseZeroRows],
    asymmetric: true,
    summarise: (p) => skewedLog(p, p),
    distance: (p, q) => p.summary - skewedLog(p, q),
  },
  tau: {
    description: 'the rank coefficient τ',
    values: 'freq',
    refuses: [refuseZeroRows],
    distance: (a, b) =>
      1 - withScratch(() => kernel.tau(a.address, b.address, a.columns, a.width, reserve(8 * (a.columns + 4)))),
  },
  matching: onSets('the matching coefficient', (shared, a) => a.columns - shared),
  dice: onSets("Dice's coefficient", (shared, a, b) => complement(2 * shared, a.summary + b.summary)),
  jaccard: onSets("Jaccard's coefficient", (shared, a, b) => complement(shared, a.summary + b.summary - shared)),
  overlap: onSets('the overlap coefficient', (shared, a, b) => complement(shared, Math.min(a.summary, b.summary))),
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof measures;

export const measureNamed = (name: string): Measure => named<Measure>(measures, name, 'measure');
