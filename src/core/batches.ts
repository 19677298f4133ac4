/** Cuts a list into stretches that each weigh `limit` at most, or hold one item. */
export function inBatches<Item>(items: readonly Item[], weigh: (item: Item) => number, limit: number): Item[][] {
  const batches: Item[][] = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const item of items) {
    weight += weigh(item);
    if (weight > limit) {
      batches.push([]);
      weight = weigh(item);
    }
    batches[batches.length - 1].push(item);
  }
  return batches;
}
