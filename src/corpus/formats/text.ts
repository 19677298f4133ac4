import type { TextPart } from '../block.ts';
import { originOf } from '../origin.ts';
import { passagesOf } from '../paragraphs.ts';
import { afterLast, type CorpusFile, pieces, TEXT_PIECE_BYTES } from '../pieces.ts';
import type { FileReading } from './format.ts';

/** The best first: between documents, between sentences, between words. */
const cut = afterLast('.\n\n', '.\r\n\r\n', '\n\n', '\n\r\n', '.\n', '.\r\n', '\n', '. ', '。', ' ', '\t');

/** Plain text. A blank line starts a new document, and documents are numbered from 1. */
export const plainText: FileReading = {
  async *parts(source: CorpusFile): AsyncGenerator<TextPart> {
    let document = 0;
    let isOpen = false;
    for await (const { bytes } of pieces(source, TEXT_PIECE_BYTES, cut, 'word')) {
      for (const [i, paragraphs] of passagesOf(bytes.toString().replace(/\r{0,2}\n$/, '')).entries()) {
        if (paragraphs.length > 0) {
          if (i > 0 || !isOpen) document++;
          yield { kind: 'text', ...originOf(source.file, document), paragraphs };
        }
        isOpen = paragraphs.length > 0;
      }
    }
  },
};
