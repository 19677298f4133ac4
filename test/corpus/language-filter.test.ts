import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LanguageFilter } from '../../src/corpus/screening/language-filter.ts';
import { ModelJudge } from '../../src/language/guard.ts';
import { loadModel } from '../../src/parser/model.ts';

/** Screens a treebank in batches, with a judge to whom `x` is foreign. */
function screened(texts: string[], opensDocument = (i: number) => i === 0) {
  let judged = 0;
  const foreignness = (text: string) => {
    judged++;
    return { x: 25, title: 0 }[text] ?? -10;
  };
  const judge = { name: 'English', foreignness, damage: () => 0, damagedWord: () => undefined };
  const filter = new LanguageFilter({ judge, leastShare: 0, remedy: '' });
  const part = { kind: 'trees', file: 'a.conllu' };
  const passages = texts.map((text, i) => ({ part, text, opensDocument: opensDocument(i) }));
  const kept = [];
  for (let i = 0; i < texts.length; i += 400) kept.push(...filter.keep(passages.slice(i, i + 400)));
  return { kept: kept.map(({ text }) => text).join(''), judged };
}

const withForeign = (start: number, length: number) =>
  Array(4000)
    .fill('a')
    .fill('x', start, start + length);

test('a sound treebank is judged by a sample', () => {
  const { kept, judged } = screened(withForeign(0, 0));
  expect(kept).toHaveLength(4000);
  expect(judged).toBeLessThan(1000);
});

test('a foreign document is found anywhere, however short', () => {
  fc.assert(
    fc.property(fc.nat(3990), fc.integer({ min: 1, max: 9 }), (start, length) => {
      const { kept } = screened(withForeign(start, length), (i) => [0, start, start + length].includes(i));
      expect(kept).toBe('a'.repeat(4000 - length));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('so are thirteen foreign sentences within a document', () => {
  fc.assert(
    fc.property(fc.nat(3900), (start) => {
      expect(screened(withForeign(start, 13)).kept.length).toBeLessThan(4000);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('question marks for umlauts are damage, and other question marks are not', async () => {
  const judge = new ModelJudge(await loadModel({ lang: 'de' }));
  const damaged = 'Der Bauer f?hrte das Pferd. Sie k?nnen es h?ren.';
  expect(judge.damage(damaged)).toBeGreaterThan(8);
  expect(judge.damagedWord(damaged)).toBe('f?hrte');
  expect(judge.damage('Wer kommt?Er? Das steht unter index.php?title=Heu.')).toBeLessThan(0);
});

test('a title that says nothing goes with the foreign text below it', () => {
  expect(screened(['title', 'x', 'x', 'a'], () => true).kept).toBe('a');
});
