import { largest } from '../../algebra/largest.ts';
import { entry } from '../../core/maps.ts';
import type { SharedNouns } from '../../features/alternations.ts';
import { describeRole } from '../../grammar/describe.ts';
import { splitFrame } from '../../grammar/frames.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Background } from './background.ts';
import type { Alternation, Counted, Head, Sketch, SlotSketch, Trait } from './findings.ts';
import { describeAlternation, slotOfAlternant, traitKey, traitOf } from './traits.ts';
import type { TraitTable } from './usage.ts';

/** Heads listed by count, and as many again by logDice. */
const HEADS = 10;
const PP_SLOTS = 6;
const LINK_SLOTS = 5;
const ALTERNATIONS = 4;
const CORE_SLOTS = ['subject', 'object', 'indirect'];

type Counts = Map<string, number>;

function add(counts: Counts, key: string, count: number): void {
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
  const frames: Counts = new Map();
  const markers: Counts = new Map();
  const fillers = new Map<string, { kind: 'head' | 'link'; slot: string; count: number; rows: number[] }>();
  for (let row = profile.offsets[verb]; row < profile.offsets[verb + 1]; row++) {
    const { kind, frame, slot } = profile.roles[profile.role[row]];
    const count = profile.count[row];
    if (kind === 'frame') add(frames, splitFrame(frame).base, count);
    else if (kind === 'marker') add(markers, slot, count);
    else if (kind === 'head' || kind === 'link') {
      const filler = entry(fillers, slot, () => ({ kind, slot, count: 0, rows: [] }));
      filler.count += count;
      filler.rows.push(row);
    }
  }

  const counted = (kind: Trait['kind'], frame: string, slot: string, count: number): Counted => ({
    ...traitOf(traitKey({ kind, frame, slot, word: '' }), language),
    count,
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
    uses: profile.uses[verb],
    frames: commonestFirst([...frames].map(([frame, count]) => counted('frame', frame, '', count))),
    prepositions: pps.map(({ slot, count }) => counted('preposition', '', slot, count)),
    slots: shown.map(
      ({ kind, slot, count, rows }): SlotSketch => ({
        slot,
        label: describeRole({ kind, frame: '', slot }, language),
        count,
        heads: headsOf(profile, rows, count, background),
      }),
    ),
    alternations: commonestFirst([...alternations[verb]])
      .slice(0, ALTERNATIONS)
      .map((shared) => alternationOf(shared, profile)),
    markers: commonestFirst([...markers].map(([marker, count]) => counted('marker', '', marker, count))),
  };
}
