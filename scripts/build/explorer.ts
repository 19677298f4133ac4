import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { markup } from '../../src/io/markup.ts';
import { htmlPage } from '../../src/report/html-page.ts';

/** Bundles the app into one page, which the server sends as it is and a report adds its data to. */
export async function buildExplorer(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ['explorer/main.tsx', 'explorer/styles/index.css'],
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    write: false,
    logLevel: 'warning',
  });
  const [script, styles] = ['.js', '.css'].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text);
  const body = markup`<div id="app"><noscript>This page needs JavaScript. Save it, and open it in a browser.</noscript></div>`;

  mkdirSync('dist/fonts', { recursive: true });
  writeFileSync('dist/explorer.html', htmlPage({ title: 'Verbarium', body, script, styles }));
  copyFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf', 'dist/fonts/DejaVuSansCondensed.ttf');
  copyFileSync('node_modules/dejavu-fonts-ttf/LICENSE', 'dist/fonts/LICENSE');
}
