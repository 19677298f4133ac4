import { type Markup, markup } from '../../io/markup.ts';

// Okabe and Ito's colours for colour-blind readers, with Tol's purple for their yellow and black, which vanish on
// light or dark paper. Shape tells classes apart as well, so that nothing rests on colour alone.
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#8f6bc4'];

/** Outlines about 8 units across, drawn from their centres. */
const SHAPES = [
  'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'm-3.5-3.5h7v7h-7z',
  'm0-4.6l4.6 8.2h-9.2z',
  'm0-5l4.6 5-4.6 5-4.6-5z',
  'm0 4.6l4.6-8.2h-9.2z',
  'm-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z',
];

export interface ClassSymbol {
  readonly colour: string;
  readonly shape: string;
}

/** As 7 and 6 share no factor, 42 classes pass before a symbol comes again. */
export const symbolOf = (classIndex: number): ClassSymbol => ({
  colour: COLOURS[classIndex % COLOURS.length],
  shape: SHAPES[classIndex % SHAPES.length],
});

export function drawSymbols(classIndex: number, points: readonly (readonly [number, number])[]): Markup {
  const { colour, shape } = symbolOf(classIndex);
  return markup`<path fill="${colour}" d="${points.map(([x, y]) => markup`M${x} ${y}${shape}`)}"/>`;
}
