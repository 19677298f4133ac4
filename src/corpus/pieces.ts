import { isUtf8 } from 'node:buffer';
import { InputError } from '../core/errors.ts';
import { inMegabytes, LIMITS } from '../core/limits.ts';
import { ByteReader, type Chunks } from '../io/byte-reader.ts';
import type { PlainFile } from '../io/packed/unpack.ts';
import { decodeText } from '../io/text.ts';
import { ConllLines } from './conll/lines.ts';
import { Vocabulary } from './vocabulary.ts';

const LF = 0x0a;
const BOM = Buffer.from('\ufeff');
const counter = new ConllLines(new Vocabulary());
export const countLines = (bytes: Uint8Array): number => counter.countLineFeeds(bytes);
export const HEAD_BYTES = 2 ** 16;
export const TEXT_PIECE_BYTES = 2 ** 18;

/** A corpus file whose bytes can be cut at line feeds. */
export interface CorpusFile {
  readonly file: string;
  readonly content: ByteReader;
}

/** A stretch of a file in UTF-8, with no byte-order marks. */
export interface Piece {
  readonly bytes: Buffer;
  readonly line: number;
}

/** Where to end a piece within `window`; 0 if it has no such place. */
export type PieceEnd = (window: Buffer) => number;

export const afterLast =
  (...marks: string[]): PieceEnd =>
  (window) => {
    for (const mark of marks) {
      const at = window.lastIndexOf(mark);
      if (at >= 0) return at + Buffer.byteLength(mark);
    }
    return 0;
  };

async function* fromUtf16(content: ByteReader): Chunks {
  const decoder = new TextDecoder((await content.peek(1))[0] === 0xff ? 'utf-16le' : 'utf-16be');
  for await (const chunk of content) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

async function* fromCarriageReturns(content: ByteReader): Chunks {
  for await (const chunk of content) yield chunk.map((byte) => (byte === 0x0d ? LF : byte));
}

export async function withLineFeeds({ file, kind, content }: PlainFile): Promise<CorpusFile> {
  const bytes = kind === 'utf16' ? new ByteReader(fromUtf16(content)) : content;
  const head = await bytes.peek(HEAD_BYTES);
  const onlyReturns = head.subarray(0, -1).includes('\r') && !head.includes(LF);
  return { file, content: onlyReturns ? new ByteReader(fromCarriageReturns(bytes)) : bytes };
}

/** Line by line, because corpora are joined from many files, and one stray byte must not spoil its neighbours. */
export function inUtf8(bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes.includes(BOM) ? Buffer.from(bytes.toString().replaceAll('\ufeff', '')) : bytes;
  const lines = bytes.toString('latin1').split('\n');
  return Buffer.from(lines.map((line) => decodeText(Buffer.from(line, 'latin1'))).join('\n'));
}

/** Cuts a file into pieces of up to `size` bytes, or more where one `unit`, such as a line, is longer than that. */
export async function* pieces(
  { file, content }: CorpusFile,
  size: number,
  cut: PieceEnd,
  unit: string,
): AsyncGenerator<Piece> {
  for (let line = 1, reach = size; ; ) {
    const window = await content.peek(reach);
    if (window.length === 0) return;
    const end = window.length < reach ? window.length : cut(window);
    if (end > 0) {
      content.skip(end);
      const bytes = inUtf8(window.subarray(0, end));
      yield { bytes, line };
      line += countLines(bytes);
      reach = size;
    } else if (reach < LIMITS.lineBytes) reach *= 2;
    else {
      const problem = `A ${unit} here is longer than the limit of ${inMegabytes(LIMITS.lineBytes)}.`;
      throw new InputError(problem, 'Check that the file is not damaged, or split it there.', { file, line });
    }
  }
}

/** A file's lines, many at a time, with the number of the first. */
export async function* linesOf(source: CorpusFile): AsyncGenerator<{ lines: string[]; line: number }> {
  for await (const { bytes, line } of pieces(source, TEXT_PIECE_BYTES, afterLast('\n'), 'line'))
    yield { lines: bytes.toString().replace(/\n$/, '').split('\n'), line };
}
