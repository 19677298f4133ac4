import { addTo, entry } from '../core/maps.ts';
import { sharedPath } from '../core/paths.ts';
import { foldWord } from '../core/spelling.ts';
import type { Example, Mark } from './profile.ts';

/**
 * Every use of a verb has a rank, which depends on its sentence alone. A profile keeps, for each verb, the best-ranked
 * uses of each frame, and the best-ranked use of each of the first few distinct heads of each slot; a frequent head
 * has many chances to be among those. What a whole corpus keeps, each part of it keeps too, so samples merge exactly.
 */
export const EXAMPLES_PER_FRAME = 3;
export const headsWithExamples = (slot: string): number => (slot === 'subject' || slot === 'object' ? 70 : 20);

type StoredMark = [slot: string, word: string, tag: string, start: number, end: number];

/** An element of the `examples` column, with its fields in this order. `ExampleWriter` writes it. */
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

/** A `StoredExample` as JSON, and the frame in whose row it stands. */
export interface ExampleLine {
  readonly frame: string;
  readonly line: Buffer;
}

export function toExample(verb: string, { frame, line }: ExampleLine): Example {
  const { text, heads, links, markers, file, document, verb: span }: StoredExample = JSON.parse(line.toString());
  const [start, end] = span;
  const marks: Mark[] = [{ slot: 'verb', word: foldWord(verb), start, end }];
  for (const [slot, word, tag, start, end] of heads.concat(links)) marks.push({ slot, word, tag, start, end });
  for (const slot of markers) marks.push({ slot, word: '', start, end });
  return { verb, frame, text, marks, file: sharedPath(file), document };
}

const ABSOLUTE_FILE = /,"file":"(\/|(\w:)?\\\\)/;

/** Profiles of format 1 name their files by absolute paths, which a merge must not pass on. */
function withSharedPath(line: Buffer): Buffer {
  if (!ABSOLUTE_FILE.test(line.toString('latin1', line.lastIndexOf(',"file":')))) return line;
  const example: StoredExample = JSON.parse(line.toString());
  return Buffer.from(JSON.stringify({ ...example, file: sharedPath(example.file) }));
}

/** Whether a line is a copy of an earlier one that would be stored in its place, as in a repeated document. */
export function repeats(line: Buffer, earlier: Buffer): boolean {
  const end = line.lastIndexOf(',"file":');
  return line.subarray(0, end).equals(earlier.subarray(0, end)) && earlier.compare(line) <= 0;
}

/** Adds a key to a group's set, if it is new there and there is room. */
function claim<Key>(groups: Map<string, Set<Key>>, group: string, key: Key, room: number): boolean {
  const keys = entry(groups, group, () => new Set<Key>());
  const { size } = keys;
  return size < room && keys.add(key).size > size;
}

const AFTER_HEADS = Buffer.from(',"text":');

/** The examples that one verb keeps, by frame and best first. A sentence that the corpus repeats is kept once. */
export function chooseExamples(candidates: readonly ExampleLine[]): Map<string, Buffer[]> {
  const ranked = candidates.map(({ frame, line }) => {
    // Only the line's opening is needed, and only to tell words apart, which any decoding does.
    const { rank, heads }: StoredExample = JSON.parse(`${line.toString('latin1', 0, line.indexOf(AFTER_HEADS))}}`);
    return { frame, line, rank, heads };
  });
  ranked.sort((a, b) => a.rank - b.rank || a.line.compare(b.line) || (a.frame < b.frame ? -1 : 1));

  const chosen = new Map<string, Buffer[]>();
  const frames = new Map<string, Set<number>>();
  const slots = new Map<string, Set<string>>();
  for (const { frame, line, rank, heads } of ranked) {
    let kept = claim(frames, frame, rank, EXAMPLES_PER_FRAME);
    for (const [slot, word] of heads) kept = claim(slots, slot, word, headsWithExamples(slot)) || kept;
    if (kept) addTo(chosen, frame, withSharedPath(line));
  }
  return chosen;
}
