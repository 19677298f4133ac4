import type { Discovery, VerbClass } from '../classes/discovery.ts';
import type { Study } from '../classes/study.ts';
import { foldWord } from '../core/spelling.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { openStudy } from '../study/open.ts';
import { identityOf, openCorpus } from './corpora.ts';
import { pin } from './corrections.ts';
import { byClass, homesIn, type Placement, type Step } from './work.ts';

/** A step of the work, with all that explains its classes. */
export interface Outcome {
  readonly step: Step;
  readonly reader: ProfileReader;
  readonly study: Study;
  readonly discovery: Discovery;
}

type Opened = Pick<Outcome, 'reader' | 'study'>;

/** The surest verbs of a class that the user named but pinned nothing in. They carry it into a new run. */
const ANCHORS = 3;

const studyKey = ({ corpus, settings, randomSeed, verbs }: Step): string =>
  JSON.stringify([identityOf(corpus), settings.method, settings.space, randomSeed, verbs]);

/** Gives a verb as the corpus spells it, if the corpus has it. */
export function spellerOf({ lexicon }: ProfileReader): (typed: string) => string | undefined {
  const spellings = new Map(lexicon.map(({ verb }) => [foldWord(verb), verb]));
  return (typed) => spellings.get(foldWord(typed));
}

function withClasses(step: Step, opened: Opened, discovery: Discovery): Outcome {
  return {
    ...opened,
    discovery,
    step: { ...step, classes: discovery.classes.map(({ name, verbs }) => [name, verbs]) },
  };
}

function revise(step: Step, { study }: Opened, settled: boolean): Discovery {
  const known = new Set(study.verbs);
  const inStudy = (placements: Iterable<Placement>): Placement[] => [...placements].filter(([verb]) => known.has(verb));
  const discovery = study.revise({
    classes: byClass(inStudy(homesIn(step.classes))),
    pinned: new Set(inStudy(step.pins).map(([verb]) => verb)),
    rejected: byClass(inStudy(step.rejections)),
    settled,
  });
  // Classes keep their places on the page, and with them their colours.
  const places = new Map(step.classes.map(([name], place) => [name, place]));
  const placeOf = ({ name }: VerbClass): number => places.get(name) ?? places.size;
  return { ...discovery, classes: discovery.classes.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

/** Works out the classes of steps. It keeps the last few, so that most steps and undos need no new study. */
export class Classer {
  #recent: Outcome[] = [];

  constructor(readonly folder: string) {}

  #remember(outcome: Outcome): Outcome {
    this.#recent = [outcome, ...this.#recent.slice(0, 3)];
    return outcome;
  }

  async reader({ corpus }: Pick<Step, 'corpus'>): Promise<ProfileReader> {
    const same = this.#recent.find(({ step }) => identityOf(step.corpus) === identityOf(corpus));
    return same?.reader ?? openCorpus(this.folder, corpus);
  }

  async #open(step: Step): Promise<Opened> {
    const key = studyKey(step);
    const same = this.#recent.find((outcome) => studyKey(outcome.step) === key);
    if (same) return { reader: same.reader, study: same.study };
    const { settings, verbs, randomSeed } = step;
    const reader = await this.reader(step);
    // A few scattered pins are no ground for the English paper's choice of features by seeds.
    const setUp = { select: 'full' } as const;
    return {
      reader,
      study: await openStudy(reader, { method: settings.method, space: settings.space, verbs, randomSeed, setUp }),
    };
  }

  /** The classes just as a step has them. */
  async explain(step: Step): Promise<Outcome> {
    const same = this.#recent.find(
      (outcome) => outcome.step.classes === step.classes && outcome.step.pins === step.pins,
    );
    if (same) return { ...same, step };
    const opened = await this.#open(step);
    return this.#remember({ ...opened, step, discovery: revise(step, opened, true) });
  }

  /** Classes the verbs that are not pinned again, after a correction. */
  async follow(step: Step): Promise<Outcome> {
    const opened = await this.#open(step);
    return this.#remember(withClasses(step, opened, revise(step, opened, false)));
  }

  /** Runs the method afresh, with what the user has decided as its seeds. */
  async run(step: Step): Promise<Outcome> {
    const opened = await this.#open(step);
    const known = new Set(opened.study.verbs);
    const pins = step.pins.filter(([verb]) => known.has(verb));
    const seeds = byClass(pins);
    const spokenOf = new Set([...step.named, ...[...step.rejections, ...step.seconds].map(([, name]) => name)]);
    for (const [name, verbs] of step.classes) {
      const anchors = verbs.filter((verb) => known.has(verb)).slice(0, ANCHORS);
      if (spokenOf.has(name) && !seeds.has(name) && anchors.length > 0) seeds.set(name, anchors);
    }
    const { method, assignAll } = step.settings;
    // Given seeds and no number, a paper's method would find the seeded classes and no others.
    const chooses = method === 'auto' || assignAll || seeds.size === 0;
    const k = step.settings.k ?? (chooses ? undefined : Math.max(opened.study.partition({}).size, seeds.size));
    const discovery = opened.study.classify({ k, assignAll, seeds: seeds.size > 0 ? seeds : undefined });
    const found = withClasses({ ...step, choiceOfK: discovery.choiceOfK ?? null }, opened, discovery);
    this.#remember(found);

    // The method knows nothing of rejections, and the papers' methods may move a seed.
    const homes = homesIn(found.step.classes);
    const isHome = ([verb, name]: Placement): boolean => homes.get(verb) === name;
    return pins.every(isHome) && !step.rejections.some(isHome) ? found : this.follow(pin(found.step, pins));
  }
}
