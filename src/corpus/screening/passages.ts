import type { ConllPart, Part, TextPart } from '../block.ts';

/** A sentence of a treebank, or a paragraph or some sentences of one: the unit in which a corpus is screened. */
export interface Passage {
  readonly part: Part;
  readonly document: string;
  /** Whether the passage before it belongs to another document. */
  readonly opensDocument: boolean;
  /** Its words as written. */
  readonly text: string;
  /** Which of the part's paragraphs it lies in; 0 in a treebank. */
  readonly paragraph: number;
  /** In that paragraph's characters, or in a treebank's bytes. */
  readonly start: number;
  readonly end: number;
}

/** In characters. A longer paragraph may be a whole document, which may change its language. */
const LONG_PARAGRAPH = 400;

function textPassages(part: TextPart, opensDocument: boolean): Passage[] {
  const passages: Passage[] = [];
  const { document } = part;
  for (const [paragraph, whole] of part.paragraphs.entries())
    for (let start = 0, end = 0; start < whole.length; start = end, opensDocument = false) {
      end = whole.indexOf('. ', start + LONG_PARAGRAPH) + 2;
      if (end < 2) end = whole.length;
      passages.push({ part, document, opensDocument, text: whole.slice(start, end), paragraph, start, end });
    }
  return passages;
}

/** The forms of a sentence's tokens: *im*, and not the *in* and *dem* that follow it. */
function tokensOf(sentence: string, column: number): string {
  const forms: string[] = [];
  let covered = 0;
  for (const line of sentence.split('\n')) {
    const fields = line.split('\t', column + 1);
    const [, first, last] = /^(\d+)(?:-(\d+))?$/.exec(fields[0].trim()) ?? [];
    if (Number(first) > covered) forms.push(fields[column]);
    if (last) covered = Number(last);
  }
  return forms.join(' ');
}

const COMMENT = /#[^\n]*\n/y;
const TEXT_COMMENT = /^# *text *=/;
const NOT_ASCII = /[\x80-\xff]/;

function sentencePassages(part: ConllPart, opensDocument: boolean): Passage[] {
  const bytes = Buffer.from(part.bytes.buffer, part.bytes.byteOffset, part.bytes.length);
  // A character for each byte, since strings are searched far more quickly than buffers.
  const all = bytes.toString('latin1');
  const decoded = (raw: string): string => (NOT_ASCII.test(raw) ? Buffer.from(raw, 'latin1').toString() : raw);
  const blankLines = /\n(?:[ \t\r]*\n)+/g;
  const passages: Passage[] = [];
  const { document } = part;
  for (let start = 0, end = 0; start < all.length; start = end, opensDocument = false) {
    let text: string | undefined;
    let words = start;
    for (COMMENT.lastIndex = start; COMMENT.test(all); words = COMMENT.lastIndex) {
      const comment = all.slice(words, COMMENT.lastIndex - 1);
      if (TEXT_COMMENT.test(comment)) text = decoded(comment.slice(comment.indexOf('=') + 1));
    }
    blankLines.lastIndex = words;
    end = blankLines.test(all) ? blankLines.lastIndex : all.length;
    text ??= tokensOf(decoded(all.slice(words, end)), part.columns.form);
    passages.push({ part, document, opensDocument, text, paragraph: 0, start, end });
  }
  return passages;
}

/** `previous` is the part that came before. */
export function passagesIn(part: Part, previous?: Part): Passage[] {
  const opensDocument = part.file !== previous?.file || part.number !== previous.number;
  return part.kind === 'text' ? textPassages(part, opensDocument) : sentencePassages(part, opensDocument);
}

/**
 * Whether an item is in an even sample of a list.
 * Steps of the golden ratio fall in with no pattern, such as two languages that take turns.
 */
export const isSampled = (place: number, share: number): boolean => (place * 0.618034) % 1 < share;

/** Cuts a list wherever two neighbours do not belong together. */
export function runsOf<Item>(items: readonly Item[], together: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (let start = 0, end = 1; start < items.length; end++)
    if (end === items.length || !together(items[end - 1], items[end])) {
      runs.push(items.slice(start, end));
      start = end;
    }
  return runs;
}

const adjoin = (a: Passage, b: Passage): boolean => a.paragraph === b.paragraph && a.end === b.start;

function rejoined(passages: readonly Passage[]): Part[] {
  const [{ part }] = passages;
  const runs = runsOf(passages, adjoin).map((run) => ({ first: run[0], end: run[run.length - 1].end }));
  if (part.kind === 'text') {
    const paragraphs = runs.map(({ first, end }) => part.paragraphs[first.paragraph].slice(first.start, end).trim());
    return [{ ...part, paragraphs }];
  }
  let [line, at] = [part.line, 0];
  return runs.map(({ first: { start, document }, end }) => {
    for (; at < start; at++) if (part.bytes[at] === 0x0a) line++;
    return { ...part, document, line, bytes: part.bytes.subarray(start, end) };
  });
}

/** The parts that some passages came from, less the passages that are not among them. */
export const partsOf = (passages: readonly Passage[]): Part[] =>
  runsOf(passages, (a, b) => a.part === b.part).flatMap(rejoined);
