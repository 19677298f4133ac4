import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';

const seeded = { seed: 1, numRuns: 100 };

test('a vocabulary orders its strings as their bytes', () => {
  const words = new Vocabulary();
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '\0', '😀') });
  fc.assert(
    fc.property(text, text, text, (stem, ...endings) => {
      const [a, b] = endings.map((ending) => stem + ending);
      expect(Math.sign(words.compare(words.id(a), words.id(b)))).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)));
    }),
    seeded,
  );
});
