import { type BigIntStats, constants } from 'node:fs';
import { access, appendFile, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { draftOf, replaceFiles, type Writer } from './atomic.ts';
import { checksumOfFile } from './checksum.ts';
import { writing } from './system-errors.ts';

export interface OutputCheck {
  /** The files that the command reads. Absent options may stand among them. */
  readonly inputs?: readonly (string | undefined)[];
  /** Recognises a format of our own, such as a profile. Without it, a file is ours if `writeOutput` wrote it so. */
  readonly isOurs?: (path: string) => Promise<boolean> | boolean;
}

type FileContent = string | Uint8Array;

/**
 * Nothing in a table or a page shows whether a user has edited it. So this hidden file lists the checksums of what we
 * wrote in its folder, and only a file that still matches is replaced.
 */
const LEDGER = '.verbarium-written';
const ANOTHER_NAME = 'Choose another name for the output.';

const statusOf = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));

const ledgerOf = (path: string): string => join(dirname(path), LEDGER);
const readLedger = (path: string): Promise<string> => readFile(ledgerOf(path), 'utf8').catch(() => '');

async function checkReplaceable(
  file: string,
  status: BigIntStats,
  { inputs = [], isOurs }: OutputCheck,
): Promise<void> {
  for (const input of inputs) {
    const other = input === undefined ? undefined : await statusOf(input).catch(() => undefined);
    if (other?.ino === status.ino && other.dev === status.dev)
      throw new InputError('The output would overwrite this input.', ANOTHER_NAME, { file: input });
  }
  await access(file, constants.W_OK);
  if (status.size === 0n || (await isOurs?.(file))) return;
  const ledger = isOurs ? '' : await readLedger(file);
  if (ledger !== '' && ledger.includes(await checksumOfFile(file))) return;
  const problem = ledger.includes(` ${basename(file)}\n`)
    ? 'This file has been changed since Verbarium wrote it, and the output would overwrite the changes.'
    : 'The output would overwrite this file, which is not an earlier output of this kind.';
  throw new InputError(problem, 'Rename or delete the file, or choose another name for the output.', { file });
}

/** Permission bits do not tell of read-only and full disks, so this writes a byte in the nearest folder that exists. */
async function tryWriting(path: string): Promise<void> {
  let first = resolve(path);
  while (first !== dirname(first) && !(await statusOf(dirname(first)))) first = dirname(first);
  const probe = draftOf(first);
  await writeFile(probe, '.').finally(() => rm(probe, { force: true }).catch(() => {}));
}

/** Call it before the long work: it refuses a path that cannot be written, is an input, or holds a file not ours. */
export function checkOutput(file: string, check: OutputCheck = {}): Promise<void> {
  return writing(file, async () => {
    if (file === '') throw new InputError('The name for the output is empty.', 'Name a file.');
    const status = await statusOf(file);
    if (status?.isDirectory() || /[/\\]$/.test(file) || (status && !status.isFile() && check.isOurs))
      throw new InputError('The output is a file, but this is a folder or a device.', ANOTHER_NAME, { file });
    if (status && !status.isFile()) return;
    if (status) await checkReplaceable(file, status, check);
    await tryWriting(file);
  });
}

/** `checkOutput` for these files of a folder, which need not exist yet. Other files in it are left alone. */
export async function checkOutputFolder(folder: string, names: Iterable<string>, check?: OutputCheck): Promise<void> {
  const status = await writing(folder, () => statusOf(folder));
  if (status && !status.isDirectory())
    throw new InputError('The output is a folder, but this is a file.', ANOTHER_NAME, { file: folder });
  await writing(folder, () => tryWriting(join(folder, LEDGER)));
  for (const name of names) await checkOutput(join(folder, name), check);
}

const write = (content: FileContent | Writer, path: string): Promise<void> | void =>
  typeof content === 'function' ? content(path) : writeFile(path, content);

const recorded =
  (path: string, content: FileContent | Writer): Writer =>
  async (draft) => {
    await write(content, draft);
    const entry = `${await checksumOfFile(draft)} ${basename(path)}\n`;
    if (!(await readLedger(path)).includes(entry)) await appendFile(ledgerOf(path), entry);
  };

/** Writes a result wholly or not at all, and never over a file that a user made or edited. */
export async function writeOutput(path: string, content: FileContent | Writer): Promise<void> {
  await checkOutput(path);
  const isDevice = (await statusOf(path))?.isFile() === false;
  await (isDevice ? writing(path, () => write(content, path)) : replaceFiles([[path, recorded(path, content)]]));
}

/** Removes our own unedited files from a folder, but for those that were just written. */
async function removeStale(folder: string, fresh: ReadonlySet<string>): Promise<void> {
  const ledger = await readLedger(join(folder, LEDGER));
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (!entry.isFile() || fresh.has(path) || !ledger.includes(` ${entry.name}\n`)) continue;
    if (ledger.includes(await checksumOfFile(path))) await rm(path);
  }
}

/**
 * `writeOutput` for the files of a folder, all or none. A subfolder in their names, such as `verbnet/`, is one result,
 * so what an earlier run left there goes.
 */
export async function writeOutputs(folder: string, files: Readonly<Record<string, FileContent>>): Promise<void> {
  await checkOutputFolder(folder, Object.keys(files));
  const paths = Object.entries(files).map(([name, content]) => [join(folder, name), content] as const);
  await replaceFiles(paths.map(([path, content]) => [path, recorded(path, content)]));
  const fresh = new Set(paths.map(([path]) => path));
  for (const subfolder of new Set(Object.keys(files).map((name) => dirname(name))))
    if (subfolder !== '.') await writing(folder, () => removeStale(join(folder, subfolder), fresh));
}
