import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { WorkFile } from '../../src/server/work-file.ts';
import { scratchFolder } from '../helpers.ts';
import { connect } from './client.ts';

// Saved by release 0.1. Every later release must open it: never make it anew.
const RELEASED = join(import.meta.dirname, 'fixtures/work-0.1');
const saved = readFileSync(join(RELEASED, 'work.json'), 'utf8');

function load(text) {
  const file = new WorkFile(scratchFolder());
  writeFileSync(file.path, text);
  return file.load();
}

test('the work of release 0.1 opens with its corrections and its history', async () => {
  const work = scratchFolder();
  cpSync(RELEASED, work, { recursive: true });
  const tab = await connect([], { work });
  expect(tab.entry('melt')).toMatchObject({ class: 'Änderung', seed: true, second: 'Feeling', note: 'hearts, too' });
  expect(tab.work.rejections).toEqual([['crawl', 'Motion']]);
  expect(tab.work.overview.missing).toEqual([{ verb: 'frobnicate' }]);
  const [{ examples }] = await tab.ask('pages', { method: 'POST', body: '{"verbs":["melt"],"most":1}' });
  const marked = examples[0].marks.map(({ slot, start, end }) => `${slot} ${examples[0].text.slice(start, end)}`);
  expect(marked).toEqual(expect.arrayContaining(['verb melts', expect.stringMatching(/^subject \w+$/)]));
  await tab.edit({ type: 'redo' });
  expect(tab.entry('cram').class).toBe('Motion');
  for (let steps = 0; steps < 2; steps++) await tab.edit({ type: 'undo' });
  expect(tab.entry('melt').note).toBeUndefined();
});

test('a file that is cut off or altered anywhere is refused', async () => {
  const place = fc.nat(saved.trimEnd().length - 1);
  await fc.assert(
    fc.asyncProperty(place, fc.boolean(), async (at, cut) => {
      const text = saved.slice(0, at) + (cut ? '' : `${saved[at] === '7' ? '8' : '7'}${saved.slice(at + 1)}`);
      await expect(load(text)).rejects.toThrow(InputError);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a later format and a stranger’s file each get their own message', async () => {
  await expect(load(saved.replace('"version":1', '"version":3'))).rejects.toThrow('Update Verbarium');
  await expect(load('{"todo":[]}')).rejects.toThrow('not a work file');
});
