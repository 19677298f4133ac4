import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { index } from '../../src/index.ts';
import { scratchFolder } from '../helpers.ts';
import { connect } from './client.ts';
import { writeCorpus } from './corpus.ts';

const RUN = { type: 'run', method: 'auto', k: 4, corpus: { from: 'uploads' } };
const BINARY = new Uint8Array(2000).map((_, i) => i % 7);
const corpus = () => readFileSync(writeCorpus(scratchFolder()).corpus);
const listed = async (tab) => (await tab.ask('status')).uploads;

test('a file is kept once, another of its name is numbered, and a folder is one entry', async () => {
  const tab = await connect([], { work: scratchFolder() });
  const names = [];
  for (const text of ['She ran home.', 'She ran home.', 'He ate it.']) names.push((await tab.drop('a.txt', text)).name);
  expect(names).toEqual(['a.txt', 'a.txt', 'a (2).txt']);
  for (const name of ['tales/a.txt', 'tales/old/a.txt']) await tab.drop(name, 'They sang a song.');
  expect((await listed(tab)).at(-1)).toEqual({ name: 'tales', files: 2, bytes: 34 });
  await tab.ask('upload?name=tales', { method: 'DELETE' });
  expect(await listed(tab)).toHaveLength(2);
});

test('a list of verbs is read as one, and is no part of the corpus', async () => {
  const tab = await connect([], { work: scratchFolder() });
  const verbs = ['load', 'spray', 'fill', 'pour', 'walk', 'run'];
  expect(await tab.drop('verbs.txt', verbs.join('\r\n'))).toEqual({ verbs });
  expect(await tab.drop('seeds.csv', `Verb;Class\n${verbs.map((verb) => `${verb};A\n`).join('')}`)).toEqual({ verbs });
  expect(await listed(tab)).toEqual([]);
});

test('all the wrong files are named at once, with no path or flag', async () => {
  const tab = await connect([], { work: scratchFolder() });
  for (const name of ['a.bin', 'b.bin']) await tab.drop(name, BINARY);
  expect((await listed(tab)).map(({ problem }) => problem.slice(0, 7))).toEqual(['a.bin: ', 'b.bin: ']);
  await expect(tab.edit(RUN)).rejects.toThrow(/^400 a\.bin: [^/]*\nb\.bin: [^/]*$/);
});

test('the warnings of a count stay with the corpus, even if the run after it failed', async () => {
  const work = scratchFolder();
  const tab = await connect([], { work });
  await tab.drop('all.zip', zipSync({ 'village.conllu': corpus(), 'broken.bin': BINARY }));
  await expect(tab.edit({ ...RUN, k: 400 })).rejects.toThrow(/^400/);
  const { warnings } = await tab.edit(RUN);
  expect(warnings).toEqual([expect.stringContaining(' all.zip/broken.bin')]);
  await tab.edit({ type: 'note', verb: 'load', note: 'later', was: '' });
  expect((await connect([], { work })).work.corpus).toMatchObject({ dropped: true, warnings });
});

test('a dropped table is read by the column that was named, also after a restart', async () => {
  const work = scratchFolder();
  const tab = await connect([], { work, textColumn: 'said' });
  await tab.drop('talk.csv', 'who,said\nAnn,She loaded the cart with hay.\nBob,They sold the old barn.\n');
  const run = { ...RUN, k: 1, list: 'load\nsell' };
  expect((await tab.edit(run)).overview.verbs).toHaveLength(2);
  expect((await (await connect([], { work })).edit(run)).overview.verbs).toHaveLength(2);
});

test('an index is explored whole or in part, and another part is counted afresh', async () => {
  const folder = scratchFolder();
  const [text, out, work] = ['two.conllu', 'index', 'work'].map((name) => join(folder, name));
  writeFileSync(
    text,
    corpus().toString().replace('\n\n# text = The story', '\n\n# newdoc id = rest\n# text = The story'),
  );
  await index([text], { out, workers: 1 });
  const verbs = async (where?) => (await connect([out], { work, where })).work.overview.verbs.length;
  expect([await verbs(), await verbs(['document=rest']), await verbs()]).toEqual([24, 6, 24]);
});

test('Word, PDF, HTML and subtitles are counted when they are dropped, and a scan is marked', async () => {
  const tab = await connect([], { work: scratchFolder() });
  for (const name of ['harvest.docx', 'columns.pdf', 'subs.srt', 'scan.pdf'])
    await tab.drop(name, readFileSync(join(import.meta.dirname, '../corpus/fixtures', name)));
  await tab.drop('page.html', '<!doctype html><html><body><p>She sprayed the wall with paint.</p></body></html>');
  expect((await listed(tab)).flatMap(({ problem }) => problem ?? [])).toEqual([
    expect.stringMatching(/^scan.pdf: .*scan/),
  ]);
  await tab.ask('upload?name=scan.pdf', { method: 'DELETE' });
  const { overview, warnings } = await tab.edit({ ...RUN, k: 1, list: 'load\nspray' });
  expect([overview.verbs.length, overview.run.profile.sources.length, warnings]).toEqual([
    2,
    4,
    [expect.stringContaining('harvest.docx (repeats columns.pdf)')],
  ]);
});
