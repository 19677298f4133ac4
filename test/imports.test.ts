import { posix } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { sourceFiles } from './source-files.ts';

function cyclesIn(files) {
  const cycles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (files.has(file) && !done.has(file)) {
      for (const { fileName } of ts.preProcessFile(files.get(file)).importedFiles)
        visit(posix.join(posix.dirname(file), fileName), [...path, file]);
      done.add(file);
    }
  };
  for (const file of files.keys()) visit(file, []);
  return cycles;
}

test('no imports form a cycle, not even of types', () => {
  const planted = { 'x/a.ts': "import type { B } from '../b.ts';", 'b.ts': "await import('./x/a.ts');" };
  expect(cyclesIn(new Map(Object.entries(planted)))).toEqual(['x/a.ts > b.ts > x/a.ts']);
  expect(cyclesIn(sourceFiles)).toEqual([]);
});

test('the schemas, which every command loads, bring in nothing slow', async () => {
  const entryPoints = [...sourceFiles.keys()].filter((file) => file.startsWith('api/schemas/'));
  const { metafile } = await build({
    entryPoints: entryPoints.map((file) => `src/${file}`),
    bundle: true,
    platform: 'node',
    metafile: true,
    write: false,
    outdir: 'unused',
  });
  const loaded = Object.keys(metafile.inputs);
  expect(loaded).toContain('src/core/schema/kinds.ts');
  expect(loaded.filter((file) => !/^src\/(api\/schemas\/|core\/|\w+\/options\.ts)/.test(file))).toEqual([]);
});
