import type { Part } from '../block.ts';
import type { CorpusFile } from '../pieces.ts';
import type { SkipReport } from '../skipped.ts';

export interface FormatOptions {
  /** The column of a table, or the field of JSON Lines, that holds the text. */
  readonly textColumn?: string;
}

/** Receives what comes to light while a file is read. */
export interface Remarks {
  /** From a format that passes over malformed records. */
  tally(tally: SkipReport): void;
  /** Some trees cannot serve, from this line on. */
  flaw(flaw: string, line: number): void;
}

/** How to read a file, and what its beginning told of it. */
export interface FileReading {
  /** The language that the file declares. */
  readonly language?: string;
  /** Why its own trees cannot serve. */
  readonly flaw?: string;
  /** Whether its text was chosen from among columns or fields. */
  readonly hasColumns?: boolean;
  parts(file: CorpusFile, remarks: Remarks): AsyncIterable<Part>;
}

/** What a file is instead of a corpus, such as `a PDF file`, and what to do about it. */
export interface Refusal {
  readonly is: string;
  readonly remedy: string;
}

/** Judges a file by its first lines, and gives nothing if it is of another format. */
export type Format = (lines: readonly string[], options: FormatOptions) => FileReading | Refusal | undefined;

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.length === 0 ? 0 : items.filter(test).length / items.length;

export const filled = (lines: readonly string[]): string[] => lines.filter((line) => line.trim() !== '');

/** The shortest code of a language, such as `de` for `deu` or `ger`. */
export const shortestCode = (code?: string): string | undefined =>
  code?.length === 3 ? Intl.getCanonicalLocales(code)[0] : code?.toLowerCase();
