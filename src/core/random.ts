import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const DEFAULT_RANDOM_SEED = 1;

/** Draws a number in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start from nearly the same state.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** `size` of the items, in random order. */
export function sample<Item>(items: readonly Item[], size: number, random: Random): Item[] {
  const pool = [...items];
  const taken = Math.min(size, pool.length);
  for (let i = 0; i < taken; i++) {
    const j = i + Math.floor(random() * (pool.length - i));
    [pool[i], pool[j]] = [pool[j], pool[i]];
  }
  return pool.slice(0, taken);
}

export const shuffled = <Item>(items: readonly Item[], random: Random): Item[] => sample(items, items.length, random);
