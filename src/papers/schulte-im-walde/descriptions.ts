import type { Matrix } from '../../core/shapes.ts';
import { withoutFeatures } from '../../features/columns.ts';
import { Bag, matrixOf } from '../../features/counts.ts';
import { framesOf, joinFrame, splitFrame } from '../../grammar/frames.ts';
import { chooseSlots, takesPps } from './choices.ts';
import { GRAINS, NOUN_CLASSES, type NounClass, nounClassName } from './noun-classes.ts';
import { choosePps, type PpChoice } from './prepositions.ts';
import type { Subcategorisation } from './subcategorisation.ts';

/** A refinement takes the place of the coarse feature (the thesis's S), or stands beside it (A). */
export const MODES = ['substitute', 'add'] as const;
type Mode = (typeof MODES)[number];

/** A description of verbs as in section 5.1.2, with the variations of 5.3.2 and 5.4.1. */
export interface Description {
  /** How PPs refine the frames. Without it they do not. */
  readonly ppMode?: Mode;
  /** Which PPs; by default the 30 `chosen`. */
  readonly pps?: PpChoice;
  /** How selectional preferences refine the frames. Without it they do not. */
  readonly preferenceMode?: Mode;
  /** The slots whose preferences count; by default the seven `chosen`. */
  readonly slots?: readonly string[];
  /** One feature for each combination of a frame's slots (Table 5.10), instead of one for each slot (Table 5.9). */
  readonly combinations?: boolean;
  readonly nounClasses?: keyof typeof GRAINS;
  /** Frames to delete, such as `nd`, or `x*` for all that begin so. */
  readonly withoutFrames?: readonly string[];
}

type Shares = readonly (readonly [name: string, share: number])[];

/** Some features that share out the frequency of a frame, or of a frame with one PP. */
interface Refinement {
  readonly parent: string;
  readonly features: readonly string[];
  /** What is shared out, given the features so far. */
  frequency(verb: Subcategorisation, row: Bag): number;
  shares(verb: Subcategorisation): Shares;
}

/** Sharing out must not turn a count of 1 into 0.999..., as the rank measure tau depends on ties. */
const rounded = (value: number): number => Math.round(value * 1e9) / 1e9;

function proportions(names: readonly string[], counts: Bag | undefined): Shares {
  const total = names.reduce((sum, name) => sum + (counts?.count(name) ?? 0), 0);
  return counts === undefined || total === 0 ? [] : names.map((name) => [name, counts.count(name) / total]);
}

/** In a profile this is the frame's own frequency. The thesis's tables count the two apart, and they differ a little. */
const ppFrequency = (verb: Subcategorisation, frame: string): number => verb.pps.get(frame)?.total ?? 0;

const ppRefinement = (frame: string, pps: readonly string[]): Refinement => ({
  parent: frame,
  features: pps.map((pp) => joinFrame(frame, [pp])),
  frequency: (verb) => ppFrequency(verb, frame),
  shares: (verb) => proportions(pps, verb.pps.get(frame)).map(([pp, share]) => [joinFrame(frame, [pp]), share]),
});

/** The slots are taken as independent, since a combination's own counts would be too sparse. */
function preferenceRefinement(
  parent: string,
  label: string,
  slots: readonly string[],
  classOf: (name: NounClass) => string,
): Refinement {
  const classes = [...new Set(NOUN_CLASSES.map(classOf))];
  const combine = (perSlot: readonly Shares[]): Shares =>
    perSlot
      .reduce((left, right) => left.flatMap(([a, x]) => right.map(([b, y]) => [`${a}:${b}`, x * y] as const)))
      .map(([name, share]) => [`${label}(${name})`, share]);
  const classesIn = (verb: Subcategorisation, slot: string): Shares => {
    const counts = new Bag();
    for (const [name, count] of verb.preferences.get(slot) ?? []) counts.add(classOf(name as NounClass), count);
    return proportions(classes, counts);
  };
  return {
    parent,
    features: combine(slots.map(() => classes.map((name) => [name, 0]))).map(([name]) => name),
    frequency: (_, row) => row.count(parent),
    shares: (verb) => combine(slots.map((slot) => classesIn(verb, slot))),
  };
}

function preferenceRefinements(
  frames: readonly string[],
  pps: readonly string[],
  language: string,
  { slots = ['chosen'], nounClasses = 15, combinations, ppMode }: Description,
): Refinement[] {
  const classOf = (name: NounClass): string => nounClassName(GRAINS[nounClasses](name), language);
  return [...chooseSlots(frames, ppMode === undefined ? [] : pps, slots)].flatMap(([frame, chosen]) => {
    const isPp = (slot: string): boolean => splitFrame(slot).pps.length > 0;
    const nominal = chosen.filter((slot) => !isPp(slot));
    return [
      ...(combinations && nominal.length > 1
        ? [preferenceRefinement(frame, frame, nominal, classOf)]
        : nominal.map((slot) => preferenceRefinement(frame, slot, [slot], classOf))),
      ...chosen.filter(isPp).map((slot) => preferenceRefinement(slot, slot, [slot], classOf)),
    ];
  });
}

/** Frequencies of the described features. A verb's `totals` entry is its uses, of which each feature is a share. */
export function describeVerbs(verbs: readonly Subcategorisation[], language: string, description: Description): Matrix {
  const { ppMode, preferenceMode, withoutFrames = [] } = description;
  const inventory = { verbs: [], features: framesOf(language), values: new Float64Array() };
  const frames = withoutFeatures(inventory, withoutFrames).features;

  const pps = choosePps(verbs, language, description.pps ?? 'chosen');
  const byPp = ppMode === undefined ? [] : frames.filter(takesPps).map((frame) => ppRefinement(frame, pps));
  const byPreference = preferenceMode === undefined ? [] : preferenceRefinements(frames, pps, language, description);
  const refinements = [...byPp, ...byPreference];
  const substituted = new Set(
    [...(ppMode === 'substitute' ? byPp : []), ...(preferenceMode === 'substitute' ? byPreference : [])].map(
      ({ parent }) => parent,
    ),
  );
  const features = [...frames, ...refinements.flatMap((refinement) => refinement.features)];

  const matrix = matrixOf(
    verbs.map(({ verb }) => verb),
    features.filter((feature) => !substituted.has(feature)),
    (verb) => {
      const row = new Bag(verbs[verb].frames);
      for (const refinement of refinements) {
        const { parent, features } = refinement;
        const frequency = refinement.frequency(verbs[verb], row);
        if (frequency === 0) continue;
        const known = refinement.shares(verbs[verb]);
        for (const [feature, share] of known) row.set(feature, rounded(frequency * share));
        // With nothing known of the refinement, a frame that has no feature of its own would vanish.
        if (known.length === 0 && substituted.has(parent))
          for (const name of features) row.set(name, frequency / features.length);
      }
      return row;
    },
  );
  const usesOf = (verb: Subcategorisation, frame: string): number =>
    ppMode === 'substitute' && takesPps(frame) ? ppFrequency(verb, frame) : verb.frames.count(frame);
  const totals = Float64Array.from(verbs, (verb) => frames.reduce((sum, frame) => sum + usesOf(verb, frame), 0));
  return { ...matrix, totals };
}
