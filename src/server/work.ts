import type { ChoiceOfK } from '../classes/discovery.ts';
import { addTo } from '../core/maps.ts';
import type { Settings } from './protocol.ts';

// These are lists and not objects, as a user may call a class `__proto__`.
export type Classes = readonly (readonly [name: string, verbs: readonly string[]])[];
export type Placement = readonly [verb: string, name: string];

/** A built-in profile by its language, or counts in the work folder, by a fingerprint of the files they came from. */
export type Corpus =
  | { readonly builtIn: string }
  | { readonly counts: string; readonly sources: readonly string[]; readonly lang?: string; readonly model?: string };

/** The work at one moment: what the user chose and decided, and the classes that came of it. */
export interface Step {
  /** What led to it, such as `Moved load to Spray`. */
  readonly label: string;
  readonly corpus: Corpus;
  /** A checksum of the options that `explore` was last started with, so that the same ones are not applied twice. */
  readonly asked: string;
  readonly settings: Settings;
  readonly randomSeed: number;
  /** Those that the corpus lacks too. */
  readonly verbs: readonly string[];
  readonly wholeLexicon: boolean;
  readonly classes: Classes;
  /** Whether the user has had a hand in the classes. */
  readonly corrected: boolean;
  /** The classes that the user named. They outlast a new run. */
  readonly named: readonly string[];
  readonly pins: readonly Placement[];
  readonly rejections: readonly Placement[];
  /** An empty name takes away a second class that the method gave. */
  readonly seconds: readonly Placement[];
  readonly notes: readonly (readonly [verb: string, note: string])[];
  readonly gold: Classes;
  readonly choiceOfK: ChoiceOfK | null;
  readonly before: { readonly label: string; readonly classes: Classes } | null;
}

export interface Work {
  readonly revision: number;
  readonly current: Step;
  /** The nearest step is last. Each holds only what differs from the one after it in its list. */
  readonly past: readonly Partial<Step>[];
  readonly future: readonly Partial<Step>[];
}

const UNDO_STEPS = 200;

const difference = (step: Step, from: Step): Partial<Step> =>
  Object.fromEntries(
    Object.entries(step).filter(([key, value]) => key === 'label' || value !== from[key as keyof Step]),
  );

export const advance = (work: Work | undefined, step: Step): Work => ({
  revision: (work?.revision ?? 0) + 1,
  current: step,
  past: work ? [...work.past, difference(work.current, step)].slice(-UNDO_STEPS) : [],
  future: [],
});

/** Undoes a step by going into the past, or redoes it by going into the future. */
export function travel(work: Work, into: 'past' | 'future'): Work {
  const current = { ...work.current, ...work[into].at(-1) };
  const behind = into === 'past' ? 'future' : 'past';
  return {
    ...work,
    revision: work.revision + 1,
    current,
    [into]: work[into].slice(0, -1),
    [behind]: [...work[behind], difference(work.current, current)],
  };
}

/** Each verb's class. */
export const homesIn = (classes: Classes): Map<string, string> =>
  new Map(classes.flatMap(([name, verbs]) => verbs.map((verb) => [verb, name] as const)));

export function byClass(placements: Iterable<Placement>): Map<string, string[]> {
  const classes = new Map<string, string[]>();
  for (const [verb, name] of placements) addTo(classes, name, verb);
  return classes;
}
