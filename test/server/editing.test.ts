import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { connect, village } from './client.ts';

test('pins, names, notes and rejections outlast a new run by another method', async () => {
  const { tab } = await village();
  await tab.edit({ type: 'rename', class: tab.entry('amuse').class, name: 'Feeling' });
  await tab.edit({ type: 'reject', verb: 'startle', class: 'Feeling' });
  await tab.edit({ type: 'start', name: 'Odd', list: 'Melt, walk' });
  await tab.edit({ type: 'second', verb: 'melt', class: 'Feeling' });
  await tab.edit({ type: 'note', verb: 'melt', note: 'hearts too', was: '' });
  await tab.edit({ type: 'run', method: 'stevenson-joanis', k: 5 });
  expect(tab.entry('melt')).toMatchObject({ class: 'Odd', seed: true, second: 'Feeling', note: 'hearts too' });
  expect(tab.entry('walk').class).toBe('Odd');
  expect(tab.entry('amuse')).toMatchObject({ class: 'Feeling', seed: false });
  expect(tab.entry('startle').class).not.toBe('Feeling');
  expect(tab.work.before.label).toBe('5 classes by the method auto');
});

test.for(['stevenson-joanis', 'schulte-im-walde'])(
  'one pin neither stops %s nor leaves it one class',
  async (method) => {
    const { tab } = await village();
    const name = tab.entry('load').class;
    await tab.edit({ type: 'move', verbs: ['load'], to: name });
    await tab.edit({ type: 'run', method });
    expect(tab.entry('load')).toMatchObject({ class: name, seed: true });
    expect(tab.classes().length).toBeGreaterThan(1);
  },
);

test('a class is not called after a verb that has left it', async () => {
  const { tab } = await village();
  const [namesake, stays] = tab.entry('load').class.split(', ');
  await tab.edit({ type: 'move', verbs: [namesake], to: tab.entry('walk').class });
  expect(tab.entry(stays).class.split(', ')).not.toContain(namesake);
});

test('a verb that the corpus lacks is refused with a suggestion, and nothing changes', async () => {
  const { tab } = await village();
  await expect(tab.edit({ type: 'start', name: 'New', list: 'load, wallk' })).rejects.toThrow('did you mean "walk"');
  expect((await tab.ask('work')).revision).toBe(1);
});

test('a tab that is behind is refused, and two notes on one verb are both kept', async () => {
  const { tab } = await village();
  await tab.edit({ type: 'note', verb: 'load', note: 'first', was: '' });
  await expect(tab.edit({ type: 'undo' }, 1)).rejects.toThrow('another tab');
  await tab.edit({ type: 'note', verb: 'load', note: 'second', was: '' });
  expect(tab.entry('load').note).toBe('first\nsecond');
});

test('two explorers on one folder do not overwrite each other', async () => {
  const { tab, work } = await village();
  const other = await connect([], { work });
  await tab.edit({ type: 'note', verb: 'load', note: 'mine', was: '' });
  await expect(other.edit({ type: 'note', verb: 'walk', note: 'theirs', was: '' })).rejects.toThrow('another tab');
  await other.edit({ type: 'note', verb: 'walk', note: 'theirs', was: '' }, 2);
  expect([other.entry('load').note, other.entry('walk').note]).toEqual(['mine', 'theirs']);
});

test('the same command again goes on with the work, and other options make a step that can be undone', async () => {
  const { tab, corpus, work } = await village();
  await tab.edit({ type: 'split', class: tab.entry('load').class });
  const again = await connect([corpus], { work, k: 4 });
  expect(again.work.revision).toBe(tab.work.revision);
  expect(again.work.overview.verbs).toEqual(tab.work.overview.verbs);
  const changed = await connect([corpus], { work, k: 3 });
  expect(changed.classes()).toHaveLength(3);
  await changed.edit({ type: 'undo' });
  expect(changed.classes()).toEqual(tab.classes());
});

test('a gold standard scores the verbs that are not pinned, and moves none', async () => {
  const { tab, gold } = await village();
  await tab.edit({ type: 'move', verbs: ['load'], to: tab.entry('load').class });
  const classes = tab.classes();
  const form = new FormData();
  form.append('file', new File([readFileSync(gold)], 'gold.csv'));
  const { evaluation } = (await tab.post('gold', form)).overview;
  expect(evaluation).toMatchObject({ verbs: 23, seeds: ['load'], scores: { adjustedRand: { value: 1 } } });
  expect(tab.classes()).toEqual(classes);
});
