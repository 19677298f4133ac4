/** Rises when a release writes what an earlier one would misread. */
export const FORMAT_VERSION = 2;

export const MAGIC = 'PAR1';

export const COLUMNS = ['verb', 'kind', 'frame', 'slot', 'tag', 'word', 'count', 'examples'] as const;
export type ColumnName = (typeof COLUMNS)[number];

/** Keys of the Parquet metadata. */
export const KEY = {
  format: 'verbarium.format',
  info: 'verbarium.info',
  lexicon: 'verbarium.lexicon',
  checkpoint: 'verbarium.checkpoint',
  checksum: 'verbarium.checksum',
} as const;

export const CHECKSUM_DIGITS = 8;
export const checksumText = (crc: number): string => crc.toString(16).padStart(CHECKSUM_DIGITS, '0');

/** Where the checksum's digits stand in the footer: after its key, a Thrift field header and their length. */
export const checksumOffset = (footer: Buffer): number => footer.lastIndexOf(KEY.checksum) + KEY.checksum.length + 2;

/** The verbs of one row group. No verb's rows span two groups. */
export interface GroupLexicon {
  readonly verbs: string[];
  /** Each verb's commonest spelling, or the empty string where that is the verb itself. */
  readonly spellings: string[];
  readonly uses: number[];
  readonly rows: number[];
}

const [OPENING, CLOSING, COMMA, LF] = Buffer.from('[],\n');
const BETWEEN = (COMMA << 8) | LF;

/**
 * Examples are stored as a JSON array with one on each line, so that a merge moves them as bytes.
 * Returns where the cell ends.
 */
export function joinExamples(lines: readonly Uint8Array[], page: Buffer, start: number): number {
  let end = start;
  for (const line of lines) {
    if (end === start) page[end++] = OPENING;
    else end = page.writeUInt16BE(BETWEEN, end);
    page.set(line, end);
    end += line.length;
  }
  return end === start ? end : page.writeUInt8(CLOSING, end);
}

export function splitExamples(cell: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 1; start < cell.length; ) {
    const next = cell.indexOf(LF, start) + 1 || cell.length + 1;
    lines.push(cell.subarray(start, next - 2));
    start = next;
  }
  return lines;
}
