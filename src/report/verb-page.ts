import type { ClassedVerb } from '../classes/discovery.ts';
import type { Head, Sketch, Trait } from '../classes/explain/findings.ts';
import { addTo } from '../core/maps.ts';
import type { Example } from '../profile/profile.ts';
import { shows, slotTrait } from './evidence.ts';

export interface ReportPage {
  readonly sketch: Sketch;
  /** Absent for a verb of the corpus that is not among the classed ones. */
  readonly entry?: ClassedVerb;
  /** The easiest to read first. The first twenty are a fair sample of the verb's uses. */
  readonly examples: readonly Example[];
}

/** Which of each verb's sentences are wanted. */
export interface Wanted {
  readonly trait?: Trait;
  readonly most?: number;
}

export const narrowed = (page: ReportPage, { trait, most }: Wanted): ReportPage => ({
  ...page,
  examples: page.examples.filter((example) => !trait || shows(example, trait, page.sketch)).slice(0, most),
});

/** In characters. */
const USUAL_LENGTH = 80;
/** This much of a verb's room in a report goes to its first examples, whatever they show. */
const FAIR_SHARE = 0.25;

/** One sighting does not make a head typical, whatever its logDice. */
export const byTypicality = (a: Head, b: Head): number =>
  Number(b.count > 1) - Number(a.count > 1) || b.logDice - a.logDice;

/** A sentence for each of the commonest frames. */
export function typicalExamples({ sketch, examples }: ReportPage, count: number): Example[] {
  const firsts = sketch.frames.flatMap((frame) => examples.find((example) => shows(example, frame)) ?? []);
  return [...new Set([...firsts, ...examples])].slice(0, count);
}

/** How many turns later a trait gets each further sentence. */
const AGAIN = 6;

/** What a page lets one click, in turns: a trait comes once for each sentence that it should have. */
function turnsOf(sketch: Sketch, reasons: readonly Trait[]): Trait[][] {
  const turns: Trait[][] = [];
  const wish = (traits: readonly Trait[], sentences: number, start: number): void => {
    for (const [rank, trait] of traits.entries())
      for (let more = 0; more < sentences; more++) {
        turns[start + rank + AGAIN * more] ??= [];
        turns[start + rank + AGAIN * more].push(trait);
      }
  };
  wish(sketch.frames, 3, 0);
  wish(sketch.prepositions, 3, 0);
  wish(sketch.markers, 1, 4);
  for (const [rank, reason] of reasons.entries()) wish([reason], 1, rank >> 3);
  for (const [rank, slot] of sketch.slots.entries()) {
    const heads = slot.heads.toSorted(byTypicality).map(({ word }) => slotTrait(slot, word));
    wish(heads, 1, rank >> 1);
  }
  return turns;
}

/** Picks sentences, up to a total length, so that as much as possible of a verb's page has some behind it. */
export function sampleForReport(page: ReportPage, reasons: readonly Trait[], characters: number): readonly Example[] {
  const { sketch, examples } = page;
  if (examples.reduce((sum, { text }) => sum + text.length, 0) <= characters) return examples;
  const byFiller = new Map<string, Example[]>();
  for (const example of examples) for (const { word } of example.marks) if (word) addTo(byFiller, word, example);

  const chosen = new Set(examples.slice(0, (FAIR_SHARE * characters) / USUAL_LENGTH));
  const wished = new Map<Trait, number>();
  let room = [...chosen].reduce((rest, { text }) => rest - text.length, characters);
  for (const trait of turnsOf(sketch, reasons).flat()) {
    if (room < USUAL_LENGTH) break;
    const wanted = (wished.get(trait) ?? 0) + 1;
    wished.set(trait, wanted);
    const candidates = trait.word ? (byFiller.get(trait.word) ?? []) : examples;
    if (candidates.filter((one) => chosen.has(one) && shows(one, trait, sketch)).length >= wanted) continue;
    const next = candidates.find((one) => !chosen.has(one) && one.text.length <= room && shows(one, trait, sketch));
    if (!next) continue;
    chosen.add(next);
    room -= next.text.length;
  }
  // Room that is left goes to the most readable of the rest.
  return examples.filter((example) => {
    if (chosen.has(example)) return true;
    room -= example.text.length;
    return room >= 0;
  });
}
