import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rowOf } from '../../src/core/shapes.ts';
import { readMatrix } from '../../src/io/tables/read.ts';
import { scratchFolder, verbarium } from '../helpers.ts';

const sentence = (verb, ...rest) =>
  [['we', 'PRON', 2, 'nsubj'], [verb, 'VERB', 0, 'root'], ...rest]
    .map(([word, upos, head, relation], i) => `${i + 1}\t${word}\t${word}\t${upos}\t_\t_\t${head}\t${relation}\t_\t_\n`)
    .join('');
const WITH_HAY = [
  ['it', 'PRON', 2, 'obj'],
  ['with', 'ADP', 5, 'case'],
  ['hay', 'NOUN', 2, 'obl'],
];

function run(...args) {
  const cwd = scratchFolder();
  const trees = [sentence('load', ...WITH_HAY), sentence('load'), sentence('sing')];
  writeFileSync(join(cwd, 'trees.conllu'), `${trees.join('\n')}\n`);
  writeFileSync(join(cwd, 'verbs.txt'), 'load\nsing\nfrobnicate\n');
  const common = ['trees.conllu', '--lang', 'en', '--verbs', 'verbs.txt', '--out', 'table.csv'];
  return { ...verbarium(['features', ...common, ...args], { cwd }), table: join(cwd, 'table.csv') };
}

test("added features are probabilities over the verb's uses, and a missing verb is named", async () => {
  const { status, stderr, table } = run('--space', 'frames-pp', '--pp-mode', 'add');
  expect(status).toBe(0);
  expect(stderr).toContain('frobnicate');
  const matrix = await readMatrix(table);
  expect(matrix.verbs).toEqual(['load', 'sing']);
  const load = matrix.features.flatMap((name, f) => (rowOf(matrix, 0)[f] ? `${name} ${rowOf(matrix, 0)[f]}` : []));
  expect(load).toEqual(['n 0.5', 'nap 0.5', 'nap:with 0.5']);
});

test.each([
  [['--space', 'frame-pp'], 'Did you mean "frames-pp"?'],
  [['--space', 'stevenson-joanis', '--values', 'freq'], '--values has no effect'],
])('%j is refused, and nothing is written', (args, message) => {
  const { status, stderr, table } = run(...args);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(existsSync(table)).toBe(false);
});
