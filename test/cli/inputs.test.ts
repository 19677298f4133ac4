import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linkages } from '../../src/cluster/linkages.ts';
import { readClassTable } from '../../src/io/tables/read.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { input } from '../io/files.ts';

/** A verb's uses and the heads of its slots, as `show` finds them in one of the awkward files. */
function shown(verb: string, file: string) {
  const { stdout, stderr, status } = verbarium(['show', verb, '--source', input(file), '--json']);
  expect(status, stderr).toBe(0);
  const [{ uses, slots, frames }] = JSON.parse(stdout).verbs;
  const heads = Object.fromEntries(slots.map(({ slot, heads }) => [slot, heads.map(({ word }) => word).join()]));
  return { uses, stderr, frames: frames.map(({ frame }) => frame).join(), ...heads };
}

test.each([
  ['quirks.conllu', 'load', { uses: 2, object: 'cart,hay', 'pp:with': 'hay', 'pp:onto': 'cart' }],
  ['plus.conllup', 'wipe', { uses: 1, object: 'table' }],
  ['one-bad-sentence.conllu', 'sing', { uses: 2, stderr: expect.stringContaining('conllu:4: Skipped 1 malformed') }],
  ['spacy-labels.conllu', 'load', { object: 'hay', 'pp:onto': 'cart', stderr: expect.stringContaining('not UD') }],
  ['german-frames.conllu', 'anfangen', { uses: 1, frames: 'np', 'pp:Dat.mit': 'arbeit' }],
  ['corpus.vrt', 'load', { uses: 1, object: 'cart' }],
  ['wrapped.txt', 'load', { uses: 1, object: 'cart' }],
  ['wrapped.txt', 'wipe', { uses: 1, object: 'mud' }],
])('%s shows how %s is used', (file, verb, expected) => {
  expect(shown(verb, file)).toMatchObject(expected);
});

test('no typed verb vanishes in silence', async () => {
  const out = scratchFolder();
  const { stderr } = verbarium(['discover', '--verbs', input('verbs-typed.txt'), '-k', '2', '--out', out]);
  expect(stderr).toContain('frobnicate');
  expect(stderr).toMatch(/filled.*"fill"/);
  const { classes, unclassed } = await readClassTable(join(out, 'classes.csv'));
  expect([...classes.values()].flat()).toEqual(expect.arrayContaining(['load', 'spray', 'wipe']));
  expect(unclassed).toContain('frobnicate');
});

test('seeds from German Excel give their names to the classes', () => {
  const out = scratchFolder();
  const seeds = input('seeds-excel.csv');
  verbarium(['discover', '--lang', 'de', '--seeds', seeds, '--verbs', seeds, '--out', out]);
  expect(readFileSync(join(out, 'classes.csv'), 'utf8')).toMatch(/^ärgern,Gefühl,.*^öffnen,„Öffnen“,/ms);
});

test.each(Object.keys(linkages))('ties give exactly three clusters under %s linkage', async (linkage) => {
  const out = join(scratchFolder(), 'classes.csv');
  verbarium(['cluster', input('ties.csv'), '-k', '3', '--linkage', linkage, '--out', out]);
  const classes = [...(await readClassTable(out)).classes.values()];
  expect(classes).toHaveLength(3);
  expect(classes).toContainEqual(['four']);
});

test.each([
  ['ties.csv', ['-k', '0'], 'from 1 to 4'],
  ['ties.csv', ['-k', '5'], 'from 1 to 4'],
  ['zero-row.csv', ['-k', '2', '--measure', 'cosine'], 'two'],
  ['zero-row.csv', ['-k', '2', '--measure', 'skew'], 'two'],
])('%s with %j is refused', (file, flags, message) => {
  const { status, stderr } = verbarium(['cluster', input(file), ...flags, '--out', join(scratchFolder(), 'out.csv')]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
});
