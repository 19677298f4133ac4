import type { Pool } from '../core/pool.ts';
import type { Block } from '../corpus/block.ts';
import type { Model } from '../parser/model.ts';
import type { ProfileFile } from './file/open.ts';
import type { EncodedGroup } from './file/write-group.ts';
import type { Range } from './merge-range.ts';

/** What every thread of one count is told. */
export interface CountSetup {
  readonly language: string;
  readonly hasExamples: boolean;
  /** Where runs are spilled. */
  readonly folder: string;
  readonly fingerprint: string;
  readonly spillRows: number;
}

export interface Counted {
  readonly words: number;
  readonly bytesRead: number;
  /** The file of the run that this block completed, if it did. */
  readonly run?: string;
}

/** What a worker does. The threads that counted a corpus go on to merge it. */
export interface Tasks {
  count(task: { block: Block; model?: Model }): Promise<Counted>;
  spill(task: null): Promise<string | undefined>;
  inspect(path: string): Promise<ProfileFile>;
  merge(range: Range): EncodedGroup[];
}

type Argument<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Outcome<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export type Task = { [Name in keyof Tasks]: [Name, Argument<Name>] }[keyof Tasks];
export type ProfilePool = Pool<Task, unknown>;

/** Has the pool do one kind of task for each argument, and gives the outcomes in order. */
export function perform<Name extends keyof Tasks>(
  pool: ProfilePool,
  name: Name,
  all: Iterable<Argument<Name>> | AsyncIterable<Argument<Name>>,
): AsyncIterable<Outcome<Name>> {
  async function* tasks(): AsyncIterable<Task> {
    for await (const argument of all) yield [name, argument] as Task;
  }
  return pool.map(tasks()) as AsyncIterable<Outcome<Name>>;
}
