import { basename } from 'node:path';
import { optionName } from '../core/options.ts';
import { ByteReader, type Chunks } from '../io/byte-reader.ts';
import type { PlainFile } from '../io/packed/unpack.ts';
import { conll } from './formats/conll.ts';
import type { Format, Reading, ReadOptions, Refusal } from './formats/format.ts';
import { otherMarkup, tei } from './formats/markup.ts';
import { jsonLines, leipzig } from './formats/records.ts';
import { type Mend, mendFor, otherSeparator, unfencing } from './formats/resaved.ts';
import { annotatedText, otherTable } from './formats/tabular.ts';
import { plainText } from './formats/text.ts';
import { textTable } from './formats/text-table.ts';
import { vertical } from './formats/vertical.ts';
import { type CorpusFile, HEAD_BYTES, inUtf8, linesOf, withLineFeeds } from './pieces.ts';

/** In the order of trial. What none of them claims is plain text. */
const FORMATS: readonly Format[] = [
  tei,
  conll,
  jsonLines,
  textTable,
  otherSeparator,
  vertical,
  otherMarkup,
  leipzig,
  otherTable,
  annotatedText,
];

export const GIVE_TEXT = 'Give plain text, CoNLL-U or another corpus format.';
const WORD: Refusal = {
  is: 'a Word or other office document',
  remedy: 'Save it as plain text (File, Save As), or convert it with "pandoc FILE -t plain -o FILE.txt".',
};
const NOT_TEXT: Partial<Record<NonNullable<PlainFile['kind']>, Refusal>> = {
  pdf: { is: 'a PDF file', remedy: 'Convert it to plain text, for example with "pdftotext FILE.pdf".' },
  office: WORD,
  oldOffice: WORD,
  rtf: WORD,
  xlsx: {
    is: 'an Excel workbook',
    remedy: `Copy its text into a plain text file. A list of verbs goes after ${optionName('verbs')}.`,
  },
  parquet: { is: 'a profile or other Parquet file', remedy: 'Give a profile alone, or add several up with "merge".' },
  otherArchive: { is: 'a 7z or RAR archive', remedy: 'Unpack it first.' },
  binary: { is: 'a binary file', remedy: `${GIVE_TEXT} If it is text, save it as UTF-8.` },
};
/** No content tells these from prose for certain, so in a folder they go by their names. */
const ACCESSORY =
  /^(readme|licen[cs]e|copying|contributing|changelog|makefile)(\.(txt|md|rst))?$|\.(py|r|pl|sh|bat|js|css|sql|dtd|log|ya?ml|toml|ini|cfg|cff|bib|nwk|md5|sha256)$/i;

function judge(lines: readonly string[], options: ReadOptions): Reading | Refusal | undefined {
  for (const format of FORMATS) {
    const verdict = format(lines, options);
    if (verdict) return verdict;
  }
}

async function* mendedLines(source: CorpusFile, mend: Mend): Chunks {
  for await (const { lines, line } of linesOf(source))
    yield Buffer.from(lines.map((text, i) => `${mend(text, line - 1 + i)}\n`).join(''));
}

const mended = (source: CorpusFile, mend: Mend): CorpusFile => ({
  ...source,
  content: new ByteReader(mendedLines(source, mend)),
});

type Recognition = Refusal | (Reading & { source: CorpusFile });

function recogniseLines(source: CorpusFile, lines: readonly string[], options: ReadOptions): Recognition {
  const mend = mendFor(lines, options);
  const ifMended = mend && judge(lines.map(mend), options);
  if (mend && ifMended && 'parts' in ifMended) return { ...ifMended, source: mended(source, mend) };
  const verdict = judge(lines, options) ?? plainText;
  return 'is' in verdict ? verdict : { ...verdict, source };
}

/** Tells a file's format by its content. */
export async function recognise(plain: PlainFile, options: ReadOptions): Promise<Recognition> {
  const notText = plain.kind && NOT_TEXT[plain.kind];
  if (notText) return notText;
  if (plain.found && ACCESSORY.test(basename(plain.file)))
    return { is: 'a note, a script or a settings file', remedy: 'Name it as a source to have it read.' };
  const source = await withLineFeeds(plain);
  const head = await source.content.peek(HEAD_BYTES);
  const lines = inUtf8(head)
    .toString()
    .split(/\r{0,2}\n/);
  if (head.length === HEAD_BYTES && lines.length > 1) lines.pop();
  else if (head.length < HEAD_BYTES && lines.every((line) => line.trim() === ''))
    return { is: 'an empty file', remedy: GIVE_TEXT };
  const unfence = unfencing(lines);
  return unfence
    ? recogniseLines(mended(source, unfence), lines.map(unfence), options)
    : recogniseLines(source, lines, options);
}
