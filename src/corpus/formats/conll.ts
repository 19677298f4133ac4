import { MEGABYTE } from '../../core/limits.ts';
import { quoted, someOf } from '../../core/wording.ts';
import type { ConllColumns, ConllPart } from '../block.ts';
import { documentStarts } from '../conll/documents.ts';
import { universalRelation, universalTag } from '../conll/labels.ts';
import { lemmaGaps } from '../conll/lemma-gaps.ts';
import { MAX_COLUMNS } from '../conll/lines.ts';
import { originOf } from '../origin.ts';
import { afterLast, type CorpusFile, countLines, type Piece, type PieceEnd, pieces } from '../pieces.ts';
import { type Format, filled, type Remarks, shareOf } from './format.ts';
import { opensDocument, tagOn } from './tag-lines.ts';

const CONLL_U = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');
const WORD_ID = /^\d+(?:[-.]\d+)?$/;
/** More labels than this from another scheme are no slips. */
const STRAY_LABELS = 0.01;

function columnsNamed(names: readonly string[]): ConllColumns {
  const [form, lemma, upos, xpos, feats, head, relation, , misc] = CONLL_U.slice(1).map((name) => names.indexOf(name));
  return { count: names.length, form, lemma, upos, xpos, feats, head, relation, misc };
}

const afterSentence: PieceEnd = (window) => {
  for (let end = window.lastIndexOf('\n'); end > 0; ) {
    const start = window.lastIndexOf('\n', end - 1);
    if (start >= 0 && window.subarray(start, end).every((byte) => byte <= 0x20)) return end + 1;
    end = start;
  }
  return 0;
};

/** An editor or a web page has turned the tabs into spaces. */
const withTabs = (line: string): string => (line.startsWith('#') ? line : line.trim().replace(/ +/g, '\t'));

/** CWB's files have CoNLL-U lines between tags. */
function withoutTag(line: string): string {
  const tag = tagOn(line);
  return tag ? (tag.name === 's' ? '' : opensDocument(tag) ? `# newdoc ${line.trim()}` : '#') : line;
}

/** Leipzig's sentences are numbered too, and so are the rows of many tables, but those never start again at 1. */
function areWords(rows: readonly string[][], width: number): boolean {
  const hasHeads = (column: number): boolean => shareOf(rows, (fields) => /^ *(\d+|_) *$/.test(fields[column])) > 0.5;
  const hasForms = shareOf(rows, (fields) => /^[\d.,]+$|\S \S+ \S/.test(fields[1].slice(0, 100))) < 0.8;
  return hasForms && (rows.filter(([id]) => id === '1').length > 1 || (width >= 8 && (hasHeads(6) || hasHeads(8))));
}

/** Why the grammar could not read these trees, if it could not. */
function flawOf(words: readonly string[][], columns: ConllColumns): string | undefined {
  const column = (index: number): string[] => words.map((fields) => fields[index]?.trim() || '_');
  const isMissing = (index: number): boolean => shareOf(column(index), (value) => value === '_') > 0.9;
  const strangers = (index: number, look: (label: string) => unknown): string | undefined => {
    const labels = column(index).filter((label) => label !== '_' && look(label) === undefined);
    const kinds = [...new Set(labels)];
    const isScheme =
      labels.length > STRAY_LABELS * words.length && (kinds.length > 1 || labels.length > words.length / 8);
    return isScheme ? someOf(kinds.map(quoted), 3) : undefined;
  };
  if (isMissing(columns.head) || isMissing(columns.relation)) return 'has no trees';
  const relations = strangers(columns.relation, universalRelation);
  if (relations) return `has relations that are not UD labels (${relations})`;
  const tags = strangers(columns.upos, universalTag);
  if (tags) return `has parts of speech that are not UD labels (${tags})`;
  if (isMissing(columns.upos)) return 'has no UD parts of speech';
  if (isMissing(columns.lemma)) return 'has no lemmas';
}

