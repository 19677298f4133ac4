import { type Markup, markup } from '../../io/markup.ts';
import { svg, textWidth } from '../../report/plots/svg.ts';
import { drawSymbols, symbolOf } from '../../report/plots/symbols.ts';

export interface LinePoint {
  readonly x: number;
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

interface LinePlot {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly lines: readonly { readonly label: string; readonly points: readonly LinePoint[] }[];
  /** Where a dashed line stands. */
  readonly mark?: number;
}

const [WIDTH, HEIGHT] = [480, 210];
const MARGIN = { left: 56, right: 14, top: 10, bottom: 42 };
const ROW = 18;
const SYMBOLS_ON_A_LINE = 10;

/** Round numbers that span the values, and the way from a value to its place between two coordinates. */
function scaleOf(
  values: readonly number[],
  start: number,
  end: number,
): { ticks: number[]; at(value: number): number } {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const span = most - least || 1;
  const unit = 10 ** Math.floor(Math.log10(span / 6));
  const step = unit * ([1, 2, 5].find((times) => span / (unit * times) <= 7) ?? 10);
  const first = Math.ceil(least / step - 1e-9);
  const length = Math.floor(most / step + 1e-9) - first + 1;
  return {
    ticks: Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12))),
    at: (value) => start + ((value - least) / span) * (end - start),
  };
}

function drawLegend(labels: readonly string[], top: number): { legend: Markup[]; bottom: number } {
  let [x, y] = [MARGIN.left, top];
  const legend = labels.map((label, line) => {
    const width = textWidth(label) + 28;
    if (x > MARGIN.left && x + width > WIDTH) [x, y] = [MARGIN.left, y + ROW];
    x += width;
    return markup`${drawSymbols(line, [[x - width + 4, y + 9]])}<text x="${x - width + 13}" y="${y + 13}">${label}</text>`;
  });
  return { legend, bottom: labels.length > 0 ? y + ROW : top };
}

/** Lines with their 95% intervals as bands. Each has its own symbol too, so that nothing rests on colour alone. */
export function drawLines({ title, xLabel, yLabel, lines, mark }: LinePlot): Markup {
  const { legend, bottom } = drawLegend(lines[0].label ? lines.map(({ label }) => label) : [], title ? ROW + 4 : 0);
  const [top, floor, right] = [bottom + MARGIN.top, bottom + MARGIN.top + HEIGHT, WIDTH - MARGIN.right];
  const points = lines.flatMap((line) => line.points);
  const across = scaleOf([...points.map(({ x }) => x), mark ?? points[0].x], MARGIN.left + 6, right - 6);
  const up = scaleOf([0, ...points.flatMap(({ low, high }) => [low, high])], floor, top);

  const drawn = lines.map(({ points }, line) => {
    const along = (edge: 'value' | 'low' | 'high'): [number, number][] =>
      points.map((point) => [across.at(point.x), up.at(point[edge])]);
    const listed = (places: [number, number][]): Markup[] => places.map(([x, y]) => markup`${x},${y} `);
    const every = Math.ceil(points.length / SYMBOLS_ON_A_LINE);
    const { colour } = symbolOf(line);
    return [
      markup`<polygon points="${listed([...along('low'), ...along('high').reverse()])}" fill="${colour}" opacity=".15"/>`,
      markup`<polyline points="${listed(along('value'))}" fill="none" stroke="${colour}" stroke-width="1.5"/>`,
      (lines.length > 1 || every === 1) &&
        drawSymbols(
          line,
          along('value').filter((_, i) => i % every === 0),
        ),
    ];
  });
  return svg(`${title && `${title}: `}${yLabel} by ${xLabel}`, { width: WIDTH, height: floor + MARGIN.bottom }, [
    title && markup`<text x="${MARGIN.left}" y="15" font-weight="bold">${title}</text>`,
    legend,
    up.ticks.map(
      (tick) =>
        markup`<path d="M${MARGIN.left} ${up.at(tick)}H${right}" stroke="currentColor" opacity="${tick ? 0.12 : 0.5}"/><text x="${MARGIN.left - 6}" y="${up.at(tick) + 4}" text-anchor="end" font-size="11">${String(tick)}</text>`,
    ),
    across.ticks.map(
      (tick) =>
        markup`<path d="M${across.at(tick)} ${floor}v5" stroke="currentColor" opacity=".5"/><text x="${across.at(tick)}" y="${floor + 18}" text-anchor="middle" font-size="11">${String(tick)}</text>`,
    ),
    markup`<text x="${(MARGIN.left + right) / 2}" y="${floor + 35}" text-anchor="middle">${xLabel}</text>`,
    markup`<text transform="translate(14 ${(top + floor) / 2})rotate(-90)" text-anchor="middle">${yLabel}</text>`,
    drawn,
    mark !== undefined &&
      markup`<path d="M${across.at(mark)} ${top}V${floor}" stroke="currentColor" stroke-dasharray="5 3"/>`,
  ]);
}
