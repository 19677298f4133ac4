export class Counter<Item> extends Map<Item, number> {
  add(item: Item, count = 1): void {
    this.set(item, this.of(item) + count);
  }

  of(item: Item): number {
    return this.get(item) ?? 0;
  }

  /** Commonest first; of equals, the one seen first. */
  ranked(least = 1): Item[] {
    return [...this]
      .filter(([, count]) => count >= least)
      .sort((a, b) => b[1] - a[1])
      .map(([item]) => item);
  }
}

/** Counts of items, apart for each key. */
export class CountsBy<Key, Item> extends Map<Key, Counter<Item>> {
  add(key: Key, item: Item): void {
    const counts = this.get(key) ?? new Counter<Item>();
    counts.add(item);
    this.set(key, counts);
  }

  /** Each key with its commonest item. */
  usual(): [Key, Item][] {
    return [...this].map(([key, counts]) => [key, counts.ranked()[0]]);
  }
}

/** Gives each distinct item a place in a list. */
export function placeIn<Item>(places: Map<Item, number>, item: Item): number {
  const place = places.get(item) ?? places.size;
  if (place === places.size) places.set(item, place);
  return place;
}

/** The commonest of some values that are compared by their content. */
export function commonest<Value>(values: readonly Value[], most: number): Value[] {
  const counts = new Counter<string>();
  for (const value of values) counts.add(JSON.stringify(value));
  return counts
    .ranked()
    .slice(0, most)
    .map((text) => JSON.parse(text));
}
