import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { InputError, type Warn } from '../core/errors.ts';
import { quoted } from '../core/wording.ts';
import { openCorpus } from '../corpus/corpus.ts';
import { isHidden } from '../io/packed/signatures.ts';
import { listFiles } from '../io/sources.ts';
import { writing } from '../io/system-errors.ts';
import { findHeader } from '../io/tables/headings.ts';
import { readTable, readVerbList } from '../io/tables/read.ts';
import { sortSources } from '../profile/sources/sort-sources.ts';
import type { Receipt, Upload } from './protocol.ts';

const FOLDER = 'dropped-files';
/** What the corpus reader says of a file that may be a list. */
const LIST_ADVICE = /list (or table )?of verbs/;
/** As in *get rid of*. */
const MOST_WORDS = 3;

export const isDropped = (source: string): boolean => source.split(/[/\\]/).at(-2) === FOLDER;

/** `name` has a slash after each folder that the file was dropped in. */
function inside(folder: string, name: string): string {
  if (name.split('/').some((part) => /^\.|^$|[\\\p{Cc}]/u.test(part)))
    throw new InputError(`${quoted(name)} cannot be the name of a dropped file.`, 'Rename the file.');
  // Windows takes a colon for a drive or a stream.
  return join(folder, name.replaceAll(':', '_'));
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** Why a file or folder is no corpus, as far as a first look shows. */
async function refusalOf(path: string, textColumn?: string): Promise<InputError | undefined> {
  try {
    const { corpora } = await sortSources([path]);
    if (corpora.length > 0) await openCorpus(corpora, { textColumn });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The verbs of a file that was refused as a corpus because it is a list of them. A table of texts is none. */
async function verbsIfList(path: string, textColumn?: string): Promise<string[] | undefined> {
  if (!LIST_ADVICE.test((await refusalOf(path, textColumn))?.remedy ?? '')) return undefined;
  try {
    const table = await readTable(path, {});
    const isShort = (cell: string): boolean =>
      cell.split(/[,;]/).every((part) => part.trim().split(' ').length <= MOST_WORDS);
    const isList =
      Array.isArray(table) ||
      findHeader(table.rows) ||
      2 * table.rows.filter(({ cells }) => cells.every(isShort)).length > table.rows.length;
    return isList ? await readVerbList(path) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The files and folders that were dropped on the page. They lie in the work folder. */
export class Uploads {
  readonly #folder: string;
  /** The page asks for the list every second, and a dropped folder may hold thousands of files. */
  readonly #known = new Map<string, { modified: number; upload: Promise<Upload> }>();

  constructor(
    readonly workFolder: string,
    private readonly textColumn?: string,
  ) {
    this.#folder = join(workFolder, FOLDER);
  }

  /** The user knows the files by their own names. */
  plain = (message: string): string => message.replaceAll(this.#folder + sep, '');

  async #describe(name: string): Promise<Upload> {
    const path = join(this.#folder, name);
    const files = await listFiles([path]);
    const refusal = await refusalOf(path, this.textColumn);
    return {
      name,
      bytes: files.reduce((sum, { size = 0 }) => sum + size, 0),
      files: files[0]?.path === path ? undefined : files.length,
      problem: refusal && this.plain(refusal.message),
    };
  }

  async list(): Promise<Upload[]> {
    const uploads: Upload[] = [];
    const names = existsSync(this.#folder) ? await readdir(this.#folder) : [];
    for (const name of names.filter((each) => !isHidden(each)).sort()) {
      const path = join(this.#folder, name);
      try {
        const { mtimeMs: modified } = await stat(path);
        if (this.#known.get(name)?.modified !== modified)
          this.#known.set(name, { modified, upload: this.#describe(name) });
        uploads.push(await (this.#known.get(name)?.upload as Promise<Upload>));
      } catch (error) {
        this.#known.delete(name);
        // It may have been removed while it was looked at.
        if (existsSync(path)) throw error;
      }
    }
    return uploads;
  }

  /** What is to be counted. It refuses all the wrong files at once. */
  async paths(): Promise<string[]> {
    const uploads = await this.list();
    if (uploads.length === 0) throw new InputError('There are no files yet.', 'Drop some, or pick them.');
    const problems = uploads.flatMap(({ problem }) => problem ?? []);
    if (problems.length > 0)
      throw new InputError(
        problems.join('\n'),
        `\nRemove ${problems.length > 1 ? 'these files' : 'it'} from the list to go on.`,
      );
    return uploads.map(({ name }) => join(this.#folder, name));
  }

  /** Gives `use` a folder that lasts until it is done. Its messages name the files there as the user does. */
  async #scratch<Result>(
    use: (folder: string, plain: (message: string) => string) => Promise<Result>,
  ): Promise<Result> {
    const folder = await writing(this.workFolder, async () => {
      await mkdir(this.workFolder, { recursive: true });
      return mkdtemp(join(this.workFolder, '.reading-'));
    });
    const plain = (message: string): string => message.replaceAll(folder + sep, '').replaceAll(folder, 'These files');
    try {
      return await use(folder, plain);
    } catch (error) {
      if (error instanceof InputError) error.message = plain(error.message);
      throw error;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Keeps a file once. Another file of the same name is numbered, and a list of verbs is only read. */
  add(name: string, content: Readable): Promise<Receipt> {
    inside(this.#folder, name);
    return this.#scratch(async (scratch) => {
      const draft = inside(scratch, name.split('/').at(-1) as string);
      await writing(name, () => writeFile(draft, content, { flush: true }));
      const verbs = name.includes('/') ? undefined : await verbsIfList(draft, this.textColumn);
      if (verbs) return { verbs };
      for (let copy = 1; ; copy++) {
        const kept = copy === 1 ? name : name.replace(/(\.[^/]*)?$/, ` (${copy})$1`);
        const path = inside(this.#folder, kept);
        if (!existsSync(path)) {
          await writing(name, () => mkdir(dirname(path), { recursive: true }).then(() => rename(draft, path)));
          this.#known.delete(kept.split('/')[0]);
          return { name: kept };
        }
        if ((await stat(path)).isFile() && (await digestOf(path)) === (await digestOf(draft))) return { name: kept };
      }
    });
  }

  async remove(name: string): Promise<void> {
    await writing(name, () => rm(inside(this.#folder, name), { force: true, recursive: true }));
  }

  /** Reads one table, or VerbNet's files, with a reader of the command line's. */
  read<Result>(
    files: readonly File[],
    reader: (path: string, options: { warn: Warn }) => Promise<Result>,
    warn: Warn,
  ): Promise<Result> {
    return this.#scratch(async (folder, plain) => {
      const paths = files.map(({ name }) => inside(folder, name));
      for (const [i, file] of files.entries())
        await writing(file.name, async () => writeFile(paths[i], Buffer.from(await file.arrayBuffer())));
      return reader(files.length === 1 ? paths[0] : folder, { warn: (message) => warn(plain(message)) });
    });
  }
}
