import type { JSX } from 'preact';
import type { Markup } from '../../src/io/markup.ts';

/** The number that a plot gave the clicked part, such as its `data-row`. */
export function clicked(event: Event, name: 'node' | 'row' | 'column'): number | undefined {
  const part = (event.target as Element).closest<SVGElement>(`[data-${name}]`);
  return part ? Number(part.dataset[name]) : undefined;
}

/** Shows a plot, drawn by the same code that exports it. What a click does here, a control beside it does by keyboard. */
export function Drawing({ plot, ...handlers }: { plot: Markup } & JSX.IntrinsicElements['div']): JSX.Element {
  return <div {...handlers} dangerouslySetInnerHTML={{ __html: plot.source }} />;
}

/** A plot that may be larger than its place. */
export const Scrolling = ({ label, children }: { label: string; children: JSX.Element | false }): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
  <section class="scrolling" aria-label={label} tabIndex={0}>
    {children}
  </section>
);
