/** From text at places on pages to paragraphs. */
import { endsSentence, joinLines, STARTS_LOWER } from '../paragraphs.ts';
import { shareOf } from './format.ts';

/** Some text on one baseline. `y` grows down the page. */
export interface PageLine {
  text: string;
  readonly x: number;
  readonly y: number;
  width: number;
  readonly size: number;
}

export interface TextRun extends PageLine {
  readonly isUpright: boolean;
}

const NOTE_MARK = /^[\d*†‡,–\s]+$/;
const PAGE_NUMBER = /^\W*(\p{L}{1,6}\.? )?(\d+|[ivxl]+)( ?(\/|of|von) ?\d+)?\W*$/u;
/** Or a footnote's number, where it is set against the first word. */
const BULLET = /^([•▪◦‣\uf0b7]\s*|\d{1,3}(?=\p{Lu}\p{Ll}))/u;
/** Type below this share of the usual size is a note, a caption or a mark. */
const SMALLER = 0.93;
/** A step of so many times the usual one divides paragraphs, and parts the margins from the text. */
const GAP = 1.3;

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** A page's lines in the order of writing, which follows its columns, without the marks of footnotes. */
export function linesOfPage(runs: readonly PageLine[]): PageLine[] {
  const rows: PageLine[][] = [];
  let last: PageLine | undefined;
  for (const run of runs) {
    const isBlank = run.text.trim() === '';
    if (last && (isBlank || Math.abs(run.y - last.y) < 0.6 * Math.max(run.size, last.size))) rows.at(-1)?.push(run);
    else if (!isBlank) rows.push([run]);
    if (!isBlank) last = run;
  }
  return rows.map((row) => {
    // Marks and dropped capitals are no words, and code within a sentence is often set smaller.
    const words = row.filter(({ text }) => /\p{L}{2}/u.test(text));
    const { y, size } = (words.length > 0 ? words : row).reduce((largest, run) =>
      run.size > largest.size ? run : largest,
    );
    const isMark = (run: PageLine): boolean =>
      run.size < SMALLER * size && run.y < y - 0.1 * size && NOTE_MARK.test(run.text);
    const [{ x }] = row;
    let [text, end] = ['', x];
    for (const run of row) {
      if (Math.abs(run.x - end) > 0.2 * size) text += ' ';
      text += isMark(run) ? ' ' : run.text;
      end = run.x + run.width;
    }
    return { text: text.replace(/\s+([,.;:)](?!\S))?/g, (_, stop) => stop ?? ' ').trim(), x, y, width: end - x, size };
  });
}

/** The lines at the top or the foot of a page that stand apart from the rest, if they are few. */
function marginOf(page: readonly PageLine[], direction: 1 | -1, leading: number): PageLine[] {
  const lines = page.toSorted((a, b) => direction * (a.y - b.y));
  const count = lines.findIndex((line, i) => Math.abs((lines[i + 1]?.y ?? Infinity) - line.y) > GAP * leading) + 1;
  return count <= 3 ? lines.slice(0, count) : [];
}

/** Page numbers and running heads: what stands in a margin at a height where the pages mostly repeat themselves. */
function furnitureOf(pages: readonly PageLine[][], leading: number): Set<PageLine> {
  const byHeight = new Map<number, PageLine[]>();
  for (const page of pages)
    for (const line of new Set([...marginOf(page, 1, leading), ...marginOf(page, -1, leading)]))
      byHeight.set(Math.round(line.y), [...(byHeight.get(Math.round(line.y)) ?? []), line]);
  return new Set(
    [...byHeight.values()].flatMap((lines) => {
      const keys = lines.map(({ text }) => text.replace(/[\d\s]/g, ''));
      const repeats = shareOf(keys, (key) => keys.indexOf(key) !== keys.lastIndexOf(key));
      return repeats >= 0.5 ? lines : lines.filter(({ text }) => PAGE_NUMBER.test(text));
    }),
  );
}

/** The usual step from a line to the next, in multiples of the size of type. */
function spacingOf(lines: readonly PageLine[]): number {
  const steps = lines.slice(1).flatMap((next, i) => {
    const step = (next.y - lines[i].y) / next.size;
    return step > 0.8 && step < 3.5 && STARTS_LOWER.test(next.text) && !endsSentence(lines[i].text) ? [step] : [];
  });
  return median(steps) || 1.2;
}

function paragraphsIn(lines: readonly PageLine[], isCompound: (word: string) => boolean): string[] {
  const spacing = spacingOf(lines);
  const endsParagraph = (line: PageLine, next: PageLine, i: number): boolean => {
    if (STARTS_LOWER.test(next.text) && !endsSentence(line.text)) return false;
    const column = Math.max(...lines.slice(Math.max(i - 2, 0), i + 3).map(({ width }) => width));
    const nextWord = (next.width * (next.text.split(' ', 1)[0].length + 1)) / next.text.length;
    return (
      line.width + nextWord < 0.85 * column ||
      Math.min(line.size, next.size) < SMALLER * Math.max(line.size, next.size) ||
      next.y - line.y > GAP * spacing * next.size ||
      BULLET.test(next.text)
    );
  };
  const paragraphs: string[] = [];
  let start = 0;
  lines.forEach((line, i) => {
    if (i + 1 < lines.length && !endsParagraph(line, lines[i + 1], i)) return;
    const texts = lines.slice(start, i + 1).map(({ text }) => text);
    paragraphs.push(joinLines(texts, isCompound).replace(BULLET, ''));
    start = i + 1;
  });
  return paragraphs.filter((paragraph) => /\p{L}/u.test(paragraph));
}

/** The running text, across columns and pages, and after it the small print, which would interrupt its sentences. */
export function paragraphsOfPages(pages: readonly PageLine[][]): { paragraphs: string[]; emptyPages: number } {
  const all = pages.flat().filter(({ text }) => text !== '');
  // Each line counts by its length, so that the cells of tables do not outnumber the text.
  const size = median(all.flatMap((line) => Array<number>(Math.ceil(line.text.length / 20)).fill(line.size)));
  const furniture = furnitureOf(pages, spacingOf(all) * size);
  const lines = all.filter((line) => !furniture.has(line));
  const compounds = new Set(
    lines.flatMap(({ text }) => text.toLowerCase().match(/(?<!\p{L})\p{L}+[-‐]\p{L}+/gu) ?? []),
  );
  const isCompound = (word: string): boolean => compounds.has(word.toLowerCase());
  const isSmall = (line: PageLine): boolean => line.size < SMALLER * size;
  return {
    paragraphs: [lines.filter((line) => !isSmall(line)), lines.filter(isSmall)].flatMap((stream) =>
      paragraphsIn(stream, isCompound),
    ),
    emptyPages: pages.filter((page) => page.every((line) => furniture.has(line))).length,
  };
}
