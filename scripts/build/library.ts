import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

/** Every command loads Commander, whose seven CommonJS files take Node several milliseconds longer than a bundle does. */
const bundleCommander: Plugin = {
  name: 'commander',
  setup(bundler) {
    bundler.onResolve({ filter: /^commander$/ }, () => ({ path: 'commander', namespace: 'bundled' }));
    bundler.onLoad({ filter: /./, namespace: 'bundled' }, async () => {
      const entry = import.meta.resolve('commander');
      const licence = readFileSync(new URL('LICENSE', entry), 'utf8');
      const { outputFiles } = await build({
        entryPoints: [fileURLToPath(entry)],
        banner: {
          js: `/*! Commander. ${licence} */\nconst require = (await import('node:module')).createRequire(import.meta.url);`,
        },
        bundle: true,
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
    plugins: [bundleCommander],
    logLevel: 'warning',
  });
}
