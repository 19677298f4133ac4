import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';

// biome-ignore format: a list
const LAYERS = [
  'core', 'algebra', 'io', 'corpus', 'parser', 'grammar', 'language', 'lemmas', 'uses', 'profile', 'features', 'cluster', 'evaluate',
  'classes', 'papers', 'study', 'report', 'experiment', 'server', 'api', 'cli',
];
const src = resolve(import.meta.dirname, '../src');
const files = readdirSync(src, { recursive: true, encoding: 'utf8' }).filter((file) => /.+[/\\].+\.tsx?$/.test(file));
const layerOf = (file) => LAYERS.indexOf(file.split(sep)[0]);

test('every folder has its place in the layout', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('a folder imports only from those above it', () => {
  const upstream = files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(join(src, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
      .map(({ fileName }) => relative(src, resolve(src, dirname(file), fileName)))
      .filter((target) => layerOf(target) < 0 || layerOf(target) > layerOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(upstream).toEqual([]);
});

test('from features to papers nothing imports from Node, even indirectly', async () => {
  const pure = files.filter((file) => layerOf(file) >= layerOf('features') && layerOf(file) <= layerOf('papers'));
  const entryPoints = pure.map((file) => join(src, file));
  const { errors } = await build({
    entryPoints,
    bundle: true,
    platform: 'browser',
    write: false,
    outdir: 'unused',
    format: 'esm',
    splitting: true,
  });
  expect(pure.length).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});

test("a type's name has one meaning", () => {
  const explorer = resolve(src, '../explorer');
  const pages = readdirSync(explorer, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const names = [...files.map((file) => join(src, file)), ...pages.map((file) => join(explorer, file))].flatMap(
    (path) =>
      Array.from(
        readFileSync(path, 'utf8').matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm),
        ([, name]) => name,
      ),
  );
  // By custom, each component calls its own properties that.
  expect(names.filter((name, i) => name !== 'Props' && names.indexOf(name) < i)).toEqual([]);
});
