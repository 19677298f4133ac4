import { counted } from '../../core/wording.ts';
import type { Evaluation } from '../../evaluate/evaluate.ts';
import type { Markup } from '../../io/markup.ts';
import type { Overview } from '../overview.ts';
import { drawGrid } from './grid.ts';

export type Confusion = Evaluation['confusion'];

/** Orders the rows so that the largest cells lie along the diagonal. */
export function alongDiagonal({ clusters, classes, counts }: Confusion): Confusion {
  const peaks = counts.map((row) => Math.max(...row));
  const columns = counts.map((row, i) => row.indexOf(peaks[i]));
  const order = [...clusters.keys()].sort((a, b) => columns[a] - columns[b] || peaks[b] - peaks[a]);
  return { clusters: order.map((i) => clusters[i]), classes, counts: order.map((i) => counts[i]) };
}

/** The classes that were found, by those of a gold standard. */
export function drawConfusion(overview: Overview, { clusters, classes, counts }: Confusion): Markup {
  const greatest = Math.max(...counts.map((row) => Math.max(...row)));
  return drawGrid({
    title: 'Confusion matrix',
    rows: clusters.map((label) => ({ label, classIndex: overview.classes.findIndex(({ name }) => name === label) })),
    columns: classes,
    cell: (row, column) => {
      const count = counts[row][column];
      if (count === 0) return undefined;
      const title = `${clusters[row]}: ${counted(count, 'verb')} of ${classes[column]}`;
      return { text: String(count), shade: count / greatest, title };
    },
  });
}
