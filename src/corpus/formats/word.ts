import { Readable } from 'node:stream';
import mammoth from 'mammoth';
import { LIMITS } from '../../core/limits.ts';
import { ByteReader } from '../../io/byte-reader.ts';
import { openZip } from '../../io/packed/archives.ts';
import type { CorpusFile } from '../pieces.ts';
import type { FileReading, Refusal } from './format.ts';
import { paragraphsOfHtml } from './html.ts';
import { documentParts, tooLarge, wholeBytes } from './whole-file.ts';

const OPTIONS = {
  styleMap: ["p[style-name^='toc '] => !", "p[style-name^='Contents '] => !"],
  includeEmbeddedStyleMap: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

/** The library unpacks without bounds, so the size is checked before it runs. */
async function fitsLimit(bytes: Buffer, file: string): Promise<boolean> {
  const zip = await openZip(new ByteReader(Readable.from([bytes])), file);
  return zip.unpackedBytes <= LIMITS.documentBytes;
}

/** A Word document, by way of HTML: the library's plain text runs words together at line breaks, and lacks the notes. */
export async function readWord(source: CorpusFile): Promise<FileReading | Refusal> {
  const buffer = await wholeBytes(source);
  if (!(await fitsLimit(buffer, source.file))) throw tooLarge(source.file);
  const html = await mammoth.convertToHtml({ buffer }, OPTIONS).catch(() => undefined);
  if (!html) return { is: 'a damaged Word document', remedy: 'Open it, and save it again.' };
  const paragraphs = paragraphsOfHtml(html.value, source.file);
  if (paragraphs.length === 0)
    return {
      is: 'a Word document with no text',
      remedy: 'If it holds scanned pages, run text recognition (OCR) on them.',
    };
  return {
    async *parts({ file }) {
      yield* documentParts(file, paragraphs);
    },
  };
}
