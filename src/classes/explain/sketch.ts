import { largest } from '../../algebra/largest.ts';
import { entry } from '../../core/maps.ts';
import type { SharedNouns } from '../../features/alternations.ts';
import { describeRole } from '../../grammar/describe.ts';
import { splitFrame } from '../../grammar/frames.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Background } from './background.ts';
import type { Alternation, Counted, Head, Sketch, SlotSketch, Trait } from './findings.ts';
import { DIRECTIONAL, repeatedSlot } from './own-counts.ts';
import { isOfDerivedForm } from './share.ts';
import { describeAlternation, slotOfAlternant, traitKey, traitOf } from './traits.ts';
import type { TraitTable } from './usage.ts';

/** Heads listed by count, and as many again by logDice. */
export const HEADS = 10;
const PP_SLOTS = 6;
export const LINK_SLOTS = 5;
const ALTERNATIONS = 4;
export const CORE_SLOTS = ['subject', 'object', 'indirect'];
/** A use can have several of these links, so the marker of the same name counts the uses. */
const MARKED_LINKS = ['adverb', 'coordinated'];

type LabelCounts = Map<string, number>;

function add(counts: LabelCounts, key: string, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

const commonestFirst = <Item extends { count: number }>(items: Item[]): Item[] =>
  items.sort((a, b) => b.count - a.count);

/** A sum for each word of a profile, all zero between calls. A frequent verb has too many heads for a Map. */
const scratches = new WeakMap<Profile, Float64Array>();

/** The words of some rows, each once, and their counts. */
function sumByWord(profile: Profile, rows: readonly number[]): { words: number[]; counts: number[] } {
  const sums = scratches.get(profile) ?? new Float64Array(profile.words.length);
  scratches.set(profile, sums);
  const words: number[] = [];
  for (const row of rows) {
    const word = profile.word[row];
    if (word === 0) continue;
    if (sums[word] === 0) words.push(word);
    sums[word] += profile.count[row];
  }
  const counts = words.map((word) => sums[word]);
  for (const word of words) sums[word] = 0;
  return { words, counts };
}

function headsOf(profile: Profile, rows: readonly number[], slotCount: number, { wordCounts }: Background): Head[] {
  const { words, counts } = sumByWord(profile, rows);
  const dice = (i: number): number =>
    (2 * counts[i]) / (slotCount + Math.max(counts[i], wordCounts.get(profile.words[words[i]]) ?? 0));
  const typical = largest(
    counts.map((count, i) => (count > 1 ? dice(i) : -Infinity)),
    HEADS,
  );
  return commonestFirst(
    [...new Set([...largest(counts, HEADS), ...typical])].map((i) => ({
      word: profile.words[words[i]],
      count: counts[i],
      logDice: Number((14 + Math.log2(dice(i))).toFixed(1)),
    })),
  );
}

function alternationOf({ slots, overlap, nouns }: SharedNouns, { words }: Profile): Alternation {
  return {
    label: describeAlternation(slots),
    slots: [slotOfAlternant(slots[0]), slotOfAlternant(slots[1])],
    overlap: Number(overlap.toFixed(2)),
    heads: nouns
      .toSorted((a, b) => b[1] - a[1])
      .slice(0, 5)
      .map(([noun]) => words[noun]),
  };
}

/** A verb's page: its frames, prepositions, typical heads and alternations. */
export function sketchVerb({ profile, alternations }: TraitTable, verb: number, background: Background): Sketch {
  const { language } = profile.info;
  const frames: LabelCounts = new Map();
  const markers: LabelCounts = new Map();
  const repeats: LabelCounts = new Map();
  const fillers = new Map<string, { kind: 'head' | 'link'; slot: string; count: number; rows: number[] }>();
  for (let row = profile.offsets[verb]; row < profile.offsets[verb + 1]; row++) {
    const role = profile.roles[profile.role[row]];
    const { kind, frame, slot } = role;
    const repeated = repeatedSlot(role);
    const count = profile.count[row];
    if (kind === 'frame') add(frames, splitFrame(frame).base, count);
    else if (repeated) add(repeats, repeated, count);
    else if (kind === 'marker') add(markers, slot, count);
    else if (kind === 'head' || (kind === 'link' && slot !== DIRECTIONAL)) {
      const filler = entry(fillers, slot, () => ({ kind, slot, count: 0, rows: [] }));
      filler.count += count;
      filler.rows.push(row);
    }
  }

  const uses = profile.uses[verb];
  const usesWith = (slot: string, count: number): number =>
    isOfDerivedForm(slot) ? count : Math.min(uses, count + (repeats.get(slot) ?? 0));
  const usesFilling = (slot: string, count: number): number | undefined => {
    if (isOfDerivedForm(slot)) return undefined;
    return MARKED_LINKS.includes(slot) ? markers.get(slot) : usesWith(slot, count);
  };
  const counted = (kind: Trait['kind'], frame: string, slot: string, count: number): Counted => ({
    ...traitOf(traitKey({ kind, frame, slot, word: '' }), language),
    count: usesWith(slot, count),
  });
  const slots = commonestFirst([...fillers.values()]);
  const pps = slots.filter(({ slot }) => slot.startsWith('pp:'));
  const shown = [
    ...CORE_SLOTS.flatMap((slot) => fillers.get(slot) ?? []),
    ...pps.slice(0, PP_SLOTS),
    ...slots.filter(({ kind }) => kind === 'link').slice(0, LINK_SLOTS),
  ];
  return {
    verb: profile.verbs[verb],
    uses,
    frames: commonestFirst([...frames].map(([frame, count]) => counted('frame', frame, '', count))),
    prepositions: commonestFirst(pps.map(({ slot, count }) => counted('preposition', '', slot, count))),
    slots: shown.map(
      ({ kind, slot, count, rows }): SlotSketch => ({
        slot,
        label: describeRole({ kind, frame: '', slot }, language),
        count,
        uses: usesFilling(slot, count),
        heads: headsOf(profile, rows, count, background).map((head) => ({
          ...head,
          count: isOfDerivedForm(slot) ? head.count : Math.min(uses, head.count),
        })),
      }),
    ),
    alternations: commonestFirst([...alternations[verb]])
      .slice(0, ALTERNATIONS)
      .map((shared) => alternationOf(shared, profile)),
    markers: commonestFirst([...markers].map(([marker, count]) => counted('marker', '', marker, count))),
  };
}
