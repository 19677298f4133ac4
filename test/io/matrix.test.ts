import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCsv } from '../../src/io/tables/csv.ts';
import { parseTable } from '../../src/io/tables/delimited.ts';
import { matrixOf } from '../../src/io/tables/matrix.ts';
import { readMatrix } from '../../src/io/tables/read.ts';
import { writeMatrix } from '../../src/io/tables/write.ts';
import { scratchFolder } from '../helpers.ts';
import { fuzz } from './files.ts';

const MATRIX = { verbs: ['load', 'öffnen'], features: ['na', 'np'], values: Float64Array.of(1234.5, 0.25, -3, 2000) };
const matrixIn = (text: string) => matrixOf(parseTable(text));
const SHAPES = {
  clean: 'verb,na,np\nload,1234.5,0.25\nöffnen,-3,2000',
  'German Excel': 'Meine Tabelle;;\n;;\nVerb;na;np\nload;1.234,5;0,25\nöffnen;-3;2.000',
  'French Excel': 'verbe;na;np\nload;1\u202f234,5;25 %\nöffnen;−3;2\u202f000',
  'thousands in quotes': 'verb,na,np\nload,"1,234.5",.25\nöffnen,-3.0,"2,000"',
  exponents: 'verb\tna\tnp\nload\t1,2345E+03\t2,5e-1\nöffnen\t-3\t2e3',
  'pandas, with an index': ',verb,na,np\n0,load,1234.5,0.25\n1,öffnen,-3,2000',
  'pandas, with an empty corner': ',na,np\nload,1234.5,0.25\nöffnen,-3,2000',
  "R's write.table": '"na" "np"\n"load" 1234.5 0.25\n"öffnen" -3 2000',
  'aligned columns': 'verb    na      np\nload    1234.5  0.25\nöffnen  -3      2000',
  'a total and notes': 'verb,na,np,Notes\nload,1234.5,0.25,hm\nöffnen,-3,2000,\nTotal,1231.5,2000.25,',
};

test.each(Object.entries(SHAPES))('a matrix is read from %s', (_, text) => {
  expect(matrixIn(text)).toEqual(MATRIX);
});

test('a matrix with no header, or with numbered features, loses no row', () => {
  expect(matrixIn('load,1,2\nwipe,3,4').verbs).toEqual(['load', 'wipe']);
  expect(matrixIn(',0,1\nload,1,2\nwipe,3,4')).toMatchObject({ verbs: ['load', 'wipe'], features: ['0', '1'] });
  expect(matrixIn('verb,1,2\nload,1,2\nwipe,3,4').verbs).toEqual(['load', 'wipe']);
});

test.each([
  ['verb,a,b\nload,1,\nwipe,1,2', 'line 2: The cell of "load" in column "b" is empty'],
  ['verb,a,b\nload,x,y\nwipe,1,2', 'line 2: The cell of "load" in column "a" holds "x"'],
  ['verb,a\nload,x', 'line 2: The cell of "load" in column "a" holds "x"'],
  ['verb,a,b\nload,1,2\nwipe,1,NaN', 'line 3: The cell of "wipe" in column "b" holds "NaN"'],
  ['verb,a,b\nload,1,1e999', 'holds "1e999"'],
  ['verb,a,b\nload,1,0x10', 'holds "0x10"'],
  ['verb,a\nload,1\nLoad,2', 'line 3: The verb "Load" is listed twice, first on line 2'],
  ['verb;a;b\nload;1.234;5', 'could be 1.234 or 1234'],
  ['verb\ta\tb\nload\t1,234\t5', 'could be 1234 or 1.234'],
  ['verb,a,b\nload,0,5,1,5', 'decimal commas'],
  ['1,2\n3,4', 'no column of verbs'],
  ['verb,a', 'no rows'],
])('the matrix %j is refused', (text, message) => {
  expect(() => matrixIn(text)).toThrow(message);
});

test('every finite number comes back exactly', () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer().map((whole) => whole / 1000),
  );
  const property = fc.property(number, number, (a, b) => {
    expect([
      ...matrixIn(
        formatCsv([
          ['verb', 'a', '-b'],
          ['load', a, b],
        ]),
      ).values,
    ]).toEqual([a + 0, b + 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(['csv', 'tsv', 'xlsx'])('a matrix comes back from %s', async (extension) => {
  const file = join(scratchFolder(), `matrix.${extension}`);
  await writeMatrix(file, MATRIX);
  expect(await readMatrix(file)).toEqual(MATRIX);
});

test.each(['clean', 'French Excel', "R's write.table"])(
  'mutations of %s give finite numbers or our own error',
  (shape) =>
    fuzz(Buffer.from(SHAPES[shape]), async (file) => {
      const { verbs, features, values } = await readMatrix(file);
      expect(values.filter(Number.isFinite)).toHaveLength(verbs.length * features.length);
    }),
);
