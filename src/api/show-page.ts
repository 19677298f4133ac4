import type { Counted, Head, Sketch } from '../classes/explain/findings.ts';
import { named } from '../core/named.ts';
import { frameOfPattern } from '../grammar/frame-pattern.ts';
import { splitFrame } from '../grammar/frames.ts';
import type { VerbTables } from '../papers/schulte-im-walde/tables.ts';
import type { Example } from '../profile/profile.ts';
import { byTypicality } from '../report/verb-page.ts';

export interface VerbPage extends Sketch {
  /** As Schulte im Walde's Tables 5.2 to 5.12 show a verb. */
  readonly tables: VerbTables;
  /** Stored sentences, one for each frame. A built-in profile has none. */
  readonly examples: readonly Example[];
}

/** Reads any label that is printed: `nap`, `nap:onto+with`, `na.object(creature)` or `NP V NP with-PP`. */
const frameOfLabel = (label: string, language: string): string =>
  frameOfPattern(label, language) ?? label.replace(/\(.*\)$/, '').replace(/^([^:.]+)\..*/, '$1');

const byName = <Item extends { name: string }>(items: readonly Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [item.name, item]));

/** Narrows the tables and examples to one frame. Subjects and objects are not counted by PP, so a PP has only its own slot. */
export function inFrame(page: VerbPage, label: string, language: string): VerbPage {
  const { base, pps } = splitFrame(frameOfLabel(label.trim(), language));
  const whole = named(byName(page.tables.frames), base, 'frame of this verb');
  const narrowed = {
    ...whole,
    pps: pps.map((pp) => named(byName(whole.pps), pp, `PP of the frame ${base}`)),
    slots: whole.slots.filter(({ slot }) => pps.some((pp) => slot === `pp:${pp}`)),
  };
  const examples = page.examples.filter(({ frame }) => {
    const found = splitFrame(frame);
    return found.base === base && pps.every((pp) => found.pps.includes(pp));
  });
  return { ...page, examples, tables: { ...page.tables, frames: [pps.length > 0 ? narrowed : whole] } };
}

/** Cuts each list to its first few. What one verb keeps the other keeps too, or it would seem to lack it. */
export function topOf(pages: readonly VerbPage[], top: number): VerbPage[] {
  const first = <Item>(items: readonly Item[]): Item[] => items.slice(0, top);
  const leading = (page: VerbPage, list: 'frames' | 'prepositions' | 'markers'): Counted[] => {
    const labels = new Set(pages.flatMap((each) => first(each[list]).map(({ label }) => label)));
    return page[list].filter(({ label }) => labels.has(label));
  };
  const leadingHeads = (heads: readonly Head[]): Head[] => {
    const typical = first(heads.toSorted(byTypicality));
    return heads.filter((head, rank) => rank < top || typical.includes(head));
  };
  return pages.map((page) => ({
    ...page,
    frames: leading(page, 'frames'),
    prepositions: leading(page, 'prepositions'),
    markers: leading(page, 'markers'),
    slots: page.slots.map((slot) => ({ ...slot, heads: leadingHeads(slot.heads) })),
    tables: {
      frames: first(page.tables.frames).map((frame) => ({
        ...frame,
        pps: first(frame.pps),
        slots: frame.slots.map(({ slot, heads, nounClasses }) => ({
          slot,
          heads: first(heads),
          nounClasses: first(nounClasses),
        })),
      })),
      withPps: first(page.tables.withPps),
      withPreferences: first(page.tables.withPreferences),
    },
  }));
}
