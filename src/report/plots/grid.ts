import { type Markup, markup } from '../../io/markup.ts';
import { shortened } from '../wording.ts';
import { highlight, svg, widest } from './svg.ts';
import { drawSymbols } from './symbols.ts';

interface GridRow {
  readonly label: string;
  /** The number of the class that the row stands for, if it has a symbol. */
  readonly classIndex?: number;
  readonly selected?: boolean;
}

interface GridCell {
  readonly text: string;
  /** From 0 to 1. */
  readonly shade: number;
  readonly title: string;
}

interface PlotGrid {
  readonly title: string;
  readonly rows: readonly GridRow[];
  readonly columns: readonly string[];
  readonly cell: (row: number, column: number) => GridCell | undefined;
}

const WIDTH = 24;
const HEIGHT = 19;
const LONGEST_LABEL = 30;
/** The headings come again after this many rows, so that some are always in sight. */
const ROWS_UNDER_HEADINGS = 30;

/** A shaded table, for heat maps and confusion matrices. Its parts carry `data-row` and `data-column`. */
export function drawGrid({ title, rows, columns, cell }: PlotGrid): Markup {
  const labels = rows.map((row) => shortened(row.label, LONGEST_LABEL));
  const headings = columns.map((column) => shortened(column, LONGEST_LABEL));
  const left = widest(labels) + 28;
  const top = widest(headings) * 0.75 + 14;
  const topOf = (row: number): number => top * (1 + Math.floor(row / ROWS_UNDER_HEADINGS)) + row * HEIGHT;
  const right = left + columns.length * WIDTH;
  const overhang = headings.reduce(
    (most, text, i) => Math.max(most, widest([text]) * 0.55 - (headings.length - 1 - i) * WIDTH),
    4,
  );

  const drawRow = ({ classIndex, selected }: GridRow, row: number): Markup => {
    const y = topOf(row);
    const cells = columns.map((_, column) => {
      const found = cell(row, column);
      const x = left + column * WIDTH;
      // The shade stops short of full, so that the page's own ink can be read on every cell.
      return (
        found &&
        markup`<g data-column="${column}"><title>${found.title}</title><rect x="${x}" y="${y}" width="${WIDTH - 1}" height="${HEIGHT - 1}" fill="#2f86c9" opacity="${0.04 + 0.7 * found.shade}"/><text x="${x + WIDTH / 2 - 0.5}" y="${y + 13}">${found.text}</text></g>`
      );
    });
    return markup`<g data-row="${row}">${[
      selected && highlight(0, y, left - 2, HEIGHT - 1),
      classIndex !== undefined && drawSymbols(classIndex, [[left - 11, y + 9]]),
    ]}<text x="${left - (classIndex === undefined ? 8 : 21)}" y="${y + 13}" text-anchor="end">${labels[row]}</text><path d="M${left} ${y + HEIGHT - 0.5}H${right}" stroke="currentColor" opacity=".08"/><g font-size="10" text-anchor="middle">${cells}</g></g>`;
  };

  const drawHeadings = (y: number): Markup[] =>
    headings.map(
      (text, column) =>
        markup`<text font-size="11" transform="translate(${left + (column + 0.6) * WIDTH} ${y - 5}) rotate(-55)">${text}</text>`,
    );

  const size = { width: right + overhang, height: topOf(Math.max(rows.length - 1, 0)) + HEIGHT + 8 };
  return svg(
    title,
    size,
    rows.map((row, i) => [i % ROWS_UNDER_HEADINGS === 0 && drawHeadings(topOf(i)), drawRow(row, i)]),
  );
}
