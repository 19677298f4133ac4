import { named } from '../core/named.ts';
import { type ExportedFile, type ExportFormat, FORMATS, plotFiles, tableFile } from './exports/formats.ts';
import { pngOf } from './exports/png.ts';
import { type Findings, overviewOf } from './overview.ts';
import { plotDataOf } from './plot-data.ts';
import { type PageSource, reportHtml } from './report-html.ts';

export const EXPORTS = {
  ...FORMATS,
  svg: {
    files: async (overview, plots) => plotFiles(overview, plots).map(({ name, draw }) => ({ name, content: draw() })),
  },
  png: {
    files: (overview, plots) =>
      Promise.all(
        plotFiles(overview, plots).map(async ({ name, draw }) => ({
          name: name.replace(/svg$/, 'png'),
          content: await pngOf(draw()),
        })),
      ),
  },
} satisfies Record<string, ExportFormat>;

/** `classes.csv`, `report.html` and the exports that are asked for. */
export async function reportFiles(
  result: Findings & PageSource & { readonly exports: readonly string[] },
): Promise<ExportedFile[]> {
  const overview = overviewOf(result);
  const plots = plotDataOf(result.discovery, result.study, result.run.randomSeed);
  const files = [tableFile(overview), { name: 'report.html', content: await reportHtml(result, overview, plots) }];
  for (const name of new Set(result.exports))
    files.push(...(await named<ExportFormat>(EXPORTS, name, 'export').files(overview, plots)));
  return files;
}
