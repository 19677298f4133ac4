import type { ChoiceOfK } from '../classes/discovery.ts';
import { addTo } from '../core/maps.ts';

export interface StudySettings {
  readonly method: string;
  /** The feature space; by default the method's own. */
  readonly space?: string;
  readonly k?: number;
  readonly assignAll?: boolean;
}

// These are lists and not objects, as a user may call a class `__proto__`.
export type ClassEntries = readonly (readonly [name: string, verbs: readonly string[]])[];

/** A class keeps its id through every step. Its name is only a label. */
export type ClassId = number;
export type Placement = readonly [verb: string, id: ClassId];

export interface WorkClass {
  readonly id: ClassId;
  /** No two classes have the same. */
  readonly name: string;
  /** Whether the user chose the name. If not, the class is called after some of its verbs. */
  readonly named: boolean;
  /** The surest first. With none, the class is not shown, and only holds decisions. */
  readonly verbs: readonly string[];
}

/** The options that change what is counted of some sources. */
export interface ReadingOptions {
  readonly textColumn?: string;
  readonly lemmas?: string;
  readonly metadata?: string;
  readonly where?: readonly string[];
}

/** A built-in profile by its language, or counts in the work folder, by a fingerprint of the files they came from. */
export type WorkCorpus =
  | { readonly builtIn: string }
  | {
      readonly counts: string;
      readonly sources: readonly string[];
      readonly lang?: string;
      readonly model?: string;
      readonly reading?: ReadingOptions;
      /** What the count left out or doubted. */
      readonly warnings?: readonly string[];
    };

/** The work at one moment: what the user chose and decided, and the classes that came of it. */
export interface Step {
  /** What led to it, such as `Moved load to Spray`. */
  readonly label: string;
  readonly corpus: WorkCorpus;
  /** A checksum of the options that `explore` was last started with, so that the same ones are not applied twice. */
  readonly asked: string;
  /** The dropped files that were there when the user last chose a corpus on the page. */
  readonly offered: readonly string[];
  readonly settings: StudySettings;
  readonly randomSeed: number;
  /** Those that the corpus lacks too. */
  readonly verbs: readonly string[];
  readonly wholeLexicon: boolean;
  /** The verbs that a correction brought in from outside the list. */
  readonly added: readonly string[];
  readonly classes: readonly WorkClass[];
  /** Whether the user has had a hand in the classes. */
  readonly corrected: boolean;
  readonly pins: readonly Placement[];
  readonly rejections: readonly Placement[];
  /** `null` takes away a second class that the method gave. */
  readonly seconds: readonly (readonly [verb: string, id: ClassId | null])[];
  readonly notes: readonly (readonly [verb: string, note: string])[];
  readonly gold: ClassEntries;
  readonly choiceOfK: ChoiceOfK | null;
  /** What the last run replaced. */
  readonly before: { readonly label: string; readonly corpus?: string; readonly classes: ClassEntries } | null;
}

export interface Work<Saved = Step> {
  readonly revision: number;
  readonly current: Saved;
  /** The nearest step is last. Each holds only what differs from the one after it in its list. */
  readonly past: readonly Partial<Saved>[];
  readonly future: readonly Partial<Saved>[];
}

const UNDO_STEPS = 200;

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export const difference = (step: Step, from: Step): Partial<Step> =>
  Object.fromEntries(
    Object.entries(step).filter(([key, value]) => key === 'label' || !isSame(value, from[key as keyof Step])),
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
export const homesIn = (classes: readonly WorkClass[]): Map<string, ClassId> =>
  new Map(classes.flatMap(({ id, verbs }) => verbs.map((verb) => [verb, id] as const)));

export function byClass<Key>(placements: Iterable<readonly [verb: string, key: Key]>): Map<Key, string[]> {
  const classes = new Map<Key, string[]>();
  for (const [verb, key] of placements) addTo(classes, key, verb);
  return classes;
}
