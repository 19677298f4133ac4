import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeOutputs } from '../../src/io/output.ts';
import { readClassTable } from '../../src/io/tables/read.ts';
import { FORMATS, tableFile } from '../../src/report/exports/formats.ts';
import { newickOf } from '../../src/report/exports/newick.ts';
import { verbNetFiles } from '../../src/report/exports/verbnet.ts';
import { commandLine } from '../../src/report/method-text.ts';
import { scratchFolder } from '../helpers.ts';
import { AWKWARD, overviewWith } from './findings.ts';

const overview = overviewWith(AWKWARD, ['frobnicate']);

async function readBack(files, path) {
  const folder = scratchFolder();
  await writeOutputs(folder, Object.fromEntries(files.map(({ name, content }) => [name, content])));
  return readClassTable(join(folder, path));
}

test('the CSV begins with verb and class, keeps a missing verb’s row, and holds no formula', () => {
  const lines = tableFile(overview).content.trim().split('\n');
  expect(lines[0]).toMatch(/^verb,class,/);
  expect(lines).toHaveLength(2 + overview.verbs.length);
  expect(lines.at(-1)).toMatch(/^frobnicate,,/);
  expect(lines.filter((line) => /(^|,)"?[=@]/.test(line))).toEqual([]);
});

test('the CSV and the workbook come back as the same classes', async () => {
  const expected = { classes: new Map(AWKWARD), unclassed: ['frobnicate'] };
  expect(await readBack([tableFile(overview)], 'classes.csv')).toEqual(expected);
  expect(await readBack(await FORMATS.xlsx.files(overview), 'classes.xlsx')).toEqual(expected);
});

test('VerbNet files come back with the same members, and a VerbNet name stays as it is', async () => {
  const { classes } = await readBack(verbNetFiles(overview), 'verbnet');
  expect([...classes.values()].sort()).toEqual(AWKWARD.map(([, verbs]) => verbs).sort());
  expect(classes.get('spray-9.7')).toEqual(new Map(AWKWARD).get('spray-9.7'));
});

test('a VerbNet class that is extended keeps the members that the corpus lacks', async () => {
  const extended = {
    ...overviewWith([['cook-1', ['fry', 'stew']]], ['parboil']),
    run: { seeds: { 'cook-1': ['fry', 'parboil'] } },
  };
  const { classes } = await readBack(verbNetFiles(extended), 'verbnet');
  expect(classes.get('cook-1')).toEqual(['fry', 'parboil', 'stew']);
  expect(verbNetFiles(extended)[0].content).toMatch(/parboil.*Added to the seeds.*stew/s);
});

test('any class names give files that are distinct in any letter case, and lie in their folder', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit: fc.constantFrom(...'aA_./\\ 1ä移'), maxLength: 3 })), (names) => {
      const files = verbNetFiles(overviewWith(names.map((name) => [name, ['go']]))).map(({ name }) =>
        name.toLowerCase(),
      );
      expect(new Set(files).size).toBe(names.length);
      for (const file of files) expect(file).toMatch(/^verbnet\/\p{L}[^/\\]*\.xml$/u);
    }),
    { seed: 1 },
  );
});

test('Newick has branch lengths, and quotes what would be syntax', () => {
  const dendrogram = [
    { left: 0, right: 1, height: 1, size: 2 },
    { left: 2, right: 3, height: 2.5, size: 3 },
  ];
  expect(newickOf(dendrogram, ['go', 'give up', "o'er(do)"])).toBe("('o''er(do)':2.5,(go:1,'give up':1):1.5);\n");
});

test('the command quotes what a shell would obey', () => {
  const command = ['discover', 'my corpus', '$(x)', "it's", '-k', '3'];
  expect(commandLine({ command })).toBe(`verbarium discover 'my corpus' '$(x)' 'it'"'"'s' -k 3`);
});
