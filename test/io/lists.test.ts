import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { classTableOf } from '../../src/io/tables/classification.ts';
import { formatCsv } from '../../src/io/tables/csv.ts';
import { parseTable } from '../../src/io/tables/delimited.ts';
import { readClassification, readClassTable, readVerbList } from '../../src/io/tables/read.ts';
import { verbListOf } from '../../src/io/tables/verb-list.ts';
import { writeTable } from '../../src/io/tables/write.ts';
import { scratchFolder } from '../helpers.ts';
import { fileOf, folderOf, fuzz, input, packed, SAVINGS } from './files.ts';

const CLASSES = { Motion: ['run', 'give up'], Gefühl: ['ärgern', 'love'] };
const VERBS = Object.values(CLASSES).flat();
const CLEAN = 'verb,class\nrun,Motion\ngive up,Motion\närgern,Gefühl\nlove,Gefühl\n';
const SHAPES = {
  clean: CLEAN,
  tabs: CLEAN.replaceAll(',', '\t'),
  'semicolons under a title with a comma': `Verbs, March\n;\n${CLEAN.replaceAll(',', ';')};\n`,
  'a declared separator': `sep=|\n${CLEAN.replaceAll(',', '|')}`,
  'quotes after spaces': CLEAN.replace(/(.+),(.+)/g, '"$1", "$2"'),
  Markdown: CLEAN.replace(/(.+),(.+)/g, '| $1 | $2 |').replace('\n', '\n|---|---|\n'),
  'aligned columns': CLEAN.replaceAll(',', '    '),
  'columns swapped, with an index and notes': CLEAN.replace(/(.+),(.+)/g, '7,$2,$1,x').replace(
    '7,class,verb',
    ',Class,Verb',
  ),
  'German headings': CLEAN.replace('verb,class', 'Verben,Semantische Klasse'),
  'no header': CLEAN.replace('verb,class\n', ''),
  'no header, classes first': CLEAN.replace('verb,class\n', '').replace(/(.+),(.+)/g, '$2,$1'),
  'a repeated header, a comment and a total': `# mine\n${CLEAN}verb,class\nrun,Motion\nTotal,5\n`,
  'verbs as people type them': CLEAN.replace('run', 'To Run ').replace('give up', 'give_up').replace('ä', 'a\u0308'),
  'a class spelt in two ways': CLEAN.replace('up,Motion', 'up,motion.'),
  'a column a class': 'Motion,Gefühl\nrun,ärgern\ngive up,love\n',
  'a column a class, under a title': 'Verbs\nMotion,Gefühl\nrun,ärgern\ngive up,love\n',
  'a row a class': 'Motion,run,give up\nGefühl,ärgern,love\n',
  'lists in cells': 'class,verbs\nMotion,"run, give up"\nGefühl,ärgern,love\n',
  'typed lists': 'Motion: run, give up\nGefühl: ärgern, love\n',
};
const classesIn = (text: string) => Object.fromEntries(classTableOf(parseTable(text)).classes);
const listIn = (text: string) => verbListOf(parseTable(text));

