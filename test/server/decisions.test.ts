import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tableFile } from '../../src/report/exports/formats.ts';
import { scratchFolder } from '../helpers.ts';
import { connect, village } from './client.ts';
import { GOLD } from './corpus.ts';

const VERBS = GOLD.flatMap(([, verbs]) => verbs);

/** The export, edited row by row and saved as a spreadsheet would. */
function edited(tab, changes, delimiter = ',') {
  const { data } = Papa.parse(tableFile(tab.work.overview).content, { header: true, skipEmptyLines: true });
  const rows = data.map((row) => ({ ...row, ...(changes[row.verb] ?? changes.all) }));
  return `\ufeff${Papa.unparse(rows, { delimiter })}`;
}

test('a verb in the name of its class can be rejected, and the notice gives the new name', async () => {
  const { tab } = await village();
  const name = tab.entry('amuse').class;
  const [verb, stays] = name.split(', ');
  const { moved, renamed, rejections } = await tab.edit({ type: 'reject', verb, class: name });
  const now = tab.entry(stays).class;
  expect(moved).toMatchObject([{ verb, from: name }]);
  expect(renamed).toContainEqual({ from: name, to: now });
  expect(rejections).toEqual([[verb, now]]);
});

test('undoing a new class reports all its verbs, although their old class had changed its name', async () => {
  const { tab } = await village();
  const name = tab.entry('amuse').class;
  await tab.edit({ type: 'start', name: 'New', list: name });
  const members = tab.work.overview.classes.find((each) => each.name === 'New').verbs;
  const { moved } = await tab.edit({ type: 'undo' });
  expect(moved.map(({ verb }) => verb).sort()).toEqual(members.toSorted());
});

test('a new class cannot take a name that is in use', async () => {
  const { tab } = await village();
  await tab.edit({ type: 'start', name: 'Odd', list: 'melt' });
  await expect(tab.edit({ type: 'start', name: 'odd', list: 'walk' })).rejects.toThrow('called "Odd" already');
});

test('a merge says which rejection it overrides', async () => {
  const { tab } = await village();
  await tab.edit({ type: 'reject', verb: 'startle', class: tab.entry('startle').class });
  const merge = { type: 'merge', class: tab.entry('startle').class, into: tab.entry('amuse').class };
  expect((await tab.edit(merge)).warnings).toEqual([`No longer kept out of "${merge.into}": startle.`]);
});

test('a verb that was accepted from outside the list leaves it when rejected, also after a run', async () => {
  const { tab } = await village({ verbs: VERBS.filter((verb) => verb !== 'cram') });
  await tab.edit({ type: 'move', verbs: ['cram'], to: tab.entry('load').class });
  await tab.edit({ type: 'run', method: 'auto', k: 4 });
  const from = tab.entry('cram').class;
  expect((await tab.edit({ type: 'reject', verb: 'cram', class: from })).moved).toEqual([{ verb: 'cram', from }]);
  expect(tab.entry('cram')).toBeUndefined();
});

test('a note that is sent again is saved once, and a long one whole', async () => {
  const { tab } = await village();
  const note = 'long '.repeat(4000);
  for (const text of [note, note, `${note}more`]) await tab.edit({ type: 'note', verb: 'load', note: text, was: '' });
  expect([tab.entry('load').note, tab.work.revision]).toEqual([`${note}more`, 3]);
});

test.for([',', ';', '\t'])('every edit to an export holds, with %j between its cells', async (delimiter) => {
  const { tab } = await village({ verbs: [...VERBS, 'frobnicate'] });
  await tab.edit({ type: 'start', name: 'Odd', list: 'melt, walk, load' });
  await tab.edit({ type: 'note', verb: 'boil', note: 'old', was: '' });
  await tab.edit({ type: 'note', verb: 'cool', note: '=kept,\n"as it is"', was: '' });
  await tab.edit({ type: 'second', verb: 'pile', class: tab.entry('amuse').class });
  const changes = {
    walk: { class: '' },
    amuse: { note: 'Märchen; 1, 2', second: 'odd.' },
    boil: { note: '' },
    pile: { second: '' },
    annoy: { second: 'Speech' },
  };
  const { done, warnings } = await tab.give('seeds', edited(tab, changes, delimiter));
  expect(done).toMatch(/^Pinned 23 verbs in \d classes, unpinned 1 verb, changed 3 second classes, changed 2 notes$/);
  expect(warnings).toEqual([expect.stringContaining('no note on boil')]);
  expect(tab.entry('walk').seed).toBe(false);
  expect(tab.entry('amuse')).toMatchObject({ note: 'Märchen; 1, 2', second: 'Odd' });
  expect(tab.entry('annoy').second).toBe('Speech');
  expect([tab.entry('boil').note, tab.entry('pile').second]).toEqual([undefined, undefined]);
  expect(tab.entry('cool').note).toBe('=kept,\n"as it is"');
  await tab.give('seeds', edited(tab, { all: { class: '' } }));
  expect(tab.work.overview.verbs.filter(({ seed }) => seed)).toEqual([]);
});

test('a class that is renamed in an export keeps its rejections, and our own names stay true', async () => {
  const { tab } = await village();
  await tab.edit({ type: 'reject', verb: 'walk', class: tab.entry('amuse').class });
  await tab.edit({ type: 'second', verb: 'melt', class: tab.entry('amuse').class });
  const [leaves, stays] = tab.entry('load').class.split(', ');
  const changes = Object.fromEntries([...GOLD[3][1], leaves].map((verb) => [verb, { class: 'Feeling' }]));
  const { rejections, moved } = await tab.give('seeds', edited(tab, changes));
  expect(rejections).toEqual([['walk', 'Feeling']]);
  expect(tab.entry('melt').second).toBe('Feeling');
  expect(moved.map(({ verb }) => verb)).toEqual([leaves]);
  expect(tab.entry(stays).class.split(', ')).not.toContain(leaves);
});

test('an export that is given at the start brings its notes, also when only they have changed', async () => {
  const { tab, corpus } = await village();
  const [seeds, work] = [join(scratchFolder(), 'classes.csv'), scratchFolder()];
  for (const note of ['first', 'second']) {
    writeFileSync(seeds, edited(tab, { melt: { note } }));
    expect((await connect([corpus], { work, seeds })).entry('melt').note).toBe(note);
  }
});

test('seeds that the corpus lacks are not counted as pinned, and a verb’s first row gives its first class', async () => {
  const { tab } = await village();
  await expect(tab.give('seeds', 'verb,class\nfoo,A\nbar,A\nbaz,B\nqux,B\n')).rejects.toThrow('none of these verbs');
  const { done } = await tab.give('seeds', 'verb,class\nload,A\nmelt,B\nmelt,A\nfoo,C\n');
  expect(done).toBe('Pinned 2 verbs in 2 classes, changed 1 second class');
  expect(tab.entry('melt')).toMatchObject({ class: 'B', second: 'A' });
});

test('the runs are compared by corpus and score, and only the last step is one that Undo takes back', async () => {
  const { tab } = await village({ gold: new Map(GOLD) });
  const { run, before } = await tab.edit({ type: 'run', method: 'auto', k: 2 });
  expect(before).toMatchObject({ score: 1, corpus: expect.stringContaining('village.conllu'), justNow: true });
  expect(run.score).toBeLessThan(0.7);
  expect((await tab.edit({ type: 'note', verb: 'load', note: 'x', was: '' })).before.justNow).toBe(false);
  expect((await tab.edit({ type: 'undo' })).before.justNow).toBe(true);
});
