import { InputError } from '../../core/errors.ts';
import { type Matrix, rowOf } from '../../core/shapes.ts';
import { foldWord } from '../../core/spelling.ts';
import { Bag, Bags, forEachCount } from '../../features/counts.ts';
import { splitFrame } from '../../grammar/frames.ts';
import type { Profile } from '../../profile/profile.ts';
import { NOUN_CLASSES, type NounClasses } from './noun-classes.ts';

/** What the thesis knows of one verb. */
export interface Subcategorisation {
  readonly verb: string;
  /** Uses by frame, without PPs. */
  readonly frames: Bag;
  /** For each frame, its uses by PP. A clause with several PPs shares its one count among them. */
  readonly pps: Bags;
  /** For each slot, such as `na.object` or `np:Akk.über`, its heads by noun class. */
  readonly preferences: Bags;
}

/** A slot within its frame. */
export const slotName = (frame: string, slot: string): string =>
  slot.startsWith('pp:') ? `${frame}:${slot.slice('pp:'.length)}` : `${frame}.${slot}`;

/**
 * Where no ending showed a PP's case, it is named by its preposition alone. The thesis has no such PP, so it is shared
 * among the cases that this verb shows with that preposition. Any other PP has the whole of its count.
 */
function caseShares(profile: Profile, verb: number): (pp: string) => (readonly [pp: string, share: number])[] {
  const shown = new Bags();
  forEachCount(profile, verb, ({ kind, frame }, _, count) => {
    if (kind !== 'frame') return;
    for (const pp of splitFrame(frame).pps)
      if (pp.includes('.')) shown.of(pp.slice(pp.indexOf('.') + 1)).add(pp, count);
  });
  return (pp) => {
    const cases = shown.get(pp);
    return cases === undefined ? [[pp, 1]] : [...cases].map(([name, count]) => [name, count / cases.total]);
  };
}

export function subcategorisationOf(profile: Profile, verb: number, nounClasses?: NounClasses): Subcategorisation {
  const [frames, pps, preferences] = [new Bag(), new Bags(), new Bags()];
  const sharesOf = caseShares(profile, verb);
  forEachCount(profile, verb, ({ kind, frame, slot, tag }, word, count) => {
    if (kind === 'frame') {
      const parts = splitFrame(frame);
      frames.add(parts.base, count);
      for (const [pp, share] of parts.pps.flatMap(sharesOf))
        pps.of(parts.base).add(pp, (share * count) / parts.pps.length);
    } else if (kind === 'head' && nounClasses !== undefined) {
      // Figure 5.2: a noun's frequency is split evenly over its senses.
      const senses = nounClasses(word, tag);
      if (senses.length === 0) return;
      const slots = slot.startsWith('pp:')
        ? sharesOf(slot.slice('pp:'.length)).map(([pp, share]) => [`pp:${pp}`, share] as const)
        : [[slot, 1] as const];
      for (const [name, share] of slots) {
        const classes = preferences.of(slotName(frame, name));
        for (const sense of senses) classes.add(NOUN_CLASSES[sense], (share * count) / senses.length);
      }
    }
  });
  return { verb: profile.verbs[verb], frames, pps, preferences };
}

/**
 * The same from frequency tables, whose columns are frames (`np`) and frames with a PP (`np:Dat.mit`). The second table
 * is needed only where the first has no PPs.
 */
export function subcategorisationOfTables(frames: Matrix, withPps?: Matrix): Subcategorisation[] {
  const rows = new Map(withPps?.verbs.map((verb, row) => [foldWord(verb), row]));
  const cells = (table: Matrix, row: number): [string, number][] =>
    Array.from(rowOf(table, row), (count, column) => [table.features[column].replace('daß', 'dass'), count]);
  return frames.verbs.map((verb, row) => {
    const [bases, pps] = [new Bag(), new Bags()];
    for (const [frame, count] of cells(frames, row)) bases.add(splitFrame(frame).base, count);
    const ppRow = withPps === undefined ? row : rows.get(foldWord(verb));
    if (ppRow === undefined)
      throw new InputError(`The table of PPs has no row for "${verb}".`, 'Give both tables the same verbs.');
    for (const [frame, count] of cells(withPps ?? frames, ppRow)) {
      const parts = splitFrame(frame);
      for (const pp of count > 0 ? parts.pps : []) pps.of(parts.base).add(pp, count / parts.pps.length);
    }
    return { verb, frames: bases, pps, preferences: new Bags() };
  });
}