describe('a table of classes', () => {
  test.each(Object.entries(SHAPES))('is read with %s, and its classes are never taken for verbs', (_, text) => {
    expect(classesIn(text)).toEqual(CLASSES);
    expect(listIn(text)).toEqual(VERBS);
  });

  test.each(Object.entries(SAVINGS))('is read when saved with %s', async (_, save) => {
    expect(Object.fromEntries(await readClassification(fileOf(save(CLEAN))))).toEqual(CLASSES);
  });

  test('is read as German Excel saves it, and with one column a class', async () => {
    expect(Object.fromEntries(await readClassification(input('seeds-excel.csv')))).toEqual({
      Gefühl: ['ärgern', 'freuen'],
      '„Öffnen“': ['öffnen', 'schließen'],
    });
    const byColumn = { Motion: ['run', 'stroll', 'march'], Feeling: ['admire', 'adore'] };
    expect(Object.fromEntries(await readClassification(input('seeds-by-column.csv')))).toEqual(byColumn);
    expect(classesIn('MOTION,FEELING\nRUN,ADMIRE\nSTROLL,ADORE\nMARCH,').MOTION).toEqual(byColumn.Motion);
  });

  test('may have a verb in two classes, and verbs that are also headings', () => {
    expect(classesIn('verb,class\nclass,1\ngroup,1\ngroup,2\ntotal,3')).toEqual({
      1: ['class', 'group'],
      2: ['group'],
      3: ['total'],
    });
    expect(classesIn('Dub,Sort\nname,group\ncall,file')).toEqual({ Dub: ['name', 'call'], Sort: ['group', 'file'] });
    expect(classesIn('verb,class,second class\nrun,A,B\nwalk,A,')).toEqual({ A: ['run', 'walk'], B: ['run'] });
  });

  test('keeps verbs with no class apart, and warns of them', async () => {
    const file = fileOf('verb,class,confidence\nrun,A,0.9\nfrob,,\nzap,NA,NA\n');
    expect((await readClassTable(file)).unclassed).toEqual(['frob', 'zap']);
    const warnings = [];
    await readClassification(file, { warn: (message) => warnings.push(message) });
    expect(warnings).toEqual([`${file}: 2 verbs have no class here: frob, zap.`]);
  });

  test.each([
    ['run,motion\nadmire,feeling', 'could be read either way'],
    ['motion,feeling,change\nrun,admire,melt\nwalk,adore,freeze', 'could be read either way'],
    ['token,sense\nrun,a\nwalk,a\nlove,b\nhate,b', 'line 1: This row could be a header'],
    ['class,verb\nA,run\n,walk\nB,love\n,hate', 'Each class is named only once'],
    ['verb,class\nrun,Stop, cease', 'line 2: This row has more cells than the header'],
    ['verb,class\nrun,A\n"walk,A\nlove,B', 'line 3: A quotation mark'],
    ['run\nwalk', 'no column of classes'],
    ['verb,frequency\nrun,12\nwalk,7', 'no column of classes'],
    ['', 'empty'],
  ])('is refused when it is %j', (text, message) => {
    expect(() => classesIn(text)).toThrow(message);
  });
});

describe('a list of verbs', () => {
  test('is tidied, with each verb once', async () => {
    expect(await readVerbList(input('verbs-typed.txt'))).toEqual(['load', 'spray', 'wipe', 'filled', 'frobnicate']);
  });

  test.each([
    'load, spray, give up',
    'load; spray;\ngive up.',
    'load, spray,\ngive up',
    '1. Load\n2. Spray\n3. Give up',
    '- load\n- spray\n- give up',
    'Verbs\nload\nspray\ngive up',
    'My verbs for Monday:\n\nload\nspray\ngive up',
    'Spring term\n\nload\nspray\ngive up',
    'load\t120\nspray\t30\ngive up\t7',
    '1,load\n2,spray\n3,give up',
    ',na,np\nload,1,2\nspray,3,4\ngive up,5,6',
    'load,\nspray,\ngive up,',
  ])('is read from %j', (text) => {
    expect(listIn(text)).toEqual(['load', 'spray', 'give up']);
  });

  test('is refused when either column could hold the verbs', () => {
    expect(() => listIn('run,motion\nadmire,feeling')).toThrow('which column holds the verbs');
  });

  test('is refused, with advice, when it is no list', async () => {
    await expect(readVerbList(packed('letter.docx'))).rejects.toThrow(/Word.*Save it as CSV/);
    await expect(readVerbList(fileOf('{"verbs": []}'))).rejects.toThrow('JSON');
    await expect(readVerbList(folderOf({ 'a.txt': 'run' }))).rejects.toThrow('no VerbNet classes');
    await expect(readVerbList('no such list')).rejects.toThrow('no such list: There is no such file');
  });
});

