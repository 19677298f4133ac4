import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

/** Node loads these packages' many CommonJS files far more slowly than one bundle: DuckDB's by a tenth of a second. */
const bundlePackages: Plugin = {
  name: 'packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^(commander|@duckdb\/node-api)$/ }, ({ path }) => ({ path, namespace: 'bundled' }));
    bundler.onLoad({ filter: /./, namespace: 'bundled' }, async ({ path }) => {
      const licence = readFileSync(join('node_modules', path, 'LICENSE'), 'utf8');
      const { outputFiles } = await build({
        entryPoints: [fileURLToPath(import.meta.resolve(path))],
        banner: {
          js: `/*! ${path}. ${licence} */\nconst require = (await import('node:module')).createRequire(import.meta.url);`,
        },
        bundle: true,
        packages: 'external',
        format: 'esm',
        platform: 'node',
        write: false,
      });
      return { contents: outputFiles[0].text };
    });
  },
};

/** Bundles the library, the command and each `*.worker.ts`. Node starts much sooner on a few chunks than on many files. */
export async function buildLibrary(): Promise<void> {
  const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.worker.ts'))
    .map((file) => ({ in: join('src', file), out: `workers/${basename(file, '.worker.ts')}` }));
  await build({
    entryPoints: [{ in: 'src/index.ts', out: 'index' }, { in: 'src/cli/main.ts', out: 'cli' }, ...workers],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    plugins: [bundlePackages],
    logLevel: 'warning',
  });
}
