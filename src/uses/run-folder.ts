import { existsSync, rmSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Warn } from '../core/errors.ts';
import type { Origin } from '../corpus/block.ts';
import type { SkipReport as SkipTally } from '../corpus/skipped.ts';
import { replaceFile, replaceFiles } from '../io/atomic.ts';
import { cleanUpOnExit } from '../io/clean-up.ts';
import { writing } from '../io/system-errors.ts';
import { TABLE_NAMES, type TableName } from './tables.ts';

/** How far a corpus has been read: its first so many blocks. */
export interface Checkpoint {
  readonly runs: number;
  readonly blocks: number;
  readonly documents: number;
  readonly sentences: number;
  readonly tokens: number;
  readonly skips: readonly SkipTally[];
  readonly lastDocument?: Origin;
}

/** Written after a run's tables, which it vouches for. */
interface RunReceipt {
  readonly fingerprint: string;
  readonly bytes: readonly number[];
  readonly checkpoint: Checkpoint;
}

const START: Checkpoint = { runs: 0, blocks: 0, documents: 0, sentences: 0, tokens: 0, skips: [] };

/** Where a job keeps its runs, and DuckDB what it spills. It outlasts a job only if that can be resumed. */
export class RunFolder {
  readonly scratch: string;
  readonly #release = cleanUpOnExit(() => this.#tidy());
  #fingerprint = '';
  #isResumable = true;

  private constructor(readonly path: string) {
    this.scratch = join(path, 'scratch');
  }

  /** Hidden, so that it is not read as part of a corpus that lies around it. */
  static async beside(out: string): Promise<RunFolder> {
    const path = runFolderOf(out);
    await writing(path, () => mkdir(path, { recursive: true }));
    return new RunFolder(path);
  }

  fileOf(run: number, table: TableName): string {
    return join(this.path, `${run}.${table}.parquet`);
  }

  #receiptOf(run: number): string {
    return join(this.path, `${run}.json`);
  }

  #sizesOf(run: number): Promise<number[]> {
    return Promise.all(TABLE_NAMES.map(async (table) => (await stat(this.fileOf(run, table))).size));
  }

  async #soundReceipt(run: number): Promise<RunReceipt | undefined> {
    try {
      const receipt: RunReceipt = JSON.parse(await readFile(this.#receiptOf(run), 'utf8'));
      return String(await this.#sizesOf(run)) === String(receipt.bytes) ? receipt : undefined;
    } catch {
      return undefined;
    }
  }

  /** Finds how far a job with this fingerprint had come, and clears away all else. */
  async takeOver(fingerprint: string, isResumable: boolean, warn?: Warn): Promise<Checkpoint> {
    [this.#fingerprint, this.#isResumable] = [fingerprint, isResumable];
    let reached = START;
    let receipt = await this.#soundReceipt(0);
    for (; receipt?.fingerprint === fingerprint; receipt = await this.#soundReceipt(reached.runs))
      reached = receipt.checkpoint;
    if (receipt) warn?.('The files or options have changed since a job was stopped, so this one starts afresh.');
    for (const name of await readdir(this.path))
      if (!(Number.parseInt(name, 10) < reached.runs)) await rm(join(this.path, name), { recursive: true });
    return reached;
  }

  /** Saves the run that ends at a checkpoint. */
  async save(checkpoint: Checkpoint, write: (table: TableName, draft: string) => Promise<void>): Promise<void> {
    const run = checkpoint.runs - 1;
    await replaceFiles(TABLE_NAMES.map((table) => [this.fileOf(run, table), (draft) => write(table, draft)]));
    const receipt: RunReceipt = { fingerprint: this.#fingerprint, bytes: await this.#sizesOf(run), checkpoint };
    await replaceFile(this.#receiptOf(run), (draft) => writeFile(draft, JSON.stringify(receipt)));
  }

  /** The runs are of no more use. */
  discard(): void {
    this.#isResumable = false;
  }

  #tidy(): void {
    const stays = this.#isResumable && existsSync(this.#receiptOf(0));
    rmSync(stays ? this.scratch : this.path, { recursive: true, force: true, maxRetries: 3 });
  }

  close(): void {
    this.#release();
    this.#tidy();
  }
}

export const runFolderOf = (out: string): string =>
  join(dirname(resolve(out)), `.${basename(resolve(out))}.verbarium-runs`);
