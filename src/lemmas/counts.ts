export type WordCounts = Map<string, number>;

export function add<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export const byName = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export const commonestFirst = (counts: WordCounts): [string, number][] =>
  [...counts].sort((a, b) => b[1] - a[1] || byName(a[0], b[0]));
