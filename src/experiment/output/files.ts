import { resolve } from 'node:path';
import type { SectionResult } from '../sections/results.ts';
import type { SpecFile } from '../spec/read.ts';
import { resultsCsv, sheetCsv } from './csv.ts';
import { latexOf } from './latex.ts';
import { type Chapter, figureFile, pageOf, tableFile } from './page.ts';
import { pathShortener } from './paths.ts';

export const PAGE = 'report.html';
const [RESULTS, SPEC] = ['results.csv', 'spec.yaml'];

/** A user may edit the folder's copy of the spec and run that, and it must then be left alone. */
const copyOf = ({ file, text }: SpecFile, out: string): Record<string, string> =>
  resolve(file) === resolve(out, SPEC) ? {} : { [SPEC]: text };

/** The files that sections with these ids are likely to make, to be checked before the work. */
export const expectedFiles = (file: SpecFile, out: string, ids: readonly string[]): string[] => [
  ...[PAGE, RESULTS, ...Object.keys(copyOf(file, out))],
  ...ids.flatMap((id) => [tableFile({ id }, 'csv'), tableFile({ id }, 'tex'), figureFile({ id }, 0)]),
];

export const resultsIn = (chapters: readonly Chapter[]): SectionResult[] =>
  chapters.flatMap(({ id, results = [] }) => results.map((result) => ({ section: id, ...result })));

/** The output folder's files, by their paths in it. */
export function filesOf(
  file: SpecFile,
  out: string,
  remarks: string,
  chapters: readonly Chapter[],
): Record<string, string> {
  const { spec } = file;
  const shorten = pathShortener(file);
  const files: Record<string, string> = {
    [PAGE]: pageOf(spec.title, spec.about ? [spec.about, remarks] : [remarks], chapters),
    [RESULTS]: resultsCsv(resultsIn(chapters)),
    ...copyOf(file, out),
  };
  for (const chapter of chapters) {
    const { title, sheet, figures = [] } = chapter;
    for (const [i, { svg }] of figures.entries()) files[figureFile(chapter, i)] = `${svg}\n`;
    if (!sheet) continue;
    files[tableFile(chapter, 'csv')] = sheetCsv(sheet);
    files[tableFile(chapter, 'tex')] = latexOf(title, {
      ...sheet,
      // Labels are shortened before LaTeX escapes them.
      columns: sheet.columns.map((labels) => labels.map(shorten)),
      rows: sheet.rows.map((row) => ({ ...row, labels: row.labels.map(shorten) })),
    });
  }
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, shorten(text)]));
}