const VERBNET = `<!DOCTYPE VNCLASS SYSTEM "vn_class-3.dtd">
<VNCLASS ID="quit-1"><MEMBERS><MEMBER name="give_up"/><MEMBER name="bow-out"/></MEMBERS>
<SUBCLASSES><VNSUBCLASS ID="quit-1-1"><MEMBERS><MEMBER name="pan-fry"/></MEMBERS></VNSUBCLASS></SUBCLASSES></VNCLASS>`;

test('a VerbNet folder gives its top classes, with particle verbs as we write them', async () => {
  const classes = await readClassification(folderOf({ 'quit-1.xml': VERBNET, 'vn_class-3.dtd': '<!ELEMENT a ANY>' }));
  expect(Object.fromEntries(classes)).toEqual({ 'quit-1': ['give up', 'bow out', 'pan-fry'] });
});

describe('a workbook', () => {
  const rows = CLEAN.split('\n').map((line) => line.split(','));

  test('is read from the sheet that has verbs, and the other sheets are named', async () => {
    const bytes = await writeWorkbook([
      { sheet: 'About', data: [['notes']] },
      { sheet: 'Seeds', data: rows },
    ]).toBuffer();
    const warnings = [];
    const classes = await readClassification(fileOf(bytes), { warn: (message) => warnings.push(message) });
    expect(Object.fromEntries(classes)).toEqual(CLASSES);
    expect(warnings).toEqual([expect.stringContaining('Read the sheet "Seeds", and not "About"')]);
  });

  test('is read when Excel has put whole lines into one column', async () => {
    const bytes = await writeWorkbook(rows.map((cells) => [cells.join()])).toBuffer();
    expect(Object.fromEntries(await readClassification(fileOf(bytes)))).toEqual(CLASSES);
  });

  test('is refused when one far cell would make it huge', async () => {
    await expect(readVerbList(packed('far-cell.xlsx'))).rejects.toThrow('past the limits');
  });

  test('gives a result or our own error when mutated', async () =>
    fuzz(await writeWorkbook(rows).toBuffer(), readClassTable, 40));
});

describe('a table that we write', () => {
  test('keeps formulas as text, and has a byte-order mark only where Excel needs one', () => {
    expect(formatCsv([['=1+1', '@x', -1, 'a;b', undefined]])).toBe(`'=1+1,'@x,-1,"a;b",\n`);
    expect(formatCsv([['ä']])).toBe('\ufeffä\n');
  });

  test('comes back with the same class names', () => {
    const name = fc
      .string({ unit: fc.constantFrom(...'a1ä =+-@\'",;:|#\t\n<\\'), minLength: 1 })
      .filter((text) => text === text.trim());
    const property = fc.property(name, fc.constantFrom(',', '\t'), (text, separator) => {
      const rows = [
        ['verb', 'class'],
        ['run', text],
        ['walk', text],
      ];
      expect([...classTableOf(parseTable(formatCsv(rows, separator))).classes]).toEqual([[text, ['run', 'walk']]]);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test.each(['csv', 'tsv', 'xlsx'])('comes back from %s', async (extension) => {
    const file = join(scratchFolder(), `classes.${extension}`);
    await writeTable(file, [
      ['verb', 'class'],
      ['öffnen', '=1+1'],
    ]);
    expect([...(await readClassification(file))]).toEqual([['=1+1', ['öffnen']]]);
  });
});

test.each([
  ...['seeds-excel.csv', 'seeds-by-column.csv', 'verbs-typed.txt'].map((name) => [name, readFileSync(input(name))]),
  ['typed lists', Buffer.from(SHAPES['typed lists'])],
  ['VerbNet', Buffer.from(VERBNET)],
])('mutations of %s give a result or our own error', async (_, sample) => {
  await fuzz(sample, readClassTable);
  await fuzz(sample, readVerbList);
});
