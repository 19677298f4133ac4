/** What a corpus says of a document, such as its genre or year. */
export type Fields = Readonly<Record<string, string>>;

/** A document. Each part of a corpus lies within one, and `file` and `number` tell it from all others. */
export interface Origin {
  readonly file: string;
  /** Its place among the documents of its file, from 1. */
  readonly number: number;
  /** The corpus's own id for it, which need not be unique. */
  readonly id?: string;
  /** Its name for readers: the id, or else mostly its number. Empty in a file that marks no documents. */
  readonly document: string;
  /** All but the id. */
  readonly fields?: Fields;
}

/** Raw text from one document. No sentence runs from one paragraph into the next. */
export interface TextPart extends Origin {
  readonly kind: 'text';
  readonly paragraphs: readonly string[];
}

/** Where each field stands on a line, from 0; -1 if the file lacks it. The id always comes first. */
export interface ConllColumns {
  readonly count: number;
  readonly form: number;
  readonly lemma: number;
  readonly upos: number;
  readonly xpos: number;
  readonly feats: number;
  readonly head: number;
  readonly relation: number;
  readonly misc: number;
}

/** Whole sentences, a word a line, in UTF-8: with UD trees, or as tokens that wait for the parser. */
export interface ConllPart extends Origin {
  readonly kind: 'trees' | 'tokens';
  readonly line: number;
  readonly columns: ConllColumns;
  readonly bytes: Uint8Array;
}

export type Part = TextPart | ConllPart;

/** A worker's share of a corpus, as plain data: a stretch of a large file, or many small files. */
export interface Block {
  /** The same files always give the same blocks, so an interrupted run can skip those that it has done. */
  readonly index: number;
  readonly parts: readonly Part[];
  readonly needsParser: boolean;
  /** How much of the corpus's `size` had been read by the end of this block. */
  readonly bytesRead: number;
}

/** Roughly the work in a part, as characters of raw text. */
export const weightOf = (part: Part): number =>
  part.kind === 'text'
    ? part.paragraphs.reduce((sum, paragraph) => sum + paragraph.length, 0)
    : part.bytes.length / (part.kind === 'trees' ? 4 : 2);
