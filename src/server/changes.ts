import { chooseVerbs, describeMissing, requireVerbs } from '../classes/choose-verbs.ts';
import { InputError, type Warn } from '../core/errors.ts';
import { DEFAULT_RANDOM_SEED } from '../core/random.ts';
import type { Classification } from '../core/shapes.ts';
import { counted, someOf } from '../core/wording.ts';
import { distinctVerbs } from '../io/tables/verbs.ts';
import type { OpeningOptions } from '../profile/source.ts';
import { byName } from './class-list.ts';
import type { Intake } from './corpora.ts';
import { correct } from './corrections.ts';
import { type Outcome, spellerOf } from './outcome.ts';
import type { Correction } from './protocol.ts';
import type { SeedTable } from './seed-table.ts';
import { describeSeeding, seeded } from './seeding.ts';
import { describeCorpus, describeRun, evaluationOf, FOUND, overviewOfWork } from './view.ts';
import type { Step, StudySettings } from './work.ts';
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
  async (current, { classer, warn }) => {
    const outcome = started(current);
    const { step, study, reader } = outcome;
    const isNew = 'verbs' in edit && !edit.verbs.every((verb) => study.verbs.includes(verb));
    const checked = isNew ? { ...edit, verbs: requireVerbs(reader.lexicon, edit.verbs, reader.lemmas) } : edit;
    const corrected = correct(step, checked, { split: (verbs) => study.split(verbs), warn });
    if (corrected === step) return outcome;
    if (REMARKS.includes(edit.type)) return classer.explain(corrected);
    return classer.follow({ ...corrected, corrected: true, choiceOfK: null }, warn);
  };

export const seeding =
  (read: (tools: Tools) => Promise<SeedTable>): Change =>
  async (current, tools) => {
    const earlier = started(current);
    const table = await read(tools);
    const spell = spellerOf(earlier.reader);
    if (!table.rows.some(({ verb }) => spell(verb))) {
      const verbs = someOf(table.rows.map(({ verb }) => verb));
      throw new InputError(`The corpus has none of these verbs: ${verbs}.`, 'Check the table, and its language.');
    }
    const step = seeded(earlier.step, table, { spell, shown: overviewOfWork(earlier).verbs, warn: tools.warn });
    const label = describeSeeding(earlier.step, step, table, spell);
    const outcome = await tools.classer.follow({ ...step, label }, tools.warn);
    remarkOnMissing(outcome, current, tools.warn);
    return outcome;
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
export interface RunRequest extends Pick<OpeningOptions, 'warn' | 'onProgress'> {
  readonly intake?: Intake;
  readonly asked?: string;
  readonly offered?: readonly string[];
  readonly settings: StudySettings;
  readonly randomSeed?: number;
  readonly verbs?: readonly string[] | 'all';
  readonly seeds?: SeedTable;
  readonly gold?: Classification;
}

const BLANK = {
  ...{ classes: [], added: [], offered: [], pins: [], rejections: [], seconds: [], notes: [], gold: [], verbs: [] },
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
function respelt(step: Step, spell: (verb: string) => string): Step {
  const follow = <What>(said: readonly (readonly [string, What])[]): [string, What][] =>
    said.map(([verb, what]) => [spell(verb), what]);
  return {
    ...step,
    classes: step.classes.map((each) => ({ ...each, verbs: each.verbs.map(spell) })),
    verbs: step.verbs.map(spell),
    added: step.added.map(spell),
    pins: follow(step.pins),
    rejections: follow(step.rejections),
    seconds: follow(step.seconds),
    notes: follow(step.notes),
  };
}

/** Lists these verbs, and with them the pinned ones. */
function relisted(step: Step, list: readonly string[], warn: Warn): Step {
  const verbs = distinctVerbs([...list, ...step.pins.map(([verb]) => verb)]);
  const [listed, added] = [new Set(list), new Set(step.added)];
  const kept = verbs.filter((verb) => !listed.has(verb));
  const struck = kept.filter((verb) => !added.has(verb));
  if (struck.length > 0) warn(`These verbs are not in the list, but stay because they are pinned: ${someOf(struck)}.`);
  return { ...step, verbs, added: [...kept, ...step.added.filter((verb) => listed.has(verb))] };
}

export const running =
  ({ intake, settings, verbs, seeds, gold, ...request }: RunRequest): Change =>
  async (current, { classer, signal, warn, announce }) => {
    const tell = (message: string): void => {
      warn(message);
      request.warn?.(message);
    };
    const base: Step = current?.step ?? { ...BLANK, settings };
    const { randomSeed = base.randomSeed, asked = base.asked, offered = base.offered } = request;

    announce({ label: 'Reading the corpus', cancellable: true });
    const taken = await intake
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
    const corpus = taken ?? base.corpus;
    const reader = await classer.reader({ corpus });
    const spell = spellerOf(reader);
    const spelt = (verb: string): string => spell(verb) ?? verb;
    const wholeLexicon = verbs === undefined ? base.wholeLexicon : verbs === 'all';
    let step: Step = {
      ...respelt(base, spelt),
      ...{ settings, randomSeed, asked, offered, corpus, wholeLexicon, gold: gold ? [...gold] : base.gold },
    };
    if (wholeLexicon) step = relisted(step, chooseVerbs(reader.lexicon, {}).verbs, tell);
    else if (Array.isArray(verbs)) step = relisted(step, verbs.map(spelt), tell);
    if (seeds) step = seeded(step, seeds, { spell, shown: current ? overviewOfWork(current).verbs : [], warn: tell });

    const outcome = await classer.run(step, tell);
    remarkOnMissing(outcome, current, tell);
    const before = current
      ? { label: describeRun(current.step), corpus: describeCorpus(current), classes: byName(current.step.classes) }
      : null;
    return { ...outcome, step: { ...outcome.step, label: FOUND + describeRun(outcome.step), before } };
  };
