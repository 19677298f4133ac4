import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sharedNamer } from '../../src/io/sources.ts';
import { openProfile } from '../../src/profile/reader.ts';
import { conllu } from '../corpus/reading.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { fileOf } from '../io/files.ts';
import { parquetRows, sameBytes, saveEmptyProfile } from './corpus.ts';
import { counting, fixture, merging } from './run.ts';

const INTERVIEW = fixture('interview.txt');
const PRIVATE = /patient@|555-?0142|\b0142|interview\.txt|fixtures/i;

const totalsOf = (rows) => {
  const totals = {};
  for (const { verb, kind, frame, slot, tag, count } of rows) {
    const key = [verb, kind, frame, slot, tag].join();
    totals[key] = (totals[key] ?? 0) + count;
  }
  return totals;
};

test('without sentences, names, addresses and numbers are counted under their word class alone', async () => {
  const [full, bare] = [await counting([INTERVIEW]), await counting([INTERVIEW], { sentences: false })];
  const [before, after] = [await parquetRows(full.out), await parquetRows(bare.out)];
  const words = (rows) => rows.map(({ word }) => word).join(' ');
  expect(words(before)).toMatch(PRIVATE);
  expect(words(after)).not.toMatch(/example|mrs|[@\d]/);
  expect(words(after)).toContain('nurse');
  expect(totalsOf(after)).toEqual(totalsOf(before));
  expect(readFileSync(bare.out, 'latin1')).not.toMatch(PRIVATE);
  expect(sameBytes((await merging([full.out], { sentences: false })).out, bare.out)).toBe(true);
});

test('a name that the parser took for a noun is withheld too', async () => {
  const trees = conllu('1 Nurses nurse NOUN 2 nsubj\n2 treated treat VERB 0 root\n3 Baker baker NOUN 2 obj\n\n');
  const rows = await parquetRows((await counting([fileOf(trees)], { language: 'en', sentences: false })).out);
  expect(rows.filter(({ slot }) => slot === 'object')).toMatchObject([{ tag: 'name', word: '', count: 1 }]);
  expect(rows.map(({ word }) => word)).not.toContain('baker');
});

function discovered(args) {
  const out = scratchFolder();
  const { status, stderr } = verbarium(['discover', ...args, '-k', '2', '--workers', '1', '--out', out]);
  expect(status, stderr).toBe(0);
  const files = readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8'));
  const text = files.join('\n').replace(/<(script type="module"|style)>.*?<\/(script|style)>/gs, '');
  // The report packs its data.
  const unpack = (packed) => gunzipSync(Buffer.from(packed, 'base64')).toString();
  return { out, shared: text.replace(/H4sI[\w+/=]+/g, unpack) };
}

test('an address that the parser took for a noun is withheld too', async () => {
  const trees = conllu('1 Nurses nurse NOUN 2 nsubj\n2 emailed email VERB 0 root\n3 a1@b.org a1@b.org NOUN 2 obj');
  const rows = await parquetRows((await counting([fileOf(trees)], { language: 'en', sentences: false })).out);
  expect(rows.filter(({ slot }) => slot === 'object')).toMatchObject([{ tag: 'noun', word: '', count: 1 }]);
});

test('discover withholds them too, from a text and from a profile that has them', async () => {
  for (const source of [INTERVIEW, (await counting([INTERVIEW])).out]) {
    const { shared } = discovered([source, '--no-sentences']);
    expect(shared).toContain('nurse');
    expect(shared).not.toMatch(PRIVATE);
    expect(shared).not.toMatch(/\bexample\b/i);
  }
});

test('no output holds an absolute path', async () => {
  const verbs = fileOf('treat\nemail\nphone\n');
  const { out, shared } = discovered([INTERVIEW, '--verbs', verbs]);
  expect(shared).toContain('interview.txt');
  for (const folder of [dirname(INTERVIEW), dirname(verbs), out]) expect(shared).not.toContain(folder);
  const reader = openProfile((await counting([INTERVIEW])).out);
  expect(reader.info.sources).toEqual(['interview.txt']);
  expect((await reader.examples(['treat']))[0].file).toBe('interview.txt');
});

test('a merge does not pass on the paths that an earlier release recorded', async () => {
  const { info } = openProfile(fixture('format-1.parquet'));
  const old = join(scratchFolder(), 'old');
  await saveEmptyProfile(old, { ...info, sources: ['/home/ann/talks', 'C:\\Users\\Ann\\notes.txt'] });
  expect((await merging([old, fixture('format-1.parquet')])).sources.slice(0, 2)).toEqual(['talks', 'notes.txt']);
});

test('files keep their places within a source, and sources of one name stay apart', () => {
  const nameOf = sharedNamer(['/home/ann/talks/', '/home/ann/a/text', '/home/ann/b/text', 'here']);
  expect(['/home/ann/talks/1/x.txt', '/home/ann/b/text', 'here/y'].map(nameOf)).toEqual([
    'talks/1/x.txt',
    'b/text',
    'here/y',
  ]);
});