/** Cuts a piece at some places in rising order, each of which says what begins there. */
function* cutAt<Mark extends { start: number }>(
  { bytes, line }: Piece,
  marks: readonly Mark[],
): Generator<Piece & { mark?: Mark }> {
  for (let i = -1; i < marks.length; i++) {
    const stretch = bytes.subarray(marks[i]?.start ?? 0, marks[i + 1]?.start);
    if (stretch.length > 0) yield { bytes: stretch, line, mark: marks[i] };
    if (i + 1 < marks.length) line += countLines(stretch);
  }
}

const hasWords = (bytes: Buffer): boolean => bytes.length > 4096 || /^ *\d/m.test(bytes.toString('latin1'));

/** CoNLL-U, CoNLL-U Plus, CoNLL-X, and other files of numbered words. */
export const conll: Format = (lines) => {
  const data = filled(lines.map(withoutTag)).filter((line) => !line.startsWith('#'));
  const tagged = lines.some((line) => tagOn(line)?.name === 's');
  const spaced = shareOf(data, (line) => /^ *\d+(?: +\S+){5} +(?:\d+|_)(?: +\S+){3} *$/.test(line)) > 0.5;
  const rows = data.map((line) => (spaced ? withTabs(line) : line).trim().split('\t'));
  const words = rows.filter((fields) => fields.length > 1 && WORD_ID.test(fields[0].trim()));
  if (words.length <= rows.length / 2) return;

  const declared = lines.find((line) => /^#\s*global\.columns\s*=/.test(line));
  const width = words.map((fields) => fields.length).sort((a, b) => a - b)[words.length >> 1];
  if (!declared && !areWords(words, width)) return;
  const names = declared?.split('=')[1].trim().toUpperCase().split(/\s+/);
  const columns = columnsNamed(names ?? Array.from({ length: width }, (_, column) => CONLL_U[column]));
  if (columns.form < 0 || columns.count > MAX_COLUMNS || (names && names[0] !== 'ID'))
    return { is: 'CoNLL-U Plus whose columns do not begin with ID or lack FORM', remedy: 'Correct "global.columns".' };
  const flaw = flawOf(
    words.filter(([id]) => /^\d+ *$/.test(id)),
    columns,
  );
  const language = lines
    .map((line) => /^#\s*(?:meta::)?lang(?:uage)?\s*=\s*([a-z]{2,3})\b/.exec(line)?.[1])
    .find(Boolean);

  const mend = tagged ? withoutTag : spaced && withTabs;
  const cut = tagged ? afterLast('</s>') : afterSentence;

  async function* parts(source: CorpusFile, remarks: Remarks): AsyncGenerator<ConllPart> {
    let origin = originOf(source.file, 1, [], '');
    let [isEmpty, hasGaps] = [true, false];
    for await (const piece of pieces(source, flaw ? MEGABYTE / 2 : MEGABYTE, cut, 'sentence')) {
      const whole = mend ? Buffer.from(piece.bytes.toString().split('\n').map(mend).join('\n')) : piece.bytes;
      for (const document of cutAt({ ...piece, bytes: whole }, [...documentStarts(whole)])) {
        if (document.mark) origin = originOf(source.file, origin.number + Number(!isEmpty), document.mark.fields);
        isEmpty &&= !document.mark && !hasWords(document.bytes);
        const gaps = flaw ? [] : lemmaGaps(document.bytes, columns);
        const edges = gaps.flatMap(({ start, end }) => [
          { start, isGap: true },
          { start: end, isGap: false },
        ]);
        for (const { bytes, line, mark } of cutAt(document, edges)) {
          if (mark?.isGap && !hasGaps) remarks.flaw('has no lemmas', line);
          hasGaps ||= mark?.isGap === true;
          if (!isEmpty) yield { kind: flaw || mark?.isGap ? 'tokens' : 'trees', ...origin, line, columns, bytes };
        }
      }
    }
  }
  return { language, flaw, parts };
};
