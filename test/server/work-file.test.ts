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

// Random steps in release 0.1, with what it showed after each; and the same work, as format 2 first saved it.
const SHOWN = JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures/work-history-shown.json'), 'utf8'));

test.for(['work-0.1-history', 'work-format-2'])('every step of %s is as it was shown', async (fixture) => {
  const work = scratchFolder();
  cpSync(join(import.meta.dirname, 'fixtures', fixture), work, { recursive: true });
  const tab = await connect([], { work });
  while (tab.work.redo) await tab.edit({ type: 'redo' });
  for (const { label, classes, pinned, rejections, seconds, notes } of SHOWN.toReversed()) {
    // Release 0.1 let a class keep the name of a verb that had left. Other names stay.
    const isTrue = (name) => /\d/.test(name) || name.split(', ').every((verb) => classes[name]?.includes(verb));
    const now = (name) => (isTrue(name) || !classes[name] ? name : tab.entry(classes[name].split(' ')[0]).class);
    const verbs = tab.work.overview.verbs.toSorted((a, b) => a.verb.localeCompare(b.verb));
    const having = (field) => verbs.filter((entry) => entry[field]).map((entry) => [entry.verb, entry[field]]);
    expect(tab.work.undo).toBe(label);
    expect(tab.classes().sort()).toEqual(
      Object.entries(classes)
        .map(([name, own]) => [now(name), own.split(' ')])
        .sort(),
    );
    expect(having('seed').map(([verb]) => verb)).toEqual(pinned);
    expect(tab.work.rejections).toEqual(rejections.map(([verb, name]) => [verb, now(name)]));
    expect(having('second')).toEqual(seconds.map(([verb, name]) => [verb, now(name)]));
    expect(having('note')).toEqual(notes);
    if (!label) break;
    await tab.edit({ type: 'undo' });
    if (label.startsWith('Renamed')) expect(tab.work.moved).toEqual([]);
  }
});

test('a verb that release 0.1 took from outside the list leaves it when rejected', async () => {
  const work = scratchFolder();
  cpSync(join(import.meta.dirname, 'fixtures/work-0.1-history'), work, { recursive: true });
  const tab = await connect([], { work });
  await tab.edit({ type: 'reject', verb: 'thaw', class: tab.entry('thaw').class });
  expect(tab.entry('thaw')).toBeUndefined();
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
