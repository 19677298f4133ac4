import type { Dendrogram } from '../../cluster/dendrogram.ts';
import { type Markup, markup } from '../../io/markup.ts';
import { commonest } from '../commonest.ts';
import { shortened } from '../wording.ts';
import { mergeAt, rootOf, tipsOf, topMerges } from './branches.ts';
import { highlight, svg, widest } from './svg.ts';
import { drawSymbols } from './symbols.ts';

export interface DendrogramPlot {
  readonly dendrogram: Dendrogram;
  readonly verbs: readonly string[];
  /** For each verb the number of its class, which chooses its symbol. */
  readonly classes?: readonly number[];
  /** Draws the cut that leaves this many groups. */
  readonly cut?: number;
  readonly selected?: ReadonlySet<string>;
  /** Draws only this branch. */
  readonly root?: number;
  /** Folds the lowest branches, so that there are no more rows than this. */
  readonly rows?: number;
  readonly width?: number;
}

const ROW = 15;
const AXIS = 28;
const MARGIN = 12;

interface Tip {
  readonly node: number;
  readonly leaves: readonly number[];
  readonly label: string;
}

/** Where everything stands. Height runs from the root, on the left, to zero at the verbs. */
function arrange({ dendrogram, verbs, root = rootOf(dendrogram), rows = verbs.length, width = 640 }: DendrogramPlot) {
  const merges = topMerges(dendrogram, root, rows - 1);
  const tips = tipsOf(dendrogram, root, merges[0]).map((node): Tip => {
    const leaves = tipsOf(dendrogram, node).sort((a, b) => a - b);
    const names = leaves.slice(0, 2).map((leaf) => verbs[leaf]);
    return {
      node,
      leaves,
      label: shortened(names.join(', '), 24) + (leaves.length > 2 ? ` +${leaves.length - 2}` : ''),
    };
  });
  const heightOf = (node: number): number => mergeAt(dendrogram, node)?.height ?? 0;
  const tallest = merges.reduce((most, node) => Math.max(most, heightOf(node)), 0) || 1;
  const base = width - widest(tips.map((tip) => tip.label)) - 2 * MARGIN;
  const across = (height: number): number => base - (height / tallest) * (base - MARGIN);
  return { root, merges, tips, width, base, tallest, heightOf, across };
}

/** How many groups a cut leaves, when it is dragged to this distance from the plot's left edge. */
export function groupsAt(plot: DendrogramPlot, x: number): number {
  const { across } = arrange(plot);
  return 1 + plot.dendrogram.filter((merge) => across(merge.height) < x).length;
}

function drawAxis(tallest: number, across: (height: number) => number): Markup[] {
  const unit = 10 ** Math.floor(Math.log10(tallest / 5));
  const step = unit * ([1, 2, 5].find((times) => tallest / (unit * times) < 6) ?? 10);
  return Array.from({ length: Math.floor(tallest / step) + 1 }, (_, i) => {
    const x = across(i * step);
    const label = String(Number((i * step).toPrecision(3)));
    return markup`<text x="${x}" y="14" text-anchor="middle" font-size="10" opacity=".75">${label}</text><path d="M${x} 18v5" stroke="currentColor" opacity=".5"/>`;
  });
}

/** A dendrogram with true merge heights. Each branch carries its node's number as `data-node`. */
export function drawDendrogram(plot: DendrogramPlot): Markup {
  const { dendrogram, verbs, classes, cut, selected } = plot;
  const { root, merges, tips, width, base, tallest, heightOf, across } = arrange(plot);
  const height = AXIS + tips.length * ROW + MARGIN;
  const spans = new Map(tips.map(({ node }, row) => [node, { y: AXIS + (row + 0.5) * ROW, first: row, rows: 1 }]));
  const spanOf = (node: number) => spans.get(node) as { y: number; first: number; rows: number };
  const xOf = (node: number): number => across(heightOf(node));

  const branches = merges.map((node) => {
    const { left, right } = mergeAt(dendrogram, node) as Dendrogram[number];
    const [upper, lower] = [spanOf(left), spanOf(right)];
    spans.set(node, { y: (upper.y + lower.y) / 2, first: upper.first, rows: upper.rows + lower.rows });
    return markup`<path data-node="${node}" d="M${xOf(left)} ${upper.y}H${xOf(node)}V${lower.y}H${xOf(right)}"/>`;
  });

  const rows = tips.map(({ node, leaves, label }) => {
    const { y } = spanOf(node);
    return markup`<g data-node="${node}">${[
      leaves.some((leaf) => selected?.has(verbs[leaf])) && highlight(base + 2, y - ROW / 2, width - base - 2, ROW),
      leaves.length > 1 && markup`<path d="M${xOf(node)} ${y}L${base} ${y - 5}v10z" opacity=".25"/>`,
      classes && drawSymbols(commonest(leaves.map((leaf) => classes[leaf])), [[base + 9, y]]),
    ]}<text x="${base + (classes ? 18 : 6)}" y="${y + 4}">${label}</text></g>`;
  });

  const drawCut = (groups: number): [Markup[], Markup] => {
    const lowest = rootOf(dendrogram) - groups + 2;
    const above = groups > 1 ? xOf(lowest) : 0;
    const x = Math.max((above + xOf(lowest - 1)) / 2, MARGIN / 2);
    const bands = tipsOf(dendrogram, root, Math.max(lowest, merges[0] ?? 0)).map((node, i) => {
      const { first, rows } = spanOf(node);
      return markup`<rect data-node="${node}" x="${x}" y="${AXIS + first * ROW}" width="${width - x}" height="${rows * ROW}" opacity="${i % 2 ? 0 : 0.06}"/>`;
    });
    const line = markup`<g data-cut=""><path d="M${x} ${AXIS - 4}V${height}" stroke="#d55e00" stroke-width="1.5" stroke-dasharray="5 3"/><path d="M${x - 6} ${AXIS - 10}h12l-6 9z" fill="#d55e00"/><rect x="${x - 7}" width="14" height="${height}" opacity="0"/></g>`;
    return [bands, line];
  };
  const [bands, line] = cut === undefined ? [] : drawCut(cut);

  return svg('Dendrogram of the verbs', { width, height }, [
    drawAxis(tallest, across),
    bands,
    markup`<g fill="none" stroke="currentColor" stroke-opacity=".7" pointer-events="all">${branches}</g>`,
    rows,
    line,
  ]);
}
