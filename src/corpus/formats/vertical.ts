import { unescaped } from '../../io/entities.ts';
import { linesOf } from '../pieces.ts';
import { type SkipReport, skip } from '../skipped.ts';
import { type Format, filled, shareOf } from './format.ts';
import { type MarkupTag, TaggedDocuments, tagOn } from './tag-lines.ts';
import { TokenWriter } from './token-writer.ts';

const ENDS_SENTENCE = /^(s|sentence|p|u|head|title|item|div|doc|document|text|article)$/;
const GOES_ON = /^[\p{Ll},;:.!?]/u;
const SENTENCE = /^(s|sentence)$/;
/** Sketch Engine's "lempos" ends in a letter for the part of speech. */
const POS_SUFFIX = /-[a-z]$/;

/** CWB puts bars round a set of values, and TreeTagger has marks for what it cannot lemmatise. */
const bareLemma = (cell = ''): string =>
  /^(<unknown>|@\w+@|__UNDEF__)$/.test(cell) ? '' : cell.replace(/^\||\|$/g, '');

/** A spreadsheet may have filled the cells beside a tag. */
function tagIn(line: string): MarkupTag | undefined {
  if (!line.includes('<')) return;
  const first = tagOn(line.split('\t', 1)[0]);
  return first && (ENDS_SENTENCE.test(first.name) || first.name === 'g') ? first : tagOn(line);
}

/** A text has more distinct words than it has lemmas or tags. */
function startsWithWords(rows: readonly string[][]): boolean {
  const types = (column: number): number =>
    new Set(rows.map((fields) => fields[column]?.toLowerCase() ?? '').filter((cell) => /^[\p{L}\p{M}]+$/u.test(cell)))
      .size;
  const most = 1.05 * types(0) + 5;
  return [1, 2, 3].every((column) => types(column) <= most);
}

/** Whether a full stop mostly has a blank line after it. If not, one may be a heading's end or a stray row. */
function blankLinesEndSentences(lines: readonly string[]): boolean {
  const afterStops = lines.filter((_, i) => /^\s*[.!?](\s|$)/.test(lines[i - 1] ?? ''));
  return shareOf(afterStops, (line) => line.trim() !== '') < 0.5;
}

/** Vertical files do not name their columns. The lemma's begins like the word, yet is not just the word again. */
function lemmaReader(rows: readonly string[][]): (fields: readonly string[]) => string {
  const words = rows.filter(([form]) => /^\p{L}{3}/u.test(form));
  const candidates = (words[0] ?? []).slice(1, 20).map((_, i) => {
    const known = words.filter((fields) => bareLemma(fields[i + 1]) !== '');
    const hasSuffix = shareOf(known, (fields) => POS_SUFFIX.test(fields[i + 1])) > 0.8;
    const read = (fields: readonly string[]): string =>
      bareLemma(hasSuffix ? fields[i + 1]?.replace(POS_SUFFIX, '') : fields[i + 1]);
    const pairs = known.map((fields) => [fields[0].toLowerCase(), read(fields).toLowerCase()]);
    const alike = shareOf(pairs, ([form, lemma]) => form.slice(0, 2) === lemma.slice(0, 2));
    return { read, differs: alike > 0.6 ? shareOf(pairs, ([form, lemma]) => form !== lemma) : 0 };
  });
  return candidates.reduce((best, next) => (next.differs > best.differs ? next : best), { read: () => '', differs: 0 })
    .read;
}

