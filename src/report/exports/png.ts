import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { packageFile } from '../../core/package-files.ts';
import { pngScale } from './png-size.ts';

let ready: Promise<void> | undefined;

/** Paints a plot with no browser. The font ships with Verbarium, so every machine gives the same picture. */
export async function pngOf(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  ready ??= readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')).then(initWasm);
  await ready;
  const [width, height] = (/viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? []).slice(1).map(Number);
  const painter = new Resvg(svg, {
    fitTo: { mode: 'zoom', value: pngScale({ width, height }) },
    font: { fontBuffers: [await readFile(packageFile('dist/fonts/DejaVuSansCondensed.ttf'))] },
  });
  const image = painter.render();
  const png = image.asPng();
  image.free();
  painter.free();
  return png;
}
