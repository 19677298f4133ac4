import type { Discovery, VerbClass } from '../classes/discovery.ts';
import type { Study } from '../classes/study.ts';
import type { Warn } from '../core/errors.ts';
import { foldWord } from '../core/spelling.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { openStudy } from '../study/open.ts';
import { byName, dropEmptyClasses, freshId, predecessors, renewNames, withVerbs } from './class-list.ts';
import { identityOf, openCorpus } from './corpora.ts';
import { byClass, homesIn, type Step, type WorkClass } from './work.ts';

/** A step of the work, with all that explains its classes. */
export interface Outcome {
  readonly step: Step;
  readonly reader: ProfileReader;
  readonly study: Study;
  readonly discovery: Discovery;
}

type OpenedStudy = Pick<Outcome, 'reader' | 'study'>;

/** How many verbs carry a class with no pins into a new run. */
const ANCHORS = 3;

const studyKey = ({ corpus, settings, randomSeed, verbs }: Step): string =>
  JSON.stringify([identityOf(corpus), settings.method, settings.space, randomSeed, verbs]);

/** Gives a verb as the corpus spells it, if the corpus has it. */
export function spellerOf({ lexicon }: ProfileReader): (typed: string) => string | undefined {
  const spellings = new Map(lexicon.map(({ verb }) => [foldWord(verb), verb]));
  return (typed) => spellings.get(foldWord(typed));
}

/** The verbs that must not be in each class: a second class is no first one either. */
const barredIn = (step: Step): Map<unknown, string[]> => byClass([...step.rejections, ...step.seconds]);

/** Whether the classes hold just these verbs, each where the user's decisions allow. */
function isSound(step: Step, verbs: readonly string[]): boolean {
  const homes = homesIn(step.classes);
  return (
    homes.size === verbs.length &&
    verbs.every((verb) => homes.has(verb)) &&
    step.pins.every(([verb, id]) => (homes.get(verb) ?? id) === id) &&
    ![...step.rejections, ...step.seconds].some(([verb, id]) => homes.get(verb) === id)
  );
}

/** Places the verbs that have no class or a forbidden one. With `drawing`, pinned verbs also draw their like. */
function revised(step: Step, study: Study, drawing: boolean): Step {
  const known = new Set(study.verbs);
  const members = byClass([...new Map([...homesIn(step.classes), ...step.pins])].filter(([verb]) => known.has(verb)));
  const open = step.classes.filter(({ id }) => members.has(id));
  const barred = barredIn(step);
  const lists = study.revise({
    classes: open.map(({ id }) => members.get(id) ?? []),
    barred: open.map(({ id }) => barred.get(id) ?? []),
    pinned: new Set(drawing ? step.pins.map(([verb]) => verb) : []),
  });
  const classes = step.classes.map((each) => ({ ...each, verbs: lists[open.indexOf(each)] ?? [] }));
  const homeless = lists.at(open.length);
  if (homeless) classes.push({ id: freshId(classes), name: '', named: false, verbs: homeless });
  return { ...step, classes };
}

function withDiscovery(step: Step, opened: OpenedStudy, discovery: Discovery): Outcome {
  const found = new Map(discovery.classes.map((each) => [each.name, each]));
  // Classes keep their places on the page, and with them their colours.
  const classes = withVerbs(step.classes).map(({ name }) => found.get(name) as VerbClass);
  const surestFirst = step.classes.map((each) => ({ ...each, verbs: found.get(each.name)?.verbs ?? [] }));
  return { ...opened, discovery: { ...discovery, classes }, step: { ...step, classes: surestFirst } };
}

const named = (step: Step, study: Study): Step => ({
  ...step,
  classes: renewNames(step.classes, (verbs) => study.nameAfter(verbs)),
});

const explained = (step: Step, opened: OpenedStudy): Outcome =>
  withDiscovery(
    step,
    opened,
    opened.study.explain(new Map(byName(step.classes)), new Set(step.pins.map(([verb]) => verb))),
  );

/** The pinned verbs of each class, or else the surest ones of a class that the user has said anything of. */
function seedsOf(step: Step, study: Study): Map<string, string[]> {
  const known = new Set(study.verbs);
  const [pins, pinned, barred] = [new Map(step.pins), byClass(step.pins), barredIn(step)];
  const seeds = step.classes.map(({ id, name, named, verbs }): [string, string[]] => {
    const own = pinned.get(id)?.filter((verb) => known.has(verb)) ?? [];
    if (own.length > 0 || !(named || pinned.has(id) || barred.has(id))) return [name, own];
    return [name, verbs.filter((verb) => known.has(verb) && !pins.has(verb)).slice(0, ANCHORS)];
  });
  return new Map(seeds.filter(([, verbs]) => verbs.length > 0));
}

/** The classes of a new run, each under the id of the class that it continues, and then the others, emptied. */
function succeeding(
  earlier: readonly WorkClass[],
  found: readonly VerbClass[],
  seeds: Map<string, unknown>,
): WorkClass[] {
  const free = earlier.filter(({ name, named }) => seeds.has(name) || !named);
  const continued = predecessors(
    free,
    found.map(({ name, verbs }) => [name, verbs]),
  );
  let id = freshId(earlier);
  return [
    ...found.map(({ name, verbs }, i) => ({
      id: continued[i]?.id ?? id++,
      name,
      named: continued[i]?.named ?? false,
      verbs,
    })),
    ...earlier.filter((each) => !continued.includes(each)).map((each) => ({ ...each, verbs: [] })),
  ];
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

  async #open(step: Step): Promise<OpenedStudy> {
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

  /** The classes as a step has them. Only if a built-in profile has changed since may some verbs need a place. */
  async explain(step: Step): Promise<Outcome> {
    const same = this.#recent.find(
      (outcome) => outcome.step.classes === step.classes && outcome.step.pins === step.pins,
    );
    if (same) return { ...same, step };
    const opened = await this.#open(step);
    const sound = isSound(step, opened.study.verbs) ? step : revised(step, opened.study, false);
    return this.#remember(explained(named(sound, opened.study), opened));
  }

  /** Classes the verbs that are not pinned again, after a correction. */
  async follow(step: Step, warn: Warn): Promise<Outcome> {
    const opened = await this.#open(step);
    const followed = dropEmptyClasses(revised(step, opened.study, true), warn);
    return this.#remember(explained(named(followed, opened.study), opened));
  }

  /** Runs the method afresh, with what the user has decided as its seeds. */
  async run(step: Step, warn: Warn): Promise<Outcome> {
    const opened = await this.#open(step);
    const { study } = opened;
    const seeds = seedsOf(step, study);
    const { method, assignAll } = step.settings;
    // Given seeds and no number, a paper's method would find the seeded classes and no others.
    const chooses = method === 'auto' || assignAll || seeds.size === 0;
    const k = step.settings.k ?? (chooses ? undefined : Math.max(study.partition({}).size, seeds.size));
    const discovery = study.classify({ k, assignAll, seeds: seeds.size > 0 ? seeds : undefined });
    const classes = succeeding(step.classes, discovery.classes, seeds);
    const found = { ...step, classes, choiceOfK: discovery.choiceOfK ?? null };

    // The method knows nothing of rejections and second classes.
    const sound = isSound(found, study.verbs) ? found : revised(found, study, false);
    const final = named(dropEmptyClasses(sound, warn), study);
    const isAsFound = withVerbs(final.classes).every((each, place) => each === classes[place]);
    return this.#remember(isAsFound ? withDiscovery(final, opened, discovery) : explained(final, opened));
  }
}