/** COCA and its kin begin each row with the ids of the text and the word, and have no tags for documents. */
const IDS = /^ *([\w.-]*\d[\w.-]*) *\t *\d+ *\t/;
/** Their marks for the start of a text, and for words that are withheld. */
const NO_WORD = /^(@|(@@|##)\d+)\t/;

function hasIds(lines: readonly string[]): boolean {
  const texts = filled(lines).map((line) => IDS.exec(line)?.[1]);
  return texts.filter((text, i) => text !== undefined && text === texts[i - 1]).length > 0.7 * texts.length;
}

/** Gives a row with ids as the lines that other vertical files have for it. */
function withoutIds(): (line: string) => string[] {
  let current = '';
  return (line) => {
    const [ids, text] = IDS.exec(line) ?? [];
    // Without its tabs, a row that lacks the ids is skipped as a remark, and no id becomes a word.
    if (!ids) return /^text_?id\t/i.test(line) ? [] : [line.replaceAll('\t', ' ')];
    const opening = text === current ? [] : [`<text id="${text}">`];
    const row = line.slice(ids.length);
    current = text;
    return [...opening, NO_WORD.test(row) || row.startsWith('<h>') ? '<p>' : row];
  };
}

/** A token a line, with any further columns, as Sketch Engine, CWB, TreeTagger and COCA have it. */
export const vertical: Format = (head) => {
  const plainRows = hasIds(head) ? withoutIds : () => (line: string) => [line];
  const lines = head.flatMap(plainRows());
  const tags = lines.flatMap((line) => tagIn(line) ?? []);
  const data = filled(lines).filter((line) => !tagIn(line));
  const tabbed = shareOf(data, (line) => line.trim().includes('\t'));
  const hasTabs = tabbed > 0.5;
  const fieldsOf = (line: string): string[] =>
    line
      .trim()
      .split(hasTabs ? '\t' : /\s+/)
      .map((field) => field.trim());
  const rows = data.map(fieldsOf);
  const isRegular =
    shareOf(rows, (fields) =>
      hasTabs ? !fields[0].includes(' ') : fields.length === rows[0].length && fields[0].length < 30,
    ) > (hasTabs ? 0.75 : 0.9);
  const stops = shareOf(rows, ([form]) => /^[.,!?]$/.test(form));
  const hasStops = (column: number): boolean => shareOf(rows, (fields) => fields[column] === '.') > 0.02;
  if (hasTabs && shareOf(rows, ([first]) => /^\S*\d\S*$/.test(first)) > 0.9 && [1, 2, 3].some(hasStops))
    return { is: 'a vertical file with columns of ids before its words', remedy: 'Remove those columns.' };
  // Sentences with an equal number of words are not columns.
  const isMarked = tags.length > 0 && (hasTabs || rows[0]?.length === 1);
  if (
    !isRegular ||
    !(isMarked || stops > 0.01) ||
    shareOf(data, (line) => /<[/\p{L}][^<>]*>.*<\//u.test(line.slice(0, 500))) > 0.5
  )
    return;

  if (hasTabs && !startsWithWords(rows))
    return { is: 'a vertical file whose first column is not the words', remedy: 'Put the words as written first.' };

  const lemmaOf = lemmaReader(rows);
  const endsAtBlanks = blankLinesEndSentences(lines);
  // A title or a note lacks the columns that the words have.
  const remark = tabbed > 0.8 ? /\p{L}/u : / /;
  return {
    async *parts(source, remarks) {
      const tally: SkipReport = { file: source.file, unit: 'line', sentences: 0, skipped: 0 };
      const writer = new TokenWriter();
      const documents = new TaggedDocuments(source.file);
      const linesFor = plainRows();
      let afterBlank = false;
      const where = { glued: false, inSentence: false };
      for await (const { lines, line: first } of linesOf(source)) {
        for (const [i, row] of lines.entries())
          for (const line of linesFor(row)) {
            const tag = tagIn(line);
            if (tag) {
              documents.take(tag, line);
              if (ENDS_SENTENCE.test(tag.name)) writer.endSentence();
              if (SENTENCE.test(tag.name)) where.inSentence = !tag.closes;
              where.glued ||= tag.name === 'g';
            } else if (line.trim() !== '') {
              const fields = fieldsOf(line).map(unescaped);
              tally.sentences++;
              if (afterBlank && (endsAtBlanks || !GOES_ON.test(fields[0]))) writer.endSentence();
              if (fields.length === 1 && remark.test(fields[0]))
                skip(tally, first + i, 'there is text in place of a word and its columns');
              else writer.add(fields[0], lemmaOf(fields), where, documents.forText());
              where.glued = afterBlank = false;
            } else afterBlank = !where.inSentence;
          }
        yield* writer.take();
      }
      writer.endSentence();
      yield* writer.take();
      remarks.tally(tally);
    },
  };
};
