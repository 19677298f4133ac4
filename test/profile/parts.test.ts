import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CLI, scratchFolder, verbarium } from '../helpers.ts';
import { folderOf } from '../io/files.ts';
import { madeUpSentences, sameBytes } from './corpus.ts';
import { counting, fixture, merging } from './run.ts';

async function inParts(corpus, count, options = {}) {
  const parts = scratchFolder();
  for (let i = 1; i <= count; i++)
    await counting([corpus], { ...options, part: `${i}/${count}`, out: join(parts, `${i}`) });
  return merging([parts]);
}

test('the merged shares are the whole, with a copy and empty shares among them', async () => {
  const [a, b] = [1, 2].map((seed) => madeUpSentences(50, seed).join(''));
  const corpus = folderOf({ a, 'a copy': a, b, 'README.md': 'Read this.' });
  const [merged, whole] = [await inParts(corpus, 4), await counting([corpus])];
  expect(merged.warnings).toEqual([]);
  expect(sameBytes(merged.out, whole.out)).toBe(true);
});

test('a share may be all in another language, if the whole corpus is not', async () => {
  const options = { language: 'en' };
  expect(
    sameBytes((await inParts(fixture('mixed'), 2, options)).out, (await counting([fixture('mixed')], options)).out),
  ).toBe(true);
  await expect(counting([fixture('portuguese.txt')], { ...options, part: '1/2' })).rejects.toThrow(
    'does not look like',
  );
});

test.skipIf(process.platform === 'win32')('the Slurm script gives what count gives, through a link', async () => {
  const folder = scratchFolder();
  const [corpus, parts] = [join(folder, 'link'), join(folder, 'parts')];
  symlinkSync(fixture('slurm-corpus'), corpus);
  writeFileSync(join(folder, 'verbarium'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  const script = resolve(import.meta.dirname, '../../examples/slurm/count.sbatch');
  for (const id of ['0', '1', '2']) {
    const slurm = { SLURM_ARRAY_TASK_ID: id, SLURM_ARRAY_TASK_COUNT: '3', SLURM_CPUS_PER_TASK: '1' };
    const env = { ...process.env, ...slurm, PATH: `${folder}:${process.env.PATH}` };
    expect(spawnSync('bash', [script, corpus, 'en', parts], { env }).status).toBe(0);
  }
  expect(sameBytes((await merging([parts])).out, (await counting([corpus])).out)).toBe(true);
});

test('a second count to one output is told of the first, which ends well', async () => {
  const folder = scratchFolder();
  const out = join(folder, 'p');
  const first = spawn(process.execPath, [CLI, 'count', '-', '--workers', '1', '--out', out]);
  await vi.waitUntil(() => existsSync(join(folder, '.p.lock')), { timeout: 60_000 });
  expect(verbarium(['count', fixture('english.txt'), '--out', out]).stderr).toContain(`(process ${first.pid} on`);
  first.stdin.end(madeUpSentences(50).join(''));
  expect((await once(first, 'exit'))[0]).toBe(0);
  expect(readdirSync(folder)).toEqual(['p']);
});

test.each([
  ['SIGTERM', 'count', 0],
  ['SIGHUP', 'count', 30_000],
  ['SIGTERM', 'discover', 30_000],
  ['SIGHUP', 'discover', 0],
])('%s leaves nothing of %s, after %i sentences', async (signal, command, sentences) => {
  const folder = scratchFolder();
  const args = [CLI, command, '-', '--workers', '1', '--out', join(folder, 'out')];
  const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: folder } });
  await new Promise((resolve) => child.stdin.write(madeUpSentences(sentences).join(''), resolve));
  await vi.waitUntil(() => readdirSync(folder, { recursive: true }).some((name) => /\.lock$/.test(name)), {
    timeout: 60_000,
  });
  child.kill(signal);
  expect((await once(child, 'exit'))[0]).not.toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});
