import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { NO_HEAD, Sentence } from '../../src/corpus/sentence.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { lifted, lower } from '../../src/parser/crossing.ts';
import { Arena, ONE, rowAt } from '../../src/parser/network/arena.ts';
import { Classifier } from '../../src/parser/network/head.ts';
import { Configuration, RIGHT, SHIFT } from '../../src/parser/network/transitions.ts';
import { bestMoves } from '../../src/parser/training/oracle.ts';

const runs = { seed: 1, numRuns: 60 };
const sixteens = fc.integer({ min: 2, max: 6 }).map((n) => 16 * n);

function randomRows(arena, count, width, random) {
  const rows = arena.rows(count, width);
  const values = Array.from({ length: count * width }, () => Math.round(ONE * (random() - 0.5)));
  arena.view(rows).set(values);
  return { ...rows, of: (row, column) => values[row * width + column] };
}

const sum = (length, term) => Array.from({ length }, (_, i) => term(i)).reduce((a, b) => a + b, 0);

function randomTree(length, random) {
  const order = shuffled([...Array(length).keys()], random);
  const heads = new Int32Array(length).fill(NO_HEAD);
  for (let i = 1; i < length; i++) heads[order[i]] = order[Math.floor(random() * i)];
  return heads;
}

test('the product kernel gives what the definition of a product gives', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), sixteens, sixteens, fc.nat(), (count, inputs, outputs, seed) => {
      const [arena, random] = [new Arena(), seededRandom(seed)];
      const [x, weights, y] = [
        [count, inputs],
        [inputs, outputs],
        [count, outputs],
      ].map(([rows, width]) => randomRows(arena, rows, width, random));
      const packed = arena.rows(inputs, outputs).at;
      arena.kernels.pack(packed, weights.at, inputs, outputs);
      arena.kernels.affine(y.at, y.stride, x.at, count, packed, inputs, outputs);
      const expected = Array.from({ length: count * outputs }, (_, at) => {
        const [row, column] = [Math.floor(at / outputs), at % outputs];
        return y.of(row, column) + Math.floor(sum(inputs, (i) => x.of(row, i) * weights.of(i, column)) / ONE);
      });
      expect([...arena.view(y)]).toEqual(expected);
    }),
    runs,
  );
});

test('a head chooses the option that best fits its rectified sum', () => {
  fc.assert(
    fc.property(sixteens, fc.integer({ min: 1, max: 11 }), fc.nat(), (width, count, seed) => {
      const [arena, random] = [new Arena(), seededRandom(seed)];
      const head = new Classifier(arena, width, 2, count);
      const [sources, options] = [2, count].map((rows) => randomRows(arena, rows, width, random));
      const list = arena.list(Array.from({ length: count }, (_, row) => rowAt(options, row)));
      arena.integers.set([rowAt(sources, 0), rowAt(sources, 1)], head.sources.at / 4);
      head.activate();
      const hidden = (unit) => (unit === 0 ? ONE : Math.max(sources.of(0, unit) + sources.of(1, unit), 0));
      const scores = Array.from({ length: count }, (_, row) =>
        sum(width, (unit) => hidden(unit) * options.of(row, unit)),
      );
      expect(Math.max(...scores) - scores[head.choose(list)]).toBeLessThan(0.005 * ONE * ONE);
    }),
    runs,
  );
});

test("any of the oracle's best moves lead to the tree, once its crossing arcs are lifted", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), fc.nat(), (length, seed) => {
      const random = seededRandom(seed);
      const heads = lifted(randomTree(length, random));
      const wanted = heads.map((head) => (head === NO_HEAD ? length : head));
      const tree = new Configuration(['dep']);
      tree.begin(0, length);
      while (tree.reachChoice()) {
        const [move] = tree.next < length ? shuffled(bestMoves(tree, wanted), random) : [RIGHT];
        if (move === SHIFT) tree.shift();
        else tree.attach(move, 0);
      }
      expect(tree.head.slice(0, length)).toEqual(heads);
    }),
    { ...runs, numRuns: 300 },
  );
});

test('a relative clause that was lifted over the verb is lowered to its noun again', () => {
  // A child sang who painted
  const heads = Int32Array.of(1, 2, NO_HEAD, 4, 1);
  const sentence = new Sentence(new Vocabulary());
  sentence.head.set(lifted(heads));
  sentence.upos.set([6, 8, 16, 11, 16]);
  expect(sentence.head[4]).toBe(2);
  lower(sentence, 4, 8, 0, 5);
  expect(sentence.head.slice(0, 5)).toEqual(heads);
});
