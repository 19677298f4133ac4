import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { counted } from '../core/wording.ts';
import { withoutFeatures } from '../features/columns.ts';
import { checkOutputFolder, writeOutputs } from '../io/output.ts';
import { type InputOptions, Inputs } from './inputs.ts';
import { Lab } from './lab.ts';
import { outlineOf } from './outline.ts';
import { expectedFiles, filesOf, PAGE, resultsIn } from './output/files.ts';
import { Plan } from './plan.ts';
import { dispatch, type RunProgress } from './runs/dispatch.ts';
import { Journal } from './runs/journal.ts';
import { Schedule } from './runs/schedule.ts';
import type { Finding } from './sections/claims.ts';
import type { Result } from './sections/exhibit.ts';
import type { SectionResult } from './sections/results.ts';
import { readSpec } from './spec/read.ts';
import type { RunSetUp } from './spec/set-up.ts';
import { orUnavailable } from './unavailable.ts';

export interface ExperimentSettings extends InputOptions {
  readonly out: string;
  /** The ids of the sections to do, among which `claims` may stand; by default, all. */
  readonly only?: readonly string[];
  readonly randomSeed?: number;
  /** `onProgress` tells of the counting of a corpus, and this of the runs. */
  readonly onRuns?: (progress: RunProgress) => void;
}

export interface Experiment {
  readonly title: string;
  readonly page: string;
  /** How many runs the study has, and how many of them the output folder held already. */
  readonly runs: number;
  readonly resumed: number;
  readonly claims: readonly Finding[];
  readonly results: readonly SectionResult[];
}

/** Checks each set-up's files or names. A fault that is in no other file is laid at the part of the spec that has it. */
async function checkEach(plan: Plan, check: (setUp: RunSetUp) => Promise<unknown>): Promise<void> {
  for (const { setUp, path } of plan.setUps.values())
    await orUnavailable(check(setUp)).catch((error) => {
      if (!(error instanceof InputError) || error.place.file !== undefined) throw error;
      plan.enter(...path).refuse(`cannot be run. ${error.problem.replace(/\.$/, '')}`, error.remedy);
    });
}

function warnOfGaps(results: readonly Result[], warn: InputOptions['warn']): void {
  const problems = results.flatMap(({ problem }) => problem ?? []);
  const [first, ...others] = new Set(problems);
  if (first === undefined) return;
  if (problems.length === results.length)
    throw new InputError(`Nothing could be scored. ${first}`, 'Check that the source suits the spec and its language.');
  warn?.(
    `${counted(problems.length, 'score is', 'scores are')} left empty. ${[first, ...others.slice(0, 2)].join(' ')}`,
  );
}

/** Runs a study, a paper's by its name or a spec in a file, and writes its page, tables and figures to a folder. */
export async function experiment(nameOrFile: string, options: ExperimentSettings): Promise<Experiment> {
  const { out, only, source, warn } = options;
  const file = await readSpec(nameOrFile);
  const { title, defaults } = file.spec;
  const randomSeed = options.randomSeed ?? defaults.randomSeed;
  const plan = new Plan(file, { ...defaults, randomSeed, ...(source && { source: undefined }) });
  const outline = outlineOf(plan, only);
  if (source && [...plan.setUps.values()].every(({ setUp }) => setUp.source ?? setUp.table))
    throw new InputError(
      'Every set-up of this spec names its own source or table.',
      `Leave out ${optionName('source')}.`,
    );

  const inputs = new Inputs(file.file, options);
  await checkEach(plan, (setUp) => inputs.lists(setUp));
  for (const name of plan.classFiles) await inputs.classes(name);
  await checkOutputFolder(out, expectedFiles(file, out, outline.ids));
  for (const { setUp } of plan.setUps.values()) await inputs.source(setUp);
  await checkEach(plan, async (setUp) => {
    await inputs.task(setUp);
    if (setUp.withoutFrames) withoutFeatures(await inputs.counts(setUp), setUp.withoutFrames);
    else if (setUp.space) await inputs.counts(setUp);
  });
  const sources = inputs.remarks();
  for (const { lacking } of sources) if (lacking) warn?.(lacking);

  const [schedule, journal] = [new Schedule(inputs), await Journal.open(out)];
  const { runs, resumed } = await dispatch([...plan.toRun], schedule, journal, options);
  const { findings, chapters } = await outline.draw(new Lab(schedule, journal.done));
  const results = resultsIn(chapters);
  warnOfGaps(results, warn);
  const remarks = [
    ...sources.flatMap(({ source, lacking }) => [`Source: ${source}`, lacking ?? []].flat()),
    `${counted(runs, 'run')} by Verbarium ${manifest.version}.`,
  ];
  await writeOutputs(out, filesOf(file, out, remarks.join(' '), chapters));
  return { title, page: join(out, PAGE), runs, resumed, claims: findings, results };
}
