import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { InputError, type Warn } from '../core/errors.ts';
import type { Classification } from '../core/shapes.ts';
import { quoted } from '../core/wording.ts';
import { replaceFile } from '../io/atomic.ts';
import { listFiles } from '../io/sources.ts';
import { writing } from '../io/system-errors.ts';
import { readClassification } from '../io/tables/read.ts';
import type { Status } from './protocol.ts';

function inside(folder: string, name: string): string {
  if (/^\.|^$|[/\\:\p{Cc}]/u.test(name))
    throw new InputError(`${quoted(name)} cannot be the name of a dropped file.`, 'Rename the file.');
  return join(folder, name);
}

/** The files that were dropped on the page. They lie in the work folder. */
export class Uploads {
  private readonly folder: string;

  constructor(readonly workFolder: string) {
    this.folder = join(workFolder, 'dropped-files');
  }

  async list(): Promise<Status['uploads']> {
    const files = existsSync(this.folder) ? await listFiles([this.folder]) : [];
    return files.map(({ path, size = 0 }) => ({ name: basename(path), bytes: size }));
  }

  async paths(): Promise<string[]> {
    return (await this.list()).map(({ name }) => join(this.folder, name));
  }

  /** Words a refusal of a dropped file for someone who chose it on the page, where there is no `--lang`. */
  inPageWords(error: unknown): unknown {
    if (!(error instanceof InputError && error.place.file?.startsWith(this.folder))) return error;
    const remedy = error.remedy.includes('--lang')
      ? 'Choose the language of the files, below their list.'
      : error.remedy;
    return new InputError(error.problem, remedy, {
      ...error.place,
      file: error.place.file.replaceAll(this.folder + sep, ''),
    });
  }

  async add(name: string, content: Readable): Promise<void> {
    const path = inside(this.folder, name);
    if (existsSync(path))
      throw new InputError(
        `A file called ${quoted(name)} is here already.`,
        'Remove that one first, or rename this one.',
      );
    await replaceFile(path, (draft) => writeFile(draft, content));
  }

  async remove(name: string): Promise<void> {
    await writing(name, () => rm(inside(this.folder, name), { force: true }));
  }

  /** Reads one table, or VerbNet's files, just as `--seeds` and `--gold` do. */
  async classesIn(files: readonly File[], warn: Warn): Promise<Classification> {
    const folder = await writing(this.workFolder, async () => {
      await mkdir(this.workFolder, { recursive: true });
      return mkdtemp(join(this.workFolder, '.reading-'));
    });
    // The user knows the files by their own names.
    const plain = (message: string): string => message.replaceAll(folder + sep, '').replaceAll(folder, 'These files');
    try {
      for (const file of files)
        await writing(file.name, async () =>
          writeFile(inside(folder, file.name), Buffer.from(await file.arrayBuffer())),
        );
      const path = files.length === 1 ? join(folder, files[0].name) : folder;
      return await readClassification(path, { warn: (message) => warn(plain(message)) });
    } catch (error) {
      if (error instanceof InputError) error.message = plain(error.message);
      throw error;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
