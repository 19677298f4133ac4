import type { SourceOptions as SharedOptions } from '../core/schema/shared.ts';

export interface OpeningOptions extends SharedOptions {
  /** Whether to keep example sentences, and the names, addresses and numbers among the words; by default, yes. */
  readonly sentences?: boolean;
}

export interface CountingOptions extends OpeningOptions {
  readonly out: string;
  /** `I/N`: only the Ith of N shares of the files, counted from 1. */
  readonly part?: string;
  /** The language to try, where none is named and the corpus's opening has misled. */
  readonly guess?: string;
  /** The uses that are held before they are spilled to disk. */
  readonly spillRows?: number;
}
