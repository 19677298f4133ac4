import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test, vi } from 'vitest';
import { merge } from '../../src/api/merge.ts';
import { InputError } from '../../src/core/errors.ts';
import { count } from '../../src/profile/count.ts';
import { openProfile } from '../../src/profile/reader.ts';
import { runFolderOf } from '../../src/uses/run-folder.ts';
import { CLI, scratchFolder } from '../helpers.ts';
import { madeUpSentences, sameBytes, saveCorpus } from './corpus.ts';

const sentences = madeUpSentences(20_000);
const options = { workers: 1, spillRows: 1, language: 'en' };

function setUp(size = sentences.length) {
  const folder = scratchFolder();
  return { folder, corpus: saveCorpus(folder, 'c', sentences.slice(0, size)), out: join(folder, 'p') };
}

async function countWithWarnings(corpus, out) {
  const warnings = [];
  const summary = await count([corpus], { ...options, out, warn: (message) => warnings.push(message) });
  return { ...summary, warnings };
}

async function cancelMidway(corpus, out, more = {}) {
  const controller = new AbortController();
  const onProgress = ({ share }) => share > 0.2 && controller.abort();
  await expect(count([corpus], { ...options, ...more, out, onProgress, signal: controller.signal })).rejects.toThrow(
    /abort/,
  );
}

test('after SIGKILL the earlier profile is whole, and counting again resumes and gives the unbroken result', async () => {
  const { folder, corpus, out } = setUp();
  await count([saveCorpus(folder, 'small', sentences.slice(0, 50))], { out });
  const earlier = readFileSync(out);
  const script = `
    const { count } = await import(${JSON.stringify(new URL('../../src/profile/count.ts', import.meta.url))});
    const onProgress = ({ share }) => share > 0.6 && process.kill(process.pid, 'SIGKILL');
    await count([${JSON.stringify(corpus)}], { ...${JSON.stringify({ ...options, out })}, onProgress });`;
  expect(spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]).status).not.toBe(0);
  expect(readFileSync(out).equals(earlier)).toBe(true);

  // As a power cut might leave one.
  const runs = readdirSync(runFolderOf(out)).filter((name) => name.endsWith('.parquet'));
  truncateSync(join(runFolderOf(out), runs.at(-1)), 100);
  expect((await countWithWarnings(corpus, out)).warnings).toEqual([expect.stringMatching(/^Resuming/)]);
  await count([corpus], { out: join(folder, 'unbroken') });
  expect(sameBytes(out, join(folder, 'unbroken'))).toBe(true);
  expect(readdirSync(folder)).toEqual(['c', 'p', 'small', 'unbroken']);
});

test('a count does not resume over a changed file, even one of the same size and date', async () => {
  const { corpus, out } = setUp();
  utimesSync(corpus, 1e9, 1e9);
  await cancelMidway(corpus, out);
  writeFileSync(corpus, sentences.join('').replaceAll('vab', 'wab'));
  utimesSync(corpus, 1e9, 1e9);
  expect((await countWithWarnings(corpus, out)).warnings).toEqual([expect.stringMatching(/starts afresh/)]);
  expect(openProfile(out).lexicon.filter(({ verb }) => verb.startsWith('vab'))).toEqual([]);
});

test.each([{ language: 'fr' }, { sentences: false }])('a count does not resume one with %o', async (other) => {
  const { corpus, out } = setUp();
  await cancelMidway(corpus, out, other);
  expect((await countWithWarnings(corpus, out)).warnings).toEqual([expect.stringMatching(/starts afresh/)]);
});

test('Ctrl-C on a count from a pipe leaves nothing behind', async () => {
  const folder = scratchFolder();
  const out = join(folder, 'p');
  const child = spawn(process.execPath, [CLI, 'count', '-', '--out', out]);
  await new Promise((resolve) => child.stdin.write(sentences.join(''), resolve));
  await vi.waitUntil(() => existsSync(runFolderOf(out)), { timeout: 60_000 });
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(readdirSync(folder)).toEqual([]);
});

test('a worker that dies ends the count with a plain message', () => {
  const { folder, corpus, out } = setUp();
  const hook = join(scratchFolder(), 'die.cjs');
  writeFileSync(hook, `require('worker_threads').parentPort?.once('message', () => process.exit(7));`);
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'count', corpus, '--out', out], {
    env,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/A worker stopped .*exit code 7.*again\.\n$/);
  expect(readdirSync(folder)).toEqual(['c']);
});

test('the output never replaces an input or a file that is not a profile', async () => {
  const { folder, corpus, out } = setUp(50);
  await expect(count([corpus], { out: corpus })).rejects.toThrow(/overwrite this input/);
  await expect(count([folder], { out: corpus })).rejects.toThrow(/overwrite this file/);
  await expect(count([corpus], { out: join(corpus, 'p') })).rejects.toThrow(/not a folder/);
  await count([corpus], { out });
  await expect(merge([out], { out })).rejects.toThrow(/overwrite this input/);
  await expect(merge([corpus], { out })).rejects.toThrow(/not a profile/);
});

test('a profile that is cut off or has one bit altered is refused', async () => {
  const { corpus, out } = setUp(2);
  await count([corpus], { out });
  const bytes = readFileSync(out);
  for (let at = 0; at < bytes.length; at += 3) {
    writeFileSync(out, at % 16 ? bytes.with(at, bytes[at] ^ (1 << (at % 8))) : bytes.subarray(0, at));
    expect(() => openProfile(out), `byte ${at}`).toThrow(InputError);
  }
});

test('a later format and a Parquet file of another kind are each named for what they are', () => {
  const path = join(scratchFolder(), 'p');
  const save = (kvMetadata) =>
    writeFileSync(
      path,
      new Uint8Array(parquetWriteBuffer({ columnData: [{ name: 'verb', data: ['load'] }], kvMetadata })),
    );
  save([{ key: 'verbarium.format', value: '3' }]);
  expect(() => openProfile(path)).toThrow(/format 3, from a later release/);
  save(undefined);
  expect(() => openProfile(path)).toThrow(/not a Verbarium profile/);
});
