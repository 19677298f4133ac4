import type { Markup } from '../../io/markup.ts';
import type { Overview } from '../overview.ts';
import type { PlotData } from '../plot-data.ts';
import { percent } from '../wording.ts';
import { drawGrid } from './grid.ts';

/** Classes by traits, in per cent of uses. Each column is shaded against its own greatest share. */
export function drawHeatMap(
  { classes }: Overview,
  { traits, shares }: PlotData,
  selected?: ReadonlySet<string>,
): Markup {
  const greatest = traits.map((_, column) => Math.max(...shares.map((row) => row[column])) || 1);
  return drawGrid({
    title: 'Heat map of classes by features',
    rows: classes.map(({ name, verbs }, classIndex) => ({
      label: name,
      classIndex,
      selected: verbs.some((verb) => selected?.has(verb)),
    })),
    columns: traits.map((trait) => trait.label),
    cell: (row, column) => {
      const share = shares[row][column];
      if (share < 0.0005) return undefined;
      return {
        text: share < 0.0095 ? '' : percent(share).replace('%', ''),
        shade: share / greatest[column],
        title: `${classes[row].name}: ${traits[column].label}, ${percent(share)} of uses`,
      };
    },
  });
}
