import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { explore } from '../../src/server/explore.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { connect } from './client.ts';
import { writeCorpus } from './corpus.ts';

async function statusOf(address, path, headers = {}, method = 'GET') {
  const [response] = await once(request(address, { path, headers, method }).end(), 'response');
  return response.resume().statusCode;
}

test('only the explorer’s own page is answered', async () => {
  const { address } = await connect([], { work: scratchFolder() });
  const { host, port, hostname } = new URL(address);
  expect(hostname).toBe('127.0.0.1');
  expect(await statusOf(address, '/api/status', { origin: `http://${host}` })).toBe(200);
  expect(await statusOf(address, '/', { host: `localhost:${port}`, 'sec-fetch-site': 'cross-site' })).toBe(200);
  expect(await statusOf(address, '/', { host: `elsewhere.example:${port}` })).toBe(403);
  expect(await statusOf(address, '/api/status', { 'sec-fetch-site': 'same-site' })).toBe(403);
  for (const origin of ['http://elsewhere.example', 'http://127.0.0.1:1', 'null'])
    expect(await statusOf(address, '/api/cancel', { origin }, 'POST')).toBe(403);
  expect(await statusOf(address, '/../package.json')).toBe(404);
});

test('a busy port gives way to a free one', async () => {
  const first = await connect([], { work: scratchFolder() });
  const second = await connect([], { work: scratchFolder(), port: Number(new URL(first.address).port) });
  expect(second.address).not.toBe(first.address);
});

test('dropped files stay in the work folder, and never replace each other', async () => {
  const folder = scratchFolder();
  const tab = await connect([], { work: join(folder, 'work') });
  const drop = (name) => tab.ask(`upload?${new URLSearchParams({ name })}`, { method: 'PUT', body: 'text' });
  for (const name of ['../../out.txt', '..\\out.txt', '..', '']) await expect(drop(name)).rejects.toThrow(/^400/);
  await drop('Märchen 1.txt');
  await drop('Märchen 1.txt');
  expect(readdirSync(folder, { recursive: true }).sort().at(-1)).toBe(join('work', 'dropped-files', 'Märchen 1.txt'));
  expect(readdirSync(folder)).toEqual(['work']);
});

test('a request that is no edit gets a plain refusal', async () => {
  const tab = await connect([], { work: scratchFolder() });
  for (const body of ['', '{', '{"type":"move"}', '{"type":"run","method":"nonesuch"}', '{"type":"split","class":"x"}'])
    await expect(tab.post('edit', body), body).rejects.toThrow(/^400/);
});

test('a count can be cancelled, and then started again', async () => {
  const folder = scratchFolder();
  const body = readFileSync(writeCorpus(folder).corpus);
  const tab = await connect([], { work: join(folder, 'work') });
  await tab.ask('upload?name=village.conllu', { method: 'PUT', body });
  const run = { type: 'run', method: 'auto', k: 4, corpus: { from: 'uploads' } };
  // Its workers get no task, so the count cannot end before it is cancelled.
  const held = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => {});
  onTestFinished(() => held.mockRestore());
  const cancelled = expect(tab.edit(run)).rejects.toThrow('cancelled');
  await vi.waitUntil(() => held.mock.calls.length > 0, { timeout: 60_000 });
  expect((await tab.ask('status')).task.cancellable).toBe(true);
  await tab.ask('cancel', { method: 'POST' });
  await cancelled;
  held.mockRestore();
  const { revision, task } = await tab.ask('status');
  expect([revision, task]).toEqual([0, undefined]);
  expect((await tab.edit(run)).overview.verbs).toHaveLength(24);
});

test('a work folder inside the corpus is refused', async () => {
  const folder = scratchFolder();
  writeCorpus(folder);
  await expect(explore([folder], { work: join(folder, 'work') })).rejects.toThrow('lies in this corpus');
});

test('the command refuses a missing source, a mistyped method and a damaged work file, and serves nothing', () => {
  const work = scratchFolder();
  const refusal = (...args) => {
    const { status, stdout, stderr } = verbarium(['explore', '--work', work, '--port', '0', ...args]);
    expect([status, stdout]).toEqual([2, '']);
    return stderr;
  };
  expect(refusal('no-such-corpus')).toContain('no such file');
  expect(refusal('--method', 'autoo')).toContain('Did you mean "auto"?');
  writeFileSync(join(work, 'work.json'), '{"format":"verbarium work","vers');
  expect(refusal()).toContain('cut off or altered');
});

test('a dropped file that is no corpus is refused under its own name', async () => {
  const tab = await connect([], { work: scratchFolder() });
  await tab.ask('upload?name=paper.pdf', { method: 'PUT', body: '%PDF-1.7\n' });
  await expect(tab.edit({ type: 'run', method: 'auto', corpus: { from: 'uploads' } })).rejects.toThrow(
    /^400 paper\.pdf: /,
  );
});
