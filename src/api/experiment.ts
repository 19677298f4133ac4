import { optionName, warnOfIdle } from '../core/options.ts';
import { check, checkValue } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import type { Experiment } from '../experiment/experiment.ts';
import { readSpec } from '../experiment/spec/read.ts';
import { experimentSchema } from './schemas/classes.ts';

export type ExperimentOptions = Given<typeof experimentSchema.options>;

/** A spec as it is written, and what it holds. */
export interface PrintedSpec {
  readonly text: string;
  readonly content: unknown;
}

/** Runs a study, a paper's by its name or a spec in a file, and writes its page, tables and figures to a folder. */
export function experiment(nameOrFile: string, options: ExperimentOptions & { print: true }): Promise<PrintedSpec>;
export function experiment(nameOrFile: string, options: ExperimentOptions): Promise<Experiment>;
export async function experiment(nameOrFile: string, given: ExperimentOptions): Promise<Experiment | PrintedSpec> {
  const [name, options] = check(experimentSchema, nameOrFile, given);
  if (options.print) {
    warnOfIdle(options, ['out', 'only', 'source'], 'a spec that is only printed');
    const { text, content } = await readSpec(name);
    return { text, content };
  }
  const out = checkValue(experimentSchema.options.out, options.out, optionName('out'));
  return (await import('../experiment/experiment.ts')).experiment(name, { ...options, out });
}
