import { foldWord } from '../../core/spelling.ts';
import type { Example, Mark } from '../profile.ts';

/** Of a longer sentence, only the marked words and a margin around them are shown. */
const LONGEST_TEXT = 600;
const MARGIN = 100;

type StoredMark = [slot: string, word: string, tag: string, start: number, end: number];

/** An element of the `examples` column. */
interface StoredExample {
  readonly rank: number;
  readonly heads: StoredMark[];
  readonly text: string;
  readonly verb: [start: number, end: number];
  readonly links: StoredMark[];
  readonly markers: string[];
  readonly file: string;
  readonly document: string;
}

/** A frame's row: its frame, and a JSON array of `StoredExample`s. */
export type ExampleCell = readonly [frame: string, json: string];

function toExample(verb: string, frame: string, stored: StoredExample): Example {
  const { text, heads, links, markers, file, document } = stored;
  const [start, end] = stored.verb;
  const marks: Mark[] = [{ slot: 'verb', word: foldWord(verb), start, end }];
  for (const [slot, word, tag, start, end] of heads.concat(links)) marks.push({ slot, word, tag, start, end });
  for (const slot of markers) marks.push({ slot, word: '', start, end });
  if (text.length <= LONGEST_TEXT) return { verb, frame, text, marks, file, document };
  const from = Math.max(Math.min(...marks.map(({ start }) => start)) - MARGIN, 0);
  const excerpt = text.slice(from, Math.max(...marks.map(({ end }) => end)) + MARGIN);
  const moved = marks.map((mark) => ({ ...mark, start: mark.start - from, end: mark.end - from }));
  return { verb, frame, text: excerpt, marks: moved, file, document };
}

/** One verb's examples, the best-ranked first, each with the stored verb that it comes from. */
export const examplesIn = (
  verb: string,
  cells: readonly (readonly [part: string, ExampleCell])[],
): [string, Example][] =>
  cells
    .flatMap(([part, [frame, json]]) =>
      (JSON.parse(json) as StoredExample[]).map((stored) => ({ part, frame, stored })),
    )
    .sort((a, b) => a.stored.rank - b.stored.rank)
    .map(({ part, frame, stored }) => [part, toExample(verb, frame, stored)]);
