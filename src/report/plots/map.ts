import { type Markup, markup } from '../../io/markup.ts';
import type { Point } from './map-layout.ts';
import { highlight, type Size, svg, textWidth } from './svg.ts';
import { drawSymbols } from './symbols.ts';

export interface MapPlot extends Size {
  readonly verbs: readonly { readonly verb: string; readonly uses: number }[];
  readonly points: readonly Point[];
  /** For each verb the number of its class. */
  readonly classes: readonly number[];
  readonly selected?: ReadonlySet<string>;
  /** Scales by `k`, then shifts. */
  readonly zoom?: { readonly k: number; readonly x: number; readonly y: number };
}

const MARGIN = 16;
/** More on the right, where the labels go. */
const RIGHT_MARGIN = 64;
const LINE = 11;
const CELL = 2;

/** Where each verb is drawn. */
export const placesOnMap = ({ points, width, height, zoom = { k: 1, x: 0, y: 0 } }: MapPlot): Point[] =>
  points.map(([x, y]) => [
    zoom.x + zoom.k * (MARGIN + x * (width - MARGIN - RIGHT_MARGIN)),
    zoom.y + zoom.k * (MARGIN + y * (height - 2 * MARGIN)),
  ]);

type Box = readonly [left: number, top: number, width: number, height: number];

/** Hands out room on the map, first come first served. With `force`, room is taken even if it is not free. */
function roomOn({ width, height }: Size): (box: Box, force?: boolean) => boolean {
  const columns = Math.ceil(width / CELL);
  const taken = new Uint8Array(columns * Math.ceil(height / CELL));
  return ([left, top, wide, high], force) => {
    if (left < 0 || top < 0 || left + wide >= width || top + high >= height) return false;
    const [from, to] = [Math.round(left / CELL), Math.round((left + wide) / CELL)];
    const rows: Uint8Array[] = [];
    for (let row = Math.round(top / CELL); row < Math.round((top + high) / CELL); row++)
      rows.push(taken.subarray(row * columns + from, row * columns + to));
    if (!force && rows.some((cells) => cells.includes(1))) return false;
    for (const cells of rows) cells.fill(1);
    return true;
  };
}

/** The verbs as points. As many as there is room for are named: the selected ones first, then the commonest. */
export function drawMap(plot: MapPlot): Markup {
  const { verbs, classes, selected, width, height } = plot;
  const places = placesOnMap(plot);
  const isSelected = (i: number): boolean => selected?.has(verbs[i].verb) ?? false;
  const visible = [...verbs.keys()]
    .filter((i) => places[i][0] > 0 && places[i][0] < width && places[i][1] > 0 && places[i][1] < height)
    .sort((a, b) => Number(isSelected(b)) - Number(isSelected(a)) || verbs[b].uses - verbs[a].uses);

  // In a crowd the symbols shrink, and labels may cover them.
  const scale = Math.max(0.45, Math.min(1, Math.sqrt((width * height) / 1000 / visible.length)));
  const crowded = scale < 0.9;
  const claim = roomOn(plot);
  const drawPoints = (chosen: readonly number[], size: number): Markup => {
    const byClass: Point[][] = [];
    for (const i of chosen) {
      byClass[classes[i]] ??= [];
      byClass[classes[i]].push([places[i][0] / size, places[i][1] / size]);
    }
    return markup`<g transform="scale(${size})">${byClass.map((points, index) => drawSymbols(index, points))}</g>`;
  };

  if (!crowded) for (const i of visible) claim([places[i][0] - 3, places[i][1] - 3, 6, 6], true);
  const labels = visible.map((i) => {
    const [x, y] = places[i];
    const length = textWidth(verbs[i].verb) * 0.8;
    const air = crowded && !isSelected(i) ? 8 : 0;
    const corners = [
      [x + 5, y - LINE / 2],
      [x - 5 - length, y - LINE / 2],
      [x - length / 2, y - 4 - LINE],
      [x - length / 2, y + 4],
    ].slice(0, crowded ? 2 : 4);
    const corner = corners.find(([left, top]) => claim([left - air, top - air / 2, length + 2 * air, LINE + air]));
    if (!corner) return false;
    const [left, top] = corner;
    const [anchor, at] = left > x ? ['start', left + 1] : left + length < x ? ['end', x - 6] : ['middle', x];
    return markup`${isSelected(i) && highlight(left, top - 1, length, LINE + 2)}<text x="${at}" y="${top + 9}" text-anchor="${anchor}">${verbs[i].verb}</text>`;
  });

  const others = visible.filter((i) => !isSelected(i));
  return svg('Map of the verbs', plot, [
    markup`<g opacity="${selected?.size ? 0.3 : crowded ? 0.6 : 0.9}">${drawPoints(others, Number(scale.toFixed(2)))}</g>`,
    markup`<g font-size="11">${labels}</g>`,
    drawPoints(visible.filter(isSelected), 1),
  ]);
}
