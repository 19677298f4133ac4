import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../core/errors.ts';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import type { CorpusFile } from '../pieces.ts';
import { type FileReading, type Refusal, shareOf } from './format.ts';
import { linesOfPage, paragraphsOfPages, type TextRun } from './page-layout.ts';
import { unpacksWithin } from './pdf-streams.ts';
import { documentParts, wholeBytes } from './whole-file.ts';

const SCAN: Refusal = {
  is: 'a scan: most pages of this PDF have no text',
  remedy: 'Run text recognition (OCR) on it first, for example with Acrobat or OCRmyPDF.',
};

async function contentOf(bytes: Buffer): Promise<{ pages: TextRun[][]; title?: unknown }> {
  // The library takes over the memory that it is given, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: TextRun[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const [a, b, c, d] = page.getViewport({ scale: 1 }).transform;
      const runs = (await page.getTextContent()).items.flatMap((item): TextRun[] => {
        if (!('str' in item) || item.str === '') return [];
        const [alongX, alongY, , , x, y] = item.transform;
        // Stamps and watermarks run sideways or aslant.
        const isUpright = Math.abs(b * alongX + d * alongY) < 0.2 * Math.abs(a * alongX + c * alongY);
        return [
          { text: item.str, x: a * x + c * y, y: b * x + d * y, width: item.width, size: item.height, isUpright },
        ];
      });
      pages.push(shareOf(runs, (run) => run.isUpright) > 0.5 ? runs.filter((run) => run.isUpright) : runs);
      page.cleanup();
    }
    const { info } = await pdf.getMetadata();
    return { pages, title: (info as { Title?: unknown }).Title };
  } finally {
    await pdf.destroy();
  }
}

/** The library unpacks without bounds, so the size is checked before it runs. */
function checkUnpackedSize(bytes: Buffer, file: string): void {
  const limit = Math.min(LIMITS.documentBytes, Math.max(LIMITS.freeExpansionBytes, LIMITS.expansion * bytes.length));
  if (unpacksWithin(bytes, limit)) return;
  throw new InputError(
    `This PDF unpacks to more than ${inMegabytes(limit)}, which is the limit for its size.`,
    'Split it, or save it as plain text.',
    { file },
  );
}

export async function readPdf(source: CorpusFile): Promise<FileReading | Refusal> {
  const bytes = await wholeBytes(source);
  checkUnpackedSize(bytes, source.file);
  const content = await contentOf(bytes).catch(
    ({ name }): Refusal =>
      name === 'PasswordException'
        ? { is: 'a PDF file with a password', remedy: 'Save a copy without the password.' }
        : { is: 'a PDF file that is cut off or damaged', remedy: 'Download or copy it again.' },
  );
  if ('is' in content) return content;
  const { paragraphs, emptyPages } = paragraphsOfPages(content.pages.map(linesOfPage));
  if (paragraphs.length === 0 || 2 * emptyPages > content.pages.length) return SCAN;
  return {
    async *parts({ file }) {
      yield* documentParts(file, paragraphs, [['title', content.title]]);
    },
  };
}
