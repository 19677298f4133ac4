import type { Example, Mark } from '../profile/profile.ts';
import type { ReportPage } from './verb-page.ts';

/** A report carries its data in blocks of gzipped JSON, so that the page unpacks only what is looked at. */
export const BLOCK_IDS = {
  overview: 'overview',
  plots: 'plots',
  pages: (block: number): string => `pages-${block}`,
};

/** Verbs follow each other class by class, so a class needs few blocks. */
export const VERBS_IN_A_BLOCK = 16;

/** Like things stand together, which gzip packs much better than one page after another. */
export interface PackedPages {
  readonly pages: readonly Omit<ReportPage, 'examples'>[];
  readonly counts: readonly number[];
  readonly texts: readonly string[];
  readonly origins: readonly (readonly [frame: string, file: string, document: string])[];
  /** A word that stands in the text as it is, is `0`. */
  readonly marks: readonly (readonly (readonly [slot: string, word: string | 0, tag?: string])[])[];
  /** The start and the length of each mark. */
  readonly spans: readonly (readonly number[])[];
}

export function packPages(pages: readonly ReportPage[]): PackedPages {
  const examples = pages.flatMap((page) => page.examples);
  return {
    pages: pages.map(({ sketch, entry }) => ({ sketch, entry })),
    counts: pages.map((page) => page.examples.length),
    texts: examples.map(({ text }) => text),
    origins: examples.map(({ frame, file, document }) => [frame, file, document]),
    marks: examples.map(({ text, marks }) =>
      marks.map(({ slot, word, tag, start, end }) => {
        const written = word === text.slice(start, end) ? 0 : word;
        return tag === undefined ? [slot, written] : [slot, written, tag];
      }),
    ),
    spans: examples.map(({ marks }) => marks.flatMap(({ start, end }) => [start, end - start])),
  };
}

export function unpackPage({ pages, counts, texts, origins, marks, spans }: PackedPages, place: number): ReportPage {
  const first = counts.slice(0, place).reduce((sum, count) => sum + count, 0);
  const example = (i: number): Example => {
    const [frame, file, document] = origins[i];
    const marked = marks[i].map(([slot, word, tag], m): Mark => {
      const [start, end] = [spans[i][2 * m], spans[i][2 * m] + spans[i][2 * m + 1]];
      return { slot, word: word === 0 ? texts[i].slice(start, end) : word, tag, start, end };
    });
    return { verb: pages[place].sketch.verb, frame, text: texts[i], marks: marked, file, document };
  };
  return { ...pages[place], examples: Array.from({ length: counts[place] }, (_, i) => example(first + i)) };
}
