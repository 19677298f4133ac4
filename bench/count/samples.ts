import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, openSync, renameSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { unpack } from '../../src/io/packed/unpack.ts';
import { CLI, cached, data } from '../shared.ts';

/** Three genres in each language. */
const SHARDS = {
  en: ['fiction-01', 'wikipedia-01', 'magazine-01'],
  de: ['novels-01', 'wikipedia-01', 'bundestag-01'],
};
export type Language = keyof typeof SHARDS;

async function madeOnce(name: string, make: (draft: string) => Promise<void>): Promise<string> {
  const path = cached(name);
  if (existsSync(path)) return path;
  await make(`${path}.draft`);
  renameSync(`${path}.draft`, path);
  return path;
}

async function* unpacked(language: Language): AsyncIterable<Uint8Array> {
  for (const shard of SHARDS[language]) {
    const source = { path: data(`${language}/corpus/${shard}.txt.xz`), modified: 0, found: false };
    for await (const { content } of unpack(source)) yield* content;
  }
}

/** About ten million words of plain text. */
export const textSample = (language: Language): Promise<string> =>
  madeOnce(`count-${language}.txt`, (draft) => writeFile(draft, unpacked(language)));

/** The English sample as our parser writes it. */
export const conlluSample = (): Promise<string> =>
  madeOnce('count-en.conllu', async (draft) => {
    const output = openSync(draft, 'w');
    execFileSync(process.execPath, [CLI, 'parse', await textSample('en')], { stdio: ['ignore', output, 'inherit'] });
    closeSync(output);
  });
