import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { replaceFile } from '../io/atomic.ts';
import { checksum } from '../io/checksum.ts';
import { reading } from '../io/system-errors.ts';
import type { Work } from './work.ts';
import { READERS, VERSION } from './work-formats.ts';

const FORMAT = 'verbarium work';

function parse(text: string, file: string): Work {
  const refuse = (problem: string, remedy: string): never => {
    throw new InputError(problem, remedy, { file });
  };
  const damaged = (): never =>
    refuse(
      'This work file is cut off or altered.',
      `Put back a copy of it, or choose another folder with ${optionName('work')}.`,
    );
  let saved: { format?: string; version?: number; checksum?: string; work?: unknown };
  if (text !== '' && !text.includes(FORMAT))
    refuse('This is not a work file of Verbarium.', `Choose another folder with ${optionName('work')}.`);
  try {
    saved = { ...JSON.parse(text) };
  } catch {
    return damaged();
  }
  if (Number(saved.version) > VERSION)
    refuse(
      `This work was saved by a later Verbarium, in format version ${saved.version}.`,
      'Update Verbarium to open it.',
    );
  if (saved.format !== FORMAT || !READERS.has(saved.version)) damaged();
  if (saved.checksum !== checksum(JSON.stringify(saved.work ?? ''))) damaged();
  return READERS.get(saved.version)?.(saved.work) ?? damaged();
}

/** The file that holds the work and its history. It is replaced whole, so a crash leaves the last step or this one. */
export class WorkFile {
  readonly path: string;
  #known?: string;

  constructor(folder: string) {
    this.path = join(folder, 'work.json');
  }

  async #read(): Promise<string | undefined> {
    return existsSync(this.path) ? reading(this.path, () => readFile(this.path, 'utf8')) : undefined;
  }

  async load(): Promise<Work | undefined> {
    const text = await this.#read();
    const work = text === undefined ? undefined : parse(text, this.path);
    this.#known = text;
    return work;
  }

  /** Whether another explorer has saved to this folder since this one last did. */
  async changed(): Promise<boolean> {
    const text = await this.#read();
    return text !== undefined && text !== this.#known;
  }

  async save(work: Work): Promise<void> {
    const json = JSON.stringify(work);
    const text = `{"format":"${FORMAT}","version":${VERSION},"checksum":"${checksum(json)}","work":${json}}\n`;
    await replaceFile(this.path, (draft) => writeFile(draft, text));
    this.#known = text;
  }
}
