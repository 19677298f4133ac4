import { meanOf, sumOf } from '../../src/algebra/sums.ts';
import type { Counted, Sketch, Trait } from '../../src/classes/explain/findings.ts';
import { shareOf } from '../../src/classes/explain/share.ts';
import { CORE_SLOTS, HEADS, LINK_SLOTS } from '../../src/classes/explain/sketch.ts';
import { slotTrait } from '../../src/report/evidence.ts';

/** A trait with its share of each side's uses, as a mean over that side's verbs. */
export interface TraitPair {
  readonly trait: Trait;
  readonly shares: [number, number];
}

type Sides = readonly (readonly Sketch[])[];

/** The commonest first. */
export function pairUp(sides: Sides, traitsOf: (sketch: Sketch) => readonly Counted[]): TraitPair[] {
  const pairs = new Map<string, TraitPair>();
  for (const [side, sketches] of sides.entries())
    for (const sketch of sketches)
      for (const trait of traitsOf(sketch)) {
        const pair = pairs.get(trait.label) ?? { trait, shares: [0, 0] };
        pair.shares[side] += shareOf(trait, sketch.uses) / sketches.length;
        pairs.set(trait.label, pair);
      }
  return [...pairs.values()].sort((a, b) => b.shares[0] + b.shares[1] - a.shares[0] - a.shares[1]);
}

/** A head belongs to one side when that has it this many times as often as the other. */
const LOPSIDED = 3;

const isLink = (slot: string): boolean => !CORE_SLOTS.includes(slot) && !slot.startsWith('pp:');

/** The greatest share that a head can have in a slot. A sketch lists only the leading slots, and their leading heads. */
function mostShare({ slots, prepositions, uses }: Sketch, { slot, word }: Trait): number {
  const filled = slots.find((each) => each.slot === slot);
  if (!filled) {
    const links = slots.filter((each) => isLink(each.slot)).map(({ count }) => count);
    const cutOff = isLink(slot) && links.length === LINK_SLOTS ? Math.min(...links) : 0;
    return shareOf({ slot, count: prepositions.find((each) => each.slot === slot)?.count ?? cutOff }, uses);
  }
  const { heads } = filled;
  const unlisted = filled.count - sumOf(heads.map(({ count }) => count));
  const count =
    heads.find((head) => head.word === word)?.count ??
    Math.min(unlisted, (heads[HEADS - 1] ?? heads.at(-1) ?? filled).count);
  return shareOf({ slot, count }, uses);
}

/** A bound for one verb. A class's verbs do not all have a head just under the cut, so its bound is lowered with its size. */
const hiddenShare = (sketches: readonly Sketch[], head: Trait): number =>
  meanOf(sketches.map((sketch) => mostShare(sketch, head))) / Math.sqrt(sketches.length);

/** For each slot, the commonest first: the heads of the first side, of both, and of the second, where the sketches tell. */
export function pairHeads(sides: Sides): { slot: Trait; heads: [TraitPair[], TraitPair[], TraitPair[]] }[] {
  const slots = pairUp(sides, (sketch) => sketch.slots.map((slot) => ({ ...slotTrait(slot), count: slot.count })));
  const heads = pairUp(sides, (sketch) =>
    sketch.slots.flatMap((slot) => slot.heads.map(({ word, count }) => ({ ...slotTrait(slot, word), count }))),
  );
  return slots.map(({ trait: slot }) => {
    const columns: [TraitPair[], TraitPair[], TraitPair[]] = [[], [], []];
    for (const pair of heads.filter(({ trait }) => trait.slot === slot.slot)) {
      const more = Number(pair.shares[1] > pair.shares[0]);
      const [greater, lesser] = [pair.shares[more], pair.shares[1 - more]];
      if (greater <= LOPSIDED * lesser) columns[1].push(pair);
      else if (greater > hiddenShare(sides[1 - more], pair.trait)) columns[2 * more].push(pair);
    }
    return { slot, heads: columns };
  });
}
