import { open } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import { entry } from '../core/maps.ts';
import { optionName } from '../core/options.ts';
import { quoted } from '../core/wording.ts';
import { checksum } from './checksum.ts';
import { nameOfSource, type SourceFile } from './sources.ts';
import { reading } from './system-errors.ts';

/** The `number`th of `count` shares, from 1. */
export interface Share {
  readonly number: number;
  readonly count: number;
}

export function shareNamed(part: string): Share {
  const [number, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(part)?.slice(1).map(Number) ?? [0, 0];
  if (number >= 1 && number <= count) return { number, count };
  throw new InputError(
    `${quoted(part)} names no share of a corpus.`,
    `Count from 1: ${optionName('part', '3/10')} is the third of ten.`,
  );
}

async function openingChecksum(path: string): Promise<string> {
  const handle = await open(path);
  const { buffer, bytesRead } = await handle.read().finally(() => handle.close());
  return checksum(buffer.subarray(0, bytesRead));
}

/** Deals the files out in turn. Copies of a file go where it goes, so that one count sees them all. */
export async function filesOfShare(files: readonly SourceFile[], { number, count }: Share): Promise<SourceFile[]> {
  const pipe = files.find(({ size }) => size === undefined);
  if (pipe)
    throw new InputError('A pipe cannot be shared out.', `Name files, or leave ${optionName('part')} out.`, {
      file: nameOfSource(pipe.path),
    });
  const ofSize = new Map<number | undefined, number>();
  for (const { size } of files) ofSize.set(size, (ofSize.get(size) ?? 0) + 1);
  const turns = new Map<string, number>();
  const share: SourceFile[] = [];
  for (const file of files) {
    const { path, size } = file;
    const opening = ofSize.get(size) === 1 ? '' : await reading(path, () => openingChecksum(path));
    if (entry(turns, `${size} ${opening}`, () => turns.size) % count === number - 1) share.push(file);
  }
  return share;
}
