import { InputError } from '../core/errors.ts';
import { type Evaluation, evaluate, score } from '../evaluate/evaluate.ts';
import { type Overview, overviewOf } from '../report/overview.ts';
import { type RunRecord, recordRun } from '../study/run-record.ts';
import type { Outcome } from './outcome.ts';
import type { Move, WorkView } from './protocol.ts';
import { byClass, type Classes, homesIn, type Work } from './work.ts';

/** Fewer than `evaluate` draws, as this runs after every correction. */
const CHANCE_DRAWS = 300;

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
  evaluate(new Map(step.classes), new Map(step.gold), {
    unclassed: discovery.missing.map(({ verb }) => verb),
    seeds: step.pins.map(([verb]) => verb),
    draws: CHANCE_DRAWS,
    randomSeed: step.randomSeed,
  });

function runRecordOf({
  step: { corpus, settings, randomSeed, verbs, wholeLexicon, pins, seconds },
  reader,
}: Outcome): RunRecord {
  const listed = wholeLexicon ? undefined : verbs;
  const { sources = [], lang, model } = 'sources' in corpus ? corpus : {};
  const seeds = Object.fromEntries(byClass([...pins, ...seconds.filter(([, name]) => name)]));
  // The command leaves the seeds out. They are among the corrections, which no command repeats.
  const unseeded = { ...settings, assignAll: false, randomSeed, verbs: listed };
  return { ...recordRun(reader, sources, unseeded, { lang, model, verbs: listed && 'classes.csv' }), seeds };
}

/** The method's findings, with the user's pins, second classes and notes. */
export function overviewOfWork(outcome: Outcome, sentences = true): Overview {
  const { step, discovery } = outcome;
  const [pins, seconds, notes] = [step.pins, step.seconds, step.notes].map((said) => new Map(said));
  const rejected = byClass(step.rejections);
  const names = new Set(discovery.classes.map(({ name }) => name));
  const evaluation = step.gold.length > 0 ? ifScorable(() => evaluationOf(outcome)) : undefined;
  const overview = overviewOf({ discovery, run: runRecordOf(outcome), evaluation, sentences });
  return {
    ...overview,
    explored: { corrected: step.corrected },
    choiceOfK: step.choiceOfK ?? undefined,
    verbs: overview.verbs.map((entry) => {
      const open = (name?: string): string | undefined =>
        name && names.has(name) && name !== entry.class && !rejected.get(name)?.includes(entry.verb) ? name : undefined;
      return {
        ...entry,
        seed: pins.has(entry.verb),
        runnerUp: open(entry.runnerUp),
        second: open(seconds.get(entry.verb) ?? entry.second),
        note: notes.get(entry.verb),
      };
    }),
  };
}

export function movesBetween(earlier: Classes, later: Classes): Move[] {
  const homes = homesIn(earlier);
  const [oldNames, newNames] = [earlier, later].map((classes) => new Map(classes));
  return [...homesIn(later)].flatMap(([verb, to]) => {
    const from = homes.get(verb) ?? to;
    // A class that has only changed its name has moved nobody.
    return from === to || (!newNames.has(from) && !oldNames.has(to)) ? [] : { verb, from, to };
  });
}

export function viewOf(work: Work, outcome: Outcome, news: Pick<WorkView, 'done' | 'moved'>): WorkView {
  const { label, settings, wholeLexicon, rejections, before, classes } = work.current;
  return {
    ...news,
    revision: work.revision,
    overview: overviewOfWork(outcome),
    settings,
    wholeLexicon,
    rejections,
    before: before
      ? { ...before, agreement: ifScorable(() => score(new Map(classes), new Map(before.classes)).adjustedRand) }
      : undefined,
    undo: work.past.length > 0 ? label : undefined,
    redo: work.future.at(-1)?.label,
  };
}
