import type { Counted, Sketch, Trait } from '../../src/classes/explain/findings.ts';
import { slotTrait } from '../../src/report/evidence.ts';

/** A trait with its share of each side's uses, as a mean over that side's verbs. */
export interface Pair {
  readonly trait: Trait;
  readonly shares: [number, number];
}

type Sides = readonly (readonly Sketch[])[];

/** The commonest first. */
export function pairUp(sides: Sides, traitsOf: (sketch: Sketch) => readonly Counted[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const [side, sketches] of sides.entries())
    for (const sketch of sketches)
      for (const trait of traitsOf(sketch)) {
        const pair = pairs.get(trait.label) ?? { trait, shares: [0, 0] };
        pair.shares[side] += trait.count / sketch.uses / sketches.length;
        pairs.set(trait.label, pair);
      }
  return [...pairs.values()].sort((a, b) => b.shares[0] + b.shares[1] - a.shares[0] - a.shares[1]);
}

/** A head belongs to one side when that has it this many times as often as the other. */
const LOPSIDED = 3;

/** For each slot, the commonest first: the heads of the first side, of both, and of the second. */
export function pairHeads(sides: Sides): { slot: Trait; heads: [Pair[], Pair[], Pair[]] }[] {
  const slots = pairUp(sides, (sketch) => sketch.slots.map((slot) => ({ ...slotTrait(slot), count: slot.count })));
  const heads = pairUp(sides, (sketch) =>
    sketch.slots.flatMap((slot) => slot.heads.map(({ word, count }) => ({ ...slotTrait(slot, word), count }))),
  );
  return slots.map(({ trait: slot }) => {
    const columns: [Pair[], Pair[], Pair[]] = [[], [], []];
    for (const pair of heads.filter(({ trait }) => trait.slot === slot.slot)) {
      const [first, second] = pair.shares;
      columns[1 - Number(first > LOPSIDED * second) + Number(second > LOPSIDED * first)].push(pair);
    }
    return { slot, heads: columns };
  });
}
