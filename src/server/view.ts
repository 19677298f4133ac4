import { InputError } from '../core/errors.ts';
import { counted } from '../core/wording.ts';
import { type Evaluation, evaluate, score } from '../evaluate/evaluate.ts';
import { corpusName } from '../report/method-text.ts';
import { type Overview, overviewOf } from '../report/overview.ts';
import { methods } from '../study/methods.ts';
import { type RunRecord, recordRun } from '../study/run-record.ts';
import { byName, nameOf } from './class-list.ts';
import type { Outcome } from './outcome.ts';
import type { News, RunSummary, WorkView } from './protocol.ts';
import { isDropped } from './uploads.ts';
import { byClass, type ClassEntries, type Step, type Work } from './work.ts';

/** Nothing, where the two classifications leave no verb to score. */
function ifScorable<Result>(scoring: () => Result): Result | undefined {
  try {
    return scoring();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const evaluationOf = ({ step, discovery }: Outcome): Evaluation =>
  evaluate(new Map(byName(step.classes)), new Map(step.gold), {
    unclassed: discovery.missing.map(({ verb }) => verb),
    seeds: step.pins.map(([verb]) => verb),
  });

function runRecordOf({ step, reader }: Outcome): RunRecord {
  const { corpus, settings, randomSeed, verbs, wholeLexicon, pins, seconds } = step;
  const listed = wholeLexicon ? undefined : verbs;
  const { sources = [], lang, model, reading } = 'sources' in corpus ? corpus : {};
  const seeds = Object.fromEntries(
    [...byClass([...pins, ...seconds])].flatMap(([id, members]) => (id === null ? [] : [[nameOf(step, id), members]])),
  );
  // The command leaves the seeds out. They are among the corrections, which no command repeats.
  const unseeded = { ...settings, assignAll: false, randomSeed, verbs: listed };
  return {
    ...recordRun(reader, sources, unseeded, { lang, model, ...reading, verbs: listed && 'classes.csv' }),
    seeds,
  };
}

const rejectionsOf = (step: Step): WorkView['rejections'] =>
  step.rejections.map(([verb, id]) => [verb, nameOf(step, id)]);

/** The method's findings, with the user's pins, second classes and notes. */
export function overviewOfWork(outcome: Outcome, sentences = true): Overview {
  const { step, discovery } = outcome;
  const [pins, seconds, notes] = [new Map(step.pins), new Map(step.seconds), new Map(step.notes)];
  const rejected = byClass(rejectionsOf(step));
  const names = new Map(
    step.classes.filter(({ named, verbs }) => named || verbs.length > 0).map(({ id, name }) => [id, name]),
  );
  const evaluation = step.gold.length > 0 ? ifScorable(() => evaluationOf(outcome)) : undefined;
  const overview = overviewOf({ discovery, run: runRecordOf(outcome), evaluation, sentences });
  return {
    ...overview,
    explored: { corrected: step.corrected },
    choiceOfK: step.choiceOfK ?? undefined,
    verbs: overview.verbs.map((entry) => {
      const open = (name?: string): string | undefined =>
        name && !rejected.get(name)?.includes(entry.verb) ? name : undefined;
      const second = seconds.get(entry.verb);
      return {
        ...entry,
        seed: pins.has(entry.verb),
        runnerUp: open(entry.runnerUp),
        second: second === null ? undefined : second === undefined ? open(entry.second) : names.get(second),
        note: notes.get(entry.verb),
      };
    }),
  };
}

/** How the label of a run begins. */
export const FOUND = 'Found ';

export function describeRun({ settings: { method, space }, classes }: Step): string {
  const features = space && space !== methods[method].space ? `, on the features ${space}` : '';
  return `${counted(byName(classes).length, 'class', 'classes')} by the method ${method}${features}`;
}

export const describeCorpus = (outcome: Outcome): string => corpusName(runRecordOf(outcome));

function agreement(classes: ClassEntries, standard: ClassEntries, seeds?: readonly string[]): number | undefined {
  return ifScorable(() => score(new Map(classes), new Map(standard), { seeds }).adjustedRand);
}

export function viewOf(work: Work, outcome: Outcome, news: News): WorkView {
  const { step } = outcome;
  const { label, settings, wholeLexicon, before, corpus, offered } = step;
  const classes = byName(step.classes);
  const pinned = step.pins.map(([verb]) => verb);
  const scored = (run: RunSummary, its: ClassEntries): RunSummary => ({
    ...run,
    score: agreement(its, step.gold, pinned),
  });
  const { sources = [], lang, warnings = [] } = 'sources' in corpus ? corpus : {};
  return {
    ...news,
    revision: work.revision,
    overview: overviewOfWork(outcome),
    classIds: step.classes.map(({ name, id }) => [name, id]),
    settings,
    wholeLexicon,
    corpus: { dropped: sources.some(isDropped), offered, language: lang, warnings },
    rejections: rejectionsOf(step),
    run: scored({ label: describeRun(step), corpus: describeCorpus(outcome) }, classes),
    before: before
      ? {
          ...before,
          ...scored(before, before.classes),
          agreement: agreement(classes, before.classes),
          justNow: work.past.length > 0 && label.startsWith(FOUND),
        }
      : undefined,
    undo: work.past.length > 0 ? label : undefined,
    redo: work.future.at(-1)?.label,
  };
}
