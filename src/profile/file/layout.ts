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
  lemmas: 'verbarium.lemmas',
  checksum: 'verbarium.checksum',
} as const;

export const CHECKSUM_DIGITS = 8;
export const checksumText = (crc: number): string => crc.toString(16).padStart(CHECKSUM_DIGITS, '0');

/** Where the checksum's digits stand in the footer: after its key, a Thrift field header and their length. */
export const checksumOffset = (footer: Buffer): number => footer.lastIndexOf(KEY.checksum) + KEY.checksum.length + 2;

/** Verbs in the order of their rows. The metadata has a list of these: in format 1, one for each row group. */
export interface VerbList {
  readonly verbs: string[];
  /** Each verb's commonest spelling, or the empty string where that is the verb itself. */
  readonly spellings: string[];
  readonly uses: number[];
  readonly rows: number[];
}
