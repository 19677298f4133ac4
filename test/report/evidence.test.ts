import fc from 'fast-check';
import { expect, test } from 'vitest';
import { traitOf } from '../../src/classes/explain/traits.ts';
import { packPages, unpackPage } from '../../src/report/blocks.ts';
import { shows, slotTrait } from '../../src/report/evidence.ts';
import { sampleForReport } from '../../src/report/verb-page.ts';

const example = (frame, heads, text = 'x'.repeat(80)) => ({
  frame,
  text,
  marks: Object.entries(heads).map(([slot, word]) => ({ slot, word, tag: word === 'she' ? 'personal' : 'noun' })),
});
const loading = example('nap:onto+with', { subject: 'she', object: 'hay', 'pp:onto': 'cart', 'pp:with': 'fork' });

test.for([
  ['frame\tnap\t\t', true],
  ['frame\tna\t\t', false],
  ['frame\tnap:with\t\t', true],
  ['frame\tnap:into\t\t', false],
  ['preposition\t\tpp:onto\t', true],
  ['head\t\tobject\thay', true],
  ['head\t\tobject\tcart', false],
  ['head\t\tsubject\t', true],
  ['head\t\tobject\t', false],
  ['alternation\t\tintransitive~object\thay', true],
])('“She loads hay onto the cart with a fork” shows the trait %j: %s', ([key, expected]) => {
  expect(shows(loading, traitOf(key, 'en'))).toBe(expected);
});

test('a report’s sample spends its room on different heads, not on one again', () => {
  const words = ['hay', 'sand', 'coal'];
  const slot = { slot: 'object', label: 'object', heads: words.map((word) => ({ word })) };
  const sketch = { frames: [], prepositions: [], markers: [], alternations: [], slots: [slot] };
  const examples = words.flatMap((object) => [1, 2, 3].map(() => example('na', { object })));
  const sample = sampleForReport({ sketch, examples }, [], 250);
  expect(words.map((word) => sample.filter((one) => shows(one, slotTrait(slot, word))).length)).toEqual([1, 1, 1]);
});

test('pages come out of a report as they went in', () => {
  const mark = fc.record({
    slot: fc.string(),
    word: fc.constantFrom('', 'a', 'b'),
    start: fc.nat(2),
    end: fc.nat(4),
    tag: fc.constantFrom('noun', undefined),
  });
  const example = fc.record({
    verb: fc.constant('go'),
    text: fc.constantFrom('a b', 'ba'),
    marks: fc.array(mark),
    frame: fc.string(),
    file: fc.string(),
    document: fc.string(),
  });
  fc.assert(
    fc.property(
      fc.array(fc.record({ sketch: fc.constant({ verb: 'go' }), examples: fc.array(example, { maxLength: 3 }) })),
      (pages) => {
        const packed = JSON.parse(JSON.stringify(packPages(pages)));
        expect(pages.map((_, place) => unpackPage(packed, place))).toEqual(pages);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
