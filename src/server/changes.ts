import { chooseVerbs, describeMissing, requireVerbs } from '../classes/choose-verbs.ts';
import { InputError, type Warn } from '../core/errors.ts';
import { DEFAULT_RANDOM_SEED } from '../core/random.ts';
import type { Classification } from '../core/shapes.ts';
import { counted } from '../core/wording.ts';
import { distinctVerbs } from '../io/tables/verbs.ts';
import type { ProfileReader } from '../profile/profile.ts';
import type { SourceOptions } from '../profile/source.ts';
import { methods } from '../study/methods.ts';
import type { Intake } from './corpora.ts';
import { classCalled, correct, pin, renewNames } from './corrections.ts';
import { type Outcome, spellerOf } from './outcome.ts';
import type { Correction, Settings } from './protocol.ts';
import { evaluationOf, movesBetween } from './view.ts';
import type { Placement, Step } from './work.ts';
import type { Change, Tools } from './workbench.ts';

/** These say nothing new about where the other verbs belong. */
const REMARKS: readonly Correction['type'][] = ['note', 'second', 'rename'];

const MISSING_NAMED = 4;

function started(current: Outcome | undefined): Outcome {
  if (!current) throw new InputError('There are no classes yet.', 'Find some first.');
  return current;
}

function remarkOnMissing({ discovery }: Outcome, earlier: Outcome | undefined, warn: Warn): void {
  const known = new Set(earlier?.discovery.missing.map(({ verb }) => verb));
  const lacking = discovery.missing.filter(({ verb }) => !known.has(verb));
  if (lacking.length === 0) return;
  const more = lacking.length > MISSING_NAMED ? ' and others, which are listed below the classes' : '';
  warn(
    `The corpus lacks ${counted(lacking.length, 'listed verb')}: ${describeMissing(lacking.slice(0, MISSING_NAMED))}${more}.`,
  );
}

export const correction =
  (edit: Correction): Change =>
  async (current, { classer }) => {
    const { step, study, reader } = started(current);
    const isNew = edit.type === 'move' && !edit.verbs.every((verb) => study.verbs.includes(verb));
    const checked = isNew ? { ...edit, verbs: requireVerbs(reader.lexicon, edit.verbs) } : edit;
    const corrected = { ...step, ...correct(step, checked, (verbs) => study.split(verbs)) };
    if (REMARKS.includes(edit.type)) return classer.explain(corrected);
    const renewed = renewNames({ ...corrected, corrected: true, choiceOfK: null });
    const outcome = await classer.follow(renewed);
    return { ...outcome, moved: movesBetween(renewed.classes, outcome.step.classes) };
  };

/** Pins every verb of a classification. A verb with two classes gets the other as its second. */
function seeded(step: Step, seeds: Classification, reader: ProfileReader): Step {
  const spell = spellerOf(reader);
  const [firsts, seconds] = [new Map<string, string>(), new Map(step.seconds)];
  const named = new Set(step.named);
  for (const [given, verbs] of seeds) {
    const name = classCalled(step.classes, given) ?? given;
    named.add(name);
    for (const verb of verbs.map((typed) => spell(typed) ?? typed))
      (firsts.has(verb) ? seconds : firsts).set(verb, name);
  }
  return pin({ ...step, corrected: true, choiceOfK: null, named: [...named], seconds: [...seconds] }, [...firsts]);
}

export const seeding =
  (read: (tools: Tools) => Promise<Classification>): Change =>
  async (current, tools) => {
    const { step, reader } = started(current);
    const seeds = await read(tools);
    const pinned = seeded(step, seeds, reader);
    const label = `Pinned ${counted([...seeds.values()].flat().length, 'verb')} in ${counted(seeds.size, 'class', 'classes')}`;
    const outcome = await tools.classer.follow({ ...pinned, label });
    remarkOnMissing(outcome, current, tools.warn);
    return { ...outcome, moved: movesBetween(step.classes, outcome.step.classes) };
  };

export const scoring =
  (read: (tools: Tools) => Promise<Classification>): Change =>
  async (current, tools) => {
    const step = { ...started(current).step, gold: [...(await read(tools))], label: 'Read a gold standard' };
    const outcome = await tools.classer.explain(step);
    // Refuses a gold standard that leaves nothing to score.
    evaluationOf(outcome);
    return outcome;
  };

/** What a run is to change. Whatever is absent stays as it is. */
export interface RunRequest extends Pick<SourceOptions, 'warn' | 'onProgress'> {
  readonly intake?: Intake;
  readonly asked?: string;
  readonly settings: Settings;
  readonly randomSeed?: number;
  readonly verbs?: readonly string[] | 'all';
  readonly seeds?: Classification;
  readonly gold?: Classification;
}

const BLANK = {
  ...{ classes: [], named: [], pins: [], rejections: [], seconds: [], notes: [], gold: [], verbs: [] },
  ...{
    label: '',
    corrected: false,
    asked: '',
    corpus: { builtIn: 'en' },
    wholeLexicon: true,
    randomSeed: DEFAULT_RANDOM_SEED,
    choiceOfK: null,
    before: null,
  },
} satisfies Partial<Step>;

/** Another corpus may spell a verb otherwise, as with ß and ss. */
function respelt(step: Step, reader: ProfileReader): Step {
  const spell = spellerOf(reader);
  const follow = (said: readonly Placement[]): Placement[] => said.map(([verb, what]) => [spell(verb) ?? verb, what]);
  return {
    ...step,
    pins: follow(step.pins),
    rejections: follow(step.rejections),
    seconds: follow(step.seconds),
    notes: follow(step.notes),
  };
}

const describeRun = ({ settings, classes }: Step): string =>
  `${counted(classes.length, 'class', 'classes')} by the method ${settings.method}${settings.space && settings.space !== methods[settings.method].space ? `, on the features ${settings.space}` : ''}`;

export const running =
  ({ intake, settings, verbs, seeds, gold, ...request }: RunRequest): Change =>
  async (current, { classer, signal, warn, announce }) => {
    const tell = (message: string): void => {
      warn(message);
      request.warn?.(message);
    };
    const base = current?.step ?? BLANK;
    const { randomSeed = base.randomSeed, asked = base.asked } = request;
    let step: Step = {
      ...base,
      settings,
      randomSeed,
      asked,
      corpus: intake?.corpus ?? base.corpus,
      gold: gold ? [...gold] : base.gold,
    };

    announce({ label: 'Reading the corpus', cancellable: true });
    await intake
      ?.take({
        signal,
        warn: tell,
        onProgress(progress) {
          announce({ label: `Counting: ${counted(progress.done, 'word')}`, done: progress.share, cancellable: true });
          request.onProgress?.(progress);
        },
      })
      .finally(() => signal.throwIfAborted());

    announce({ label: 'Finding the classes', cancellable: false });
    const reader = await classer.reader(step);
    const wholeLexicon = verbs === undefined ? step.wholeLexicon : verbs === 'all';
    const listed = wholeLexicon
      ? chooseVerbs(reader.lexicon, {}).verbs
      : ((verbs as string[] | undefined) ?? step.verbs);
    step = {
      ...respelt(step, reader),
      wholeLexicon,
      verbs: distinctVerbs([...listed, ...step.pins.map(([verb]) => verb)]),
    };
    const outcome = await classer.run(seeds ? seeded(step, seeds, reader) : step);
    remarkOnMissing(outcome, current, tell);
    const before = current ? { label: describeRun(current.step), classes: current.step.classes } : null;
    return { ...outcome, step: { ...outcome.step, label: `Found ${describeRun(outcome.step)}`, before } };
  };
