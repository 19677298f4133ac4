import { basename } from 'node:path';
import { commandName, offPage } from '../core/options.ts';
import { ByteReader, type Chunks } from '../io/byte-reader.ts';
import type { PlainFile } from '../io/packed/unpack.ts';
import { chat } from './formats/chat.ts';
import { conll } from './formats/conll.ts';
import type { FileReading, Format, FormatOptions, Refusal } from './formats/format.ts';
import { licenceRemover } from './formats/gutenberg.ts';
import { otherMarkup, tei, webPage } from './formats/markup.ts';
import { jsonLines, leipzig, markedTexts } from './formats/records.ts';
import { type Mend, mendFor, otherSeparator, unfencing } from './formats/resaved.ts';
import { subtitles } from './formats/subtitles.ts';
import { annotatedText, listAdvice, otherTable } from './formats/tabular.ts';
import { plainText } from './formats/text.ts';
import { textTable } from './formats/text-table.ts';
import { vertical } from './formats/vertical.ts';
import { type CorpusFile, HEAD_BYTES, inUtf8, linesOf, withLineFeeds } from './pieces.ts';

/** In the order of trial. What none of them claims is plain text. */
const FORMATS: readonly Format[] = [
  tei,
  webPage,
  subtitles,
  chat,
  conll,
  jsonLines,
  markedTexts,
  textTable,
  otherSeparator,
  vertical,
  otherMarkup,
  leipzig,
  otherTable,
  annotatedText,
];

export const GIVE_TEXT = 'Give plain text, CoNLL-U or another corpus format.';

/** Made when it is needed, since the advice depends on who reads it. */
function refusalOf(kind: PlainFile['kind']): Refusal | undefined {
  const office = {
    is: 'an office document other than .docx',
    remedy: 'Save it as a Word document (.docx) or as plain text (File, Save As).',
  };
  const refusals: Partial<Record<NonNullable<PlainFile['kind']>, Refusal>> = {
    office,
    oldOffice: { ...office, is: 'an old or encrypted Word or Excel file' },
    rtf: office,
    xlsx: {
      is: 'an Excel workbook',
      remedy: `Save it as CSV, with the text in a column headed "text". ${listAdvice()}`,
    },
    parquet: {
      is: 'a profile or other Parquet file',
      remedy: offPage(`Give a profile alone, or add several up with ${commandName('merge')}.`, 'Give a profile alone.'),
    },
    otherArchive: { is: 'a 7z or RAR archive', remedy: 'Unpack it first.' },
    binary: { is: 'a binary file', remedy: `${GIVE_TEXT} If it is text, save it as UTF-8.` },
  };
  return kind && refusals[kind];
}

/** No content tells these from prose for certain, so in a folder they go by their names. */
const ACCESSORY =
  /^(readme|licen[cs]e|copying|contributing|changelog|makefile)(\.(txt|md|rst))?$|\.(py|r|pl|sh|bat|js|css|sql|dtd|log|ya?ml|toml|ini|cfg|cff|bib|nwk|md5|sha256)$/i;

function judge(lines: readonly string[], options: FormatOptions): FileReading | Refusal | undefined {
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

type Recognition = Refusal | (FileReading & { source: CorpusFile });

function recogniseLines(source: CorpusFile, lines: readonly string[], options: FormatOptions): Recognition {
  const withoutLicence = !webPage(lines, options) && licenceRemover(lines);
  if (withoutLicence) return { ...plainText, source: mended(source, withoutLicence) };
  // The tabs and tags of transcripts and subtitles would make their first lines look like a title.
  const mend = chat(lines, options) || subtitles(lines, options) ? undefined : mendFor(lines, options);
  const ifMended = mend && judge(lines.map(mend), options);
  if (mend && ifMended && 'parts' in ifMended) return { ...ifMended, source: mended(source, mend) };
  const verdict = judge(lines, options) ?? plainText;
  return 'is' in verdict ? verdict : { ...verdict, source };
}

/** Tells a file's format by its content. */
export async function recognise(plain: PlainFile, options: FormatOptions): Promise<Recognition> {
  if (plain.kind === 'pdf') return { ...(await (await import('./formats/pdf.ts')).readPdf(plain)), source: plain };
  if (plain.kind === 'docx') return { ...(await (await import('./formats/word.ts')).readWord(plain)), source: plain };
  const notText = plain.kind && refusalOf(plain.kind);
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
