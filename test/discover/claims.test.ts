import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { show } from '../../src/api/show.ts';
import { methodParagraph } from '../../src/report/method-text.ts';
import { openStudy } from '../../src/study/open.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { planted } from './planted.ts';

function discovered(...args: string[]) {
  const out = scratchFolder();
  const { stdout, stderr, status } = verbarium(['discover', ...args, '--out', out]);
  expect(status, stderr).toBe(0);
  const html = readFileSync(join(out, 'report.html'), 'utf8');
  const block = (id) =>
    JSON.parse(gunzipSync(Buffer.from(html.split(`gzip" id="${id}">`)[1].split('<')[0], 'base64')).toString());
  return { stdout, block, result: JSON.parse(readFileSync(join(out, 'result.json'), 'utf8')) };
}

test('a corpus of a few hundred words is said to be too small, and gets no stability or clarity', () => {
  const { stdout, result, block } = discovered('examples/kitchen.txt');
  for (const text of [
    stdout,
    JSON.stringify(result),
    JSON.stringify(block('overview')),
    methodParagraph(block('overview')),
  ]) {
    expect(text.replace(/\s+/g, ' ')).toContain('corpus is too small');
    expect(text).not.toMatch(/stability|\bclear\b/);
  }
});

test('stability is given where reruns can differ, and not where each has every verb', async () => {
  const stabilities = async (sizes) =>
    (await openStudy(planted(sizes).reader)).classify({ k: 2 }).classes.map(({ stability }) => stability);
  expect(await stabilities([8, 8])).toEqual([1, 1]);
  expect(await stabilities([2, 2])).toEqual([undefined, undefined]);
});

test('the order of a list changes no class, stability or confidence', async () => {
  const { reader, gold } = planted([9, 9, 9]);
  const verbs = [...gold.values()].flat();
  const [first, second] = await Promise.all(
    [verbs, verbs.toReversed()].map(async (listed) => (await openStudy(reader, { verbs: listed })).classify({ k: 5 })),
  );
  expect(second.classes).toEqual(first.classes);
  expect(second.verbs).toEqual(first.verbs);
});

test("a report has a verb's whole lists, so that Compare finds every count", () => {
  const { block } = discovered('--verbs', 'gold/merlo-stevenson2001.tsv', '-k', '3');
  const [{ sketch }] = block('pages-0').pages.toSorted((a, b) => b.sketch.uses - a.sketch.uses);
  const [shown] = JSON.parse(verbarium(['show', sketch.verb, '--json']).stdout).verbs;
  expect(shown.markers.length).toBeGreaterThan(16);
  for (const list of ['frames', 'prepositions', 'markers']) expect(sketch[list]).toEqual(shown[list]);
});

test("the library's show takes a frame and a length, and cuts neither of two verbs' lists shorter than the other's", async () => {
  const [charge] = (await show(['charge'], { frame: 'nap:with', top: 2 })).verbs;
  expect(charge.tables.frames).toMatchObject([{ name: 'nap', pps: [{ name: 'with' }], slots: [{ slot: 'pp:with' }] }]);
  expect(charge.prepositions).toHaveLength(2);
  const { verbs } = await show(['give', 'rely'], { top: 1 });
  for (const { prepositions } of verbs) expect(prepositions.map(({ slot }) => slot).sort()).toEqual(['pp:on', 'pp:to']);
});
