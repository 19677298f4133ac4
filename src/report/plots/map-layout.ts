import type { Dendrogram } from '../../cluster/dendrogram.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { mergeAt, rootOf } from './branches.ts';

export type Point = readonly [x: number, y: number];

const ROUNDS = 100;
const PUSHES = 3;
/** Weaker than UMAP's pull, which packs a class too tightly for its verbs to be read. */
const PULL = 0.1;
/** How quickly both forces weaken with the square of the distance. */
const FADING = 0.5;
const LONGEST_STEP = 1;
const RANK_WEIGHT = 0.7;

/** Gives each branch a share of a square, so that verbs which are near in the tree start near on the map. */
function tile(dendrogram: Dendrogram, random: Random): Float64Array {
  const places = new Float64Array(2 * (dendrogram.length + 1));
  const side = 1.5 * Math.sqrt(dendrogram.length + 1);
  for (const waiting = [[rootOf(dendrogram), 0, 0, side, side]]; waiting.length > 0; ) {
    const [node, x, y, width, height] = waiting.pop() as number[];
    const merge = mergeAt(dendrogram, node);
    if (!merge) {
      places.set([x + width * random(), y + height * random()], 2 * node);
      continue;
    }
    const share = (mergeAt(dendrogram, merge.left)?.size ?? 1) / merge.size;
    const [dx, dy] = width > height ? [width * share, 0] : [0, height * share];
    waiting.push([merge.left, x, y, dx || width, dy || height], [merge.right, x + dx, y + dy, width - dx, height - dy]);
  }
  return places;
}

/** Scales one axis to run from 0 to 1, and evens it out, or a few far islands would leave the rest no room. */
function spread(values: Float64Array): Float64Array {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const [least, most] = [values[order[0]], values[order[order.length - 1]]];
  const spaced = values.map(() => 0.5);
  if (most > least)
    for (const [rank, i] of order.entries())
      spaced[i] =
        (RANK_WEIGHT * rank) / (order.length - 1) + ((1 - RANK_WEIGHT) * (values[i] - least)) / (most - least);
  return spaced;
}

/**
 * Places verbs in the unit square, each near its neighbours: they pull it, and verbs drawn at random push it away,
 * as in UMAP (McInnes and others 2018). The neighbours and the tree are known already, which makes it quick.
 */
export function layOutMap(dendrogram: Dendrogram, neighbours: readonly (readonly number[])[], seed: number): Point[] {
  const random = seededRandom(seed);
  const places = tile(dendrogram, random);
  const size = neighbours.length;
  const strangers = Int32Array.from({ length: 10_007 }, () => Math.floor(random() * size));
  let drawn = 0;

  for (let round = 0; round < ROUNDS; round++) {
    const rate = 1 - round / ROUNDS;
    for (let verb = 0; verb < size; verb++) {
      let [x, y] = [places[2 * verb], places[2 * verb + 1]];
      for (let rank = 0; rank < neighbours[verb].length; rank++) {
        const near = 2 * neighbours[verb][rank];
        const [dx, dy] = [places[near] - x, places[near + 1] - y];
        const pull = (rate * PULL * 2) / (1 + FADING * (dx * dx + dy * dy)) / Math.sqrt(rank + 1);
        x += pull * dx;
        y += pull * dy;
        places[near] -= pull * dx;
        places[near + 1] -= pull * dy;
        for (let i = 0; i < PUSHES; i++) {
          const far = 2 * strangers[drawn++ % strangers.length];
          const [ex, ey] = [x - places[far], y - places[far + 1]];
          const square = ex * ex + ey * ey + 0.01;
          const push = far === 2 * verb ? 0 : rate * Math.min(2 / square / (1 + FADING * square), LONGEST_STEP);
          x += push * ex;
          y += push * ey;
        }
      }
      places[2 * verb] = x;
      places[2 * verb + 1] = y;
    }
  }

  const [xs, ys] = [0, 1].map((axis) => spread(places.filter((_, i) => i % 2 === axis)));
  return neighbours.map((_, verb) => [xs[verb], ys[verb]]);
}
