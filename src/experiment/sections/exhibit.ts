import type { Markup } from '../../io/markup.ts';
import type { Lab } from '../lab.ts';
import type { Settings } from '../spec/settings.ts';

/** One number of a study: a line of `results.csv`. */
export interface Result {
  readonly row: string;
  readonly column: string;
  /** For a mean or a best, the settings that all its parts share. */
  readonly settings: Settings;
  readonly oracle: boolean;
  readonly value?: number;
  /** The 95% interval. */
  readonly low?: number;
  readonly high?: number;
  readonly published?: number;
  /** Why there is no value. */
  readonly problem?: string;
}

export interface ExhibitCell {
  readonly text: string;
  readonly value?: number;
  /** Half the width of the 95% interval, and the paper's figure, with the decimals of the text. */
  readonly margin?: string;
  readonly published?: string;
  /** It learned from the gold classes, or was chosen by them. */
  readonly oracle?: boolean;
  /** Why the cell is empty. */
  readonly problem?: string;
}

/** A table, for the page, CSV and LaTeX alike. Rows and columns have labels at several levels, the outermost first. */
export interface Sheet {
  /** Over the rows' labels. */
  readonly headings: readonly string[];
  readonly columns: readonly (readonly string[])[];
  readonly rows: readonly { readonly labels: readonly string[]; readonly cells: readonly ExhibitCell[] }[];
  /** Its intervals are shown even beside published figures. */
  readonly isAboutMargins?: true;
}

export interface Figure {
  readonly caption: string;
  readonly svg: Markup;
}

/** What a section shows. */
export interface Exhibit {
  readonly sheet?: Sheet;
  readonly figures?: readonly Figure[];
  readonly remarks?: readonly string[];
  readonly results?: readonly Result[];
}

/** A section is planned before any work, and drawn once the runs are done. */
export type Drawing = (lab: Lab) => Promise<Exhibit>;

export const EMPTY = '–';

/** With no minus before a zero. */
export const fixed = (value: number, decimals: number): string => value.toFixed(decimals).replace(/^-(?=[0.]+$)/, '');

export const numberCell = (value: number, decimals: number, published?: number | null): ExhibitCell => ({
  text: fixed(value, decimals),
  value,
  published: published?.toFixed(decimals),
});

/** The names of the axes at each level. */
export function headingsOf(places: readonly { readonly axes: readonly string[] }[]): string[] {
  const headings: string[] = [];
  for (const { axes } of places) headings.push(...axes.slice(headings.length));
  return headings;
}
