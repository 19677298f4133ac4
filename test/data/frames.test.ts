import { expect, test } from 'vitest';
import { scoreRoles } from '../../bench/frames/propbank.ts';
import { compareFrames, scoreFrame } from '../../bench/frames/treebank.ts';
import { loadModel } from '../../src/parser/model.ts';
import { shared } from '../helpers.ts';

async function testSplits(options?) {
  const model = await loadModel({ lang: 'en' });
  const verbs = [];
  for (const name of ['ewt', 'gum', 'lines'])
    verbs.push(...(await compareFrames(shared(`data/en/treebanks/en_${name}-ud-test.conllu.xz`), model, options)));
  return verbs;
}

test("most of the treebanks' double objects are found in their raw text, and few others", async () => {
  const verbs = await testSplits();
  const { precision, recall } = scoreFrame(verbs, 'nad');
  expect(precision).toBeGreaterThan(0.75);
  expect(recall).toBeGreaterThan(0.8);
  expect(scoreFrame(verbs).precision).toBeGreaterThan(0.75);
});

test("the rules keep the double objects of the treebanks' own trees", async () => {
  const { precision, recall } = scoreFrame(await testSplits({ trees: true }), 'nad');
  expect(precision).toBeGreaterThan(0.95);
  expect(recall).toBeGreaterThan(0.85);
});

test('subjects and objects are arguments in PropBank', async () => {
  const { slots } = await scoreRoles('dev', await loadModel({ lang: 'en' }));
  for (const slot of ['subject', 'object', 'indirect'])
    expect(slots.of(slot).count('argument') / slots.of(slot).total).toBeGreaterThan(0.88);
});
