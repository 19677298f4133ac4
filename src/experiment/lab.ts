import { meanOf } from '../algebra/sums.ts';
import { InputError } from '../core/errors.ts';
import { type Matrix, verbsOf } from '../core/shapes.ts';
import type { ScoreName } from '../evaluate/scores.ts';
import { prepare } from '../papers/set-up.ts';
import { type Estimate, exactly, greatest, groupOfRepeat, meanEstimate, SAMPLES, withLuck } from './estimate.ts';
import type { Inputs } from './inputs.ts';
import { type Measurement, measurements, type RunScore, type Trial } from './measurements.ts';
import type { Quantity } from './quantity.ts';
import { remembered } from './remembered.ts';
import type { RunOutcome } from './runs/outcome.ts';
import type { Done, Run } from './runs/perform.ts';
import { clusterCount, type Schedule, valuesOf } from './runs/schedule.ts';
import { ScoredSamples } from './scope.ts';
import { PREPARATION, type RunSetUp } from './spec/set-up.ts';
import { pick } from './spec/settings.ts';
import { type GoldTask, mapClasses, onlyClasses } from './tasks.ts';
import { Unavailable } from './unavailable.ts';

/** Answers the sections' questions, once the runs are done. */
export class Lab {
  readonly inputs: Inputs;
  readonly #scopes = remembered<ScoredSamples>();
  readonly #estimates = remembered<Promise<Estimate>>();

  constructor(
    readonly schedule: Schedule,
    readonly done: ReadonlyMap<string, Done>,
  ) {
    this.inputs = schedule.inputs;
  }

  #outcomeOf({ key }: Run): RunOutcome {
    const done = this.done.get(key) as Done;
    if ('problem' in done) throw new Unavailable(done.problem);
    return done.outcome;
  }

  /** That of the first repeat. */
  async outcome(setUp: RunSetUp): Promise<RunOutcome> {
    return this.#outcomeOf((await this.schedule.of(setUp)).runs[0]);
  }

  /** The values that a set-up compares, before any selection of features. */
  async values(setUp: RunSetUp, guest?: string): Promise<Matrix> {
    if (setUp.method) throw new Unavailable('A whole method has no table of features to show.');
    const counts = await this.inputs.counts(setUp, guest);
    try {
      return prepare(counts, { ...pick(setUp, [...PREPARATION, 'randomSeed']), values: valuesOf(setUp, counts) });
    } catch (error) {
      throw error instanceof InputError ? new Unavailable(error.problem) : error;
    }
  }

  /** Seeds are left out whether or not this set-up uses them, so that all are scored on the same verbs. */
  #scope(task: GoldTask, setUp: RunSetUp, repeat: number): ScoredSamples {
    const { key, gold, seeds } = this.schedule.draw(task, setUp, repeat);
    const given = seeds && !setUp.scoreSeeds ? verbsOf(seeds) : [];
    return this.#scopes([key, given, setUp.scoreClasses], () => {
      const chosen = onlyClasses(
        gold,
        setUp.scoreClasses?.filter((name) => gold.has(name)),
      );
      const scored = mapClasses(chosen, (verbs) => verbs.filter((verb) => !given.includes(verb)));
      if (scored.size === 0) throw new Unavailable('No verb is left to score once the seeds are left out.');
      return new ScoredSamples(task.verbs, scored);
    });
  }

  async #scoreRuns(setUp: RunSetUp, { ofRun, exact }: RunScore): Promise<Estimate> {
    const { task, runs, reruns } = await this.schedule.of(setUp);
    const k = clusterCount(setUp, task.gold);
    const trialOf = (run: Run, repeat: number): Trial => ({
      scope: this.#scope(task, setUp, repeat),
      k,
      outcome: this.#outcomeOf(run),
    });
    const shown = ({ outcome, ...trial }: Trial, sample: number): number => {
      const labels = (setUp.show === 'start' && outcome.start) || outcome.labels;
      return ofRun({ ...trial, outcome: { ...outcome, labels } }, exact ? 0 : sample);
    };
    const all = runs.map(trialOf);
    const trials = setUp.take === 'best' ? [greatest(all, (trial) => ofRun(trial, 0))] : all;
    const estimate = SAMPLES.map((sample) => {
      const kept = trials.filter((_, repeat) => trials.length === 1 || groupOfRepeat(repeat) !== sample);
      return meanOf(kept.map((trial) => shown(trial, sample)));
    });
    // With fewer verbs, a k that was just possible may be too large.
    const succeeded = (run: Run): boolean => 'outcome' in (this.done.get(run.key) as Done);
    return withLuck(
      estimate,
      reruns.map((run, i) => (succeeded(run) ? shown(trialOf(run, 0), i + 1) : estimate[i + 1])),
    );
  }

  async #estimateOf(setUp: RunSetUp): Promise<Estimate> {
    const task = await this.inputs.task(setUp);
    const measurement: Measurement = measurements[setUp.score];
    const [score, k] = [setUp.score as ScoreName, clusterCount(setUp, task.gold)];
    if ('ofTask' in measurement) return exactly(measurement.ofTask(task));
    if (setUp.show === 'baseline') return exactly(this.#scope(task, setUp, 0).baseline(score, k));
    if (setUp.show === 'upperBound') return exactly(this.#scope(task, setUp, 0).upperBound(score));
    return this.#scoreRuns(setUp, measurement);
  }

  async estimate(quantity: Quantity): Promise<Estimate> {
    if ('setUp' in quantity) return this.#estimates(quantity.setUp, () => this.#estimateOf(quantity.setUp));
    const parts = await Promise.all(quantity.parts.map((part) => this.estimate(part)));
    return quantity.take === 'mean' ? meanEstimate(parts) : greatest(parts, ([value]) => value);
  }
}
