import { InputError } from '../../core/errors.ts';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import type { TextPart } from '../block.ts';
import { type Field, originOf } from '../origin.ts';
import { bounded } from '../paragraphs.ts';
import { type CorpusFile, inUtf8, TEXT_PIECE_BYTES } from '../pieces.ts';

export const tooLarge = (file: string): InputError =>
  new InputError(
    `This is larger than the limit of ${inMegabytes(LIMITS.documentBytes)} for a file that is read whole.`,
    'Split it, or save it as plain text.',
    { file },
  );

export async function wholeBytes({ file, content }: CorpusFile): Promise<Buffer> {
  const bytes = await content.peek(LIMITS.documentBytes + 1);
  if (bytes.length > LIMITS.documentBytes) throw tooLarge(file);
  return bytes;
}

export const wholeText = async (source: CorpusFile): Promise<string> =>
  inUtf8(await wholeBytes(source))
    .toString()
    .replace(/\r{1,2}\n/g, '\n');

/** The parts of a file that is one document. A long one is shared among the workers. */
export function* documentParts(file: string, text: readonly string[], fields?: readonly Field[]): Generator<TextPart> {
  const origin = originOf(file, 1, fields);
  let [paragraphs, length]: [string[], number] = [[], 0];
  for (const paragraph of text.flatMap((whole) => [...bounded(whole)])) {
    if (paragraph) paragraphs.push(paragraph);
    length += paragraph.length;
    if (length < TEXT_PIECE_BYTES) continue;
    yield { kind: 'text', ...origin, paragraphs };
    [paragraphs, length] = [[], 0];
  }
  if (paragraphs.length > 0) yield { kind: 'text', ...origin, paragraphs };
}
