import { formatCsv } from '../../io/tables/csv.ts';
import { classNumbers, type Overview } from '../overview.ts';
import type { PlotData } from '../plot-data.ts';
import { alongDiagonal, drawConfusion } from '../plots/confusion.ts';
import { drawDendrogram } from '../plots/dendrogram.ts';
import { drawHeatMap } from '../plots/heat-map.ts';
import { drawMap } from '../plots/map.ts';
import { newickOf } from './newick.ts';
import { verbTable } from './table.ts';
import { verbNetFiles } from './verbnet.ts';

export interface ExportedFile {
  /** It may lie in a folder, as `verbnet/spray-9.7.xml` does. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

export interface ExportFormat {
  readonly files: (overview: Overview, plots: PlotData) => Promise<ExportedFile[]>;
}

const verbsIn = ({ verbs }: Overview): string[] => verbs.map(({ verb }) => verb);

export const tableFile = (overview: Overview): ExportedFile => ({
  name: 'classes.csv',
  content: formatCsv(verbTable(overview)),
});

/** The exports that the page and `discover` write with the same code. */
export const FORMATS = {
  xlsx: {
    title: 'Excel',
    description: 'The same table as a workbook, which opens rightly whatever the language of Excel.',
    files: async (overview) => {
      const { xlsxOf } = await import('./xlsx.ts');
      return [{ name: 'classes.xlsx', content: await xlsxOf(verbTable(overview)) }];
    },
  },
  verbnet: {
    title: 'VerbNet XML',
    description: 'One file a class, with its members, valid under VerbNet’s schema.',
    files: async (overview) => verbNetFiles(overview),
  },
  newick: {
    title: 'Newick',
    description: 'The dendrogram with its branch lengths, for tree viewers and for R’s ape.',
    files: async (overview, { dendrogram }) => [
      { name: 'dendrogram.nwk', content: newickOf(dendrogram, verbsIn(overview)) },
    ],
  },
} satisfies Record<string, ExportFormat & { title: string; description: string }>;

/** Each plot whole, as an SVG file. */
export function plotFiles(overview: Overview, plots: PlotData): { title: string; name: string; draw: () => string }[] {
  const { verbs, evaluation } = overview;
  const { dendrogram, points } = plots;
  const classes = classNumbers(overview);
  // Room for nearly every verb's name.
  const width = Math.max(480, 75 * Math.sqrt(verbs.length));
  const drawings = [
    { title: 'Dendrogram', draw: () => drawDendrogram({ dendrogram, verbs: verbsIn(overview), classes }) },
    { title: 'Map', draw: () => drawMap({ verbs, points, classes, width, height: 0.75 * width }) },
    { title: 'Heat map', draw: () => drawHeatMap(overview, plots) },
    ...(evaluation
      ? [{ title: 'Confusion matrix', draw: () => drawConfusion(overview, alongDiagonal(evaluation.confusion)) }]
      : []),
  ];
  return drawings.map(({ title, draw }) => ({
    title,
    name: `${title.toLowerCase().replace(' ', '-')}.svg`,
    draw: () => `${draw()}\n`,
  }));
}
