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

export function subcategorisationOf(profile: Profile, verb: number, nounClasses?: NounClasses): Subcategorisation {
  const [frames, pps, preferences] = [new Bag(), new Bags(), new Bags()];
  forEachCount(profile, verb, ({ kind, frame, slot, tag }, word, count) => {
    if (kind === 'frame') {
      const parts = splitFrame(frame);
      frames.add(parts.base, count);
      for (const pp of parts.pps) pps.of(parts.base).add(pp, count / parts.pps.length);
    } else if (kind === 'head' && nounClasses !== undefined) {
      // Figure 5.2: a noun's frequency is split evenly over its senses.
      const senses = nounClasses(word, tag);
      if (senses.length === 0) return;
      const classes = preferences.of(slotName(frame, slot));
      for (const sense of senses) classes.add(NOUN_CLASSES[sense], count / senses.length);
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
