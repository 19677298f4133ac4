const SENTENCE_END = /[.!?…:。！？।؟][\p{Pe}\p{Pf}\p{Pi}"'*_]{0,4}$/u;
export const STARTS_LOWER = /^\p{Ll}/u;
/** With the double hyphen of Fraktur, and the signs that transcribers and OCR put for it. */
const HYPHEN = /[-‐⸗¬\u00ad]/;
/** Nobody wraps text wider than this. */
const WIDEST_WRAP = 160;
const NARROWEST_WRAP = 30;
/** In characters. A longer paragraph is handed on in pieces. */
const LONGEST_PARAGRAPH = 2 ** 16;

export const endsSentence = (line: string): boolean => SENTENCE_END.test(line.slice(-6));

/** The width that all but a few lines keep within. */
const widthOf = (lines: readonly string[]): number =>
  lines.map((line) => line.length).sort((a, b) => a - b)[Math.floor(0.9 * lines.length)];

/** Whether a line broke off because the next word had no room on it. */
const isFull = (line: string, next: string, width: number): boolean =>
  line.length >= NARROWEST_WRAP && line.length + next.split(' ', 1)[0].length >= 0.85 * width;

/** Tells hard-wrapped text from text with a sentence or a paragraph on each line: its breaks fall within sentences. */
function isWrapped(lines: readonly string[], width: number): boolean {
  const breaksWithin = lines
    .slice(1)
    .filter((next, i) => !endsSentence(lines[i]) && (isFull(lines[i], next, width) || STARTS_LOWER.test(next)));
  return 3 * breaksWithin.length >= lines.length - 1;
}

/** Without punctuation, as in many transcripts, the line breaks are all that divides the sentences. */
export const isPunctuated = (lines: readonly string[]): boolean =>
  lines.some((line) => endsSentence(line) || line.includes('. '));

/** Joins lines, and the words that are hyphenated across their ends. `isCompound` knows those that keep the hyphen. */
export function joinLines(lines: readonly string[], isCompound?: (word: string) => boolean): string {
  return lines
    .map((line, i) => {
      const next = lines[i + 1];
      if (next === undefined) return line;
      const [, start, hyphen] = (HYPHEN.test(line.slice(-1)) && /([\p{L}\p{M}]+)(.)$/u.exec(line.slice(-40))) || [];
      if (!hyphen || /^(and|or|und|oder)(?!\p{L})/u.test(next)) return `${line} `;
      const isWhole = !STARTS_LOWER.test(next) || isCompound?.(`${start}-${/^\p{L}*/u.exec(next)?.[0]}`);
      return isWhole && /[-‐⸗]/.test(hyphen) ? line : line.slice(0, -1);
    })
    .join('');
}

/** Cuts an overlong paragraph after a sentence, or failing that at a space. */
export function* bounded(paragraph: string): Generator<string> {
  let start = 0;
  while (paragraph.length - start > LONGEST_PARAGRAPH) {
    const window = paragraph.slice(start, start + LONGEST_PARAGRAPH);
    const half = LONGEST_PARAGRAPH / 2;
    const cut = [window.lastIndexOf('. '), window.lastIndexOf('。'), window.lastIndexOf(' ')].find((at) => at > half);
    const end = cut === undefined ? window.replace(/[\ud800-\udbff]$/, '').length : cut + 1;
    yield window.slice(0, end).trim();
    start += end;
  }
  yield paragraph.slice(start).trim();
}

/** The paragraphs in a run of lines, none of them blank. A line break within a sentence does not end it. */
function unwrap(lines: readonly string[]): string[] {
  const hasStops = lines.length > 1 && isPunctuated(lines);
  const width = widthOf(lines);
  const wrapped = hasStops && width <= WIDEST_WRAP && isWrapped(lines, width);
  // Among whole paragraphs, a short line that breaks off is a heading or an interrupted speaker.
  const mayRunOn = (line: string): boolean => hasStops && (width <= WIDEST_WRAP || line.length > WIDEST_WRAP);
  const paragraphs: string[] = [];
  let start = 0;
  lines.forEach((line, i) => {
    const next = lines[i + 1];
    const runsOn = mayRunOn(line) && next && STARTS_LOWER.test(next) && /[\p{Ll},⸗¬-]$/u.test(line.slice(-1));
    if (next && (wrapped || runsOn)) return;
    for (const piece of bounded(joinLines(lines.slice(start, i + 1)))) paragraphs.push(piece);
    start = i + 1;
  });
  return paragraphs;
}

/** Takes the blank lines out of wrapped text that has one after every line, but for those that end its paragraphs. */
function singleSpaced(runs: string[][]): string[][] {
  const lines = runs.flatMap((run) => (run.length === 1 ? run : []));
  const width = widthOf(lines);
  if (lines.length < 2 || lines.length < 0.8 * runs.filter((run) => run.length > 0).length || width > WIDEST_WRAP)
    return runs;
  const breaksOff = (line: string, next: string): boolean => !endsSentence(line) && STARTS_LOWER.test(next);
  const breaks = lines.slice(1).filter((next, i) => breaksOff(lines[i], next) && isFull(lines[i], next, width));
  if (4 * breaks.length < lines.length || !isPunctuated(lines)) return runs;
  const joined: string[][] = [];
  for (const run of runs) {
    const [line, next] = [joined.at(-1)?.at(-1), run[0]];
    if (line && next && (breaksOff(line, next) || isFull(line, next, width)))
      for (const each of run) joined[joined.length - 1].push(each);
    else joined.push(run);
  }
  return joined;
}

/** The paragraphs of each stretch between blank lines. The first or last is empty if the text has a blank line there. */
export function passagesOf(text: string): string[][] {
  const runs: string[][] = [[]];
  for (const line of text.split(/\r{0,2}\n|\r/)) {
    const trimmed = line.trim();
    if (trimmed) runs[runs.length - 1].push(trimmed);
    else if (runs.length === 1 || runs[runs.length - 1].length > 0) runs.push([]);
  }
  return singleSpaced(runs).map(unwrap);
}

export const paragraphsOf = (document: string): string[] => passagesOf(document).flat();
