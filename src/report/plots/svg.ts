import { type Markup, type MarkupContent, markup } from '../../io/markup.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A generous guess, as no font is at hand when a plot is drawn outside a browser. */
export const textWidth = (text: string): number => text.length * 7;

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);

/** A plot that stands alone as a file, dark on white. Inside a page, the page's styles recolour it. */
export const svg = (title: string, { width, height }: Size, content: MarkupContent): Markup =>
  markup`<svg xmlns="http://www.w3.org/2000/svg" class="plot" role="img" aria-label="${title}" width="${Math.ceil(width)}" height="${Math.ceil(height)}" viewBox="0 0 ${Math.ceil(width)} ${Math.ceil(height)}" font-family="Helvetica, Arial, sans-serif" font-size="12" color="#21201d"><rect class="paper" width="100%" height="100%" fill="#fff"/><g fill="currentColor">${content}</g></svg>`;

/** The wash behind whatever is selected. */
export const highlight = (x: number, y: number, width: number, height: number): Markup =>
  markup`<rect class="highlight" x="${x}" y="${y}" width="${width}" height="${height}" fill="#fbeab0"/>`;
