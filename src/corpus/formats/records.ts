import { quoted, someOf } from '../../core/wording.ts';
import { bounded, paragraphsOf } from '../paragraphs.ts';
import { linesOf } from '../pieces.ts';
import { skip, type Tally } from '../skipped.ts';
import { type Format, filled, shareOf } from './format.ts';

type JsonRecord = Readonly<Record<string, unknown>>;

/** The names that a field with the text goes by, the likeliest first. */
export const TEXT_FIELDS = ['text', 'content', 'body', 'raw_content', 'full_text', 'article', 'sentence', 'document'];

/** An array with an object on each line is as good as JSON Lines. */
const BRACKET = /^[[\]]\s*$/;

/** For a first record that is too long to be seen whole. */
const OPENS_WITH_TEXT = new RegExp(`^\\s*\\{[^[]*"(${TEXT_FIELDS.join('|')})": ?"`);

function recordOn(line: string): JsonRecord | undefined {
  try {
    const value = JSON.parse(line.trimEnd().replace(/,$/, ''));
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function textOf(record: JsonRecord = {}): string | undefined {
  const fields = new Map(Object.entries(record).map(([name, value]) => [name.trim().toLowerCase(), value]));
  for (const name of TEXT_FIELDS) {
    const texts = [fields.get(name)].flat();
    if (texts.every((text) => typeof text === 'string')) return texts.join('\n\n');
  }
}

/** JSON Lines with a text field. Each line is a document. */
export const jsonLines: Format = (lines) => {
  const data = filled(lines).filter((line) => !BRACKET.test(line));
  const startsAsJson = /^\s*(\{\s*["}]|\[\s*[{["\]])/.test(filled(lines).slice(0, 2).join(''));
  if (!startsAsJson && shareOf(data, (line) => line.startsWith('{"')) < 0.5) return;
  const records = data.map(recordOn).filter((record) => record !== undefined);
  const isOneLongLine = data.length === 1 && records.length === 0 && OPENS_WITH_TEXT.test(data[0]);
  if (!isOneLongLine) {
    if (records.length === 0 || 2 * records.length < data.length)
      return {
        is: 'JSON other than JSON Lines',
        remedy: 'Put one object on each line, with a "text" field, for example with "jq -c .[] FILE".',
      };
    if (records.every((record) => textOf(record) === undefined))
      return {
        is: 'JSON Lines with no "text" field',
        remedy: `Rename the field with the text; it has ${someOf(Object.keys(records[0]).map(quoted))}.`,
      };
  }
  return {
    async *parts(source, report) {
      const { file } = source;
      const tally: Tally = { file, unit: 'line', sentences: 0, skipped: 0 };
      for await (const { lines, line: first } of linesOf(source))
        for (const [i, line] of lines.entries()) {
          if (line.trim() === '' || BRACKET.test(line)) continue;
          const record = recordOn(line);
          const text = textOf(record);
          tally.sentences++;
          if (text === undefined) {
            skip(tally, first + i, record ? 'there is no "text" field' : 'there is no whole JSON object');
            continue;
          }
          const id = [record?.id, record?.url, record?.title].find((name) => /string|number/.test(typeof name));
          yield {
            kind: 'text',
            file,
            document: String(id ?? tally.sentences),
            paragraphs: paragraphsOf(text),
            isWhole: true,
          };
        }
      report(tally);
    },
  };
};

const SENTENCE_ID = /^\s*[\w.:\p{Nd}-]{0,40}\p{Nd} *\t/u;

/** The Leipzig collection's sentence files: an id, a tab, a sentence. */
export const leipzig: Format = (lines) => {
  const data = filled(lines);
  const sentences = data.filter((line) => SENTENCE_ID.test(line) && line.trim().split('\t').length === 2);
  if (
    sentences.length < 0.6 * data.length ||
    shareOf(sentences, (line) => /\t.*\S \S|。/.test(line.slice(0, 300))) <= 0.5
  )
    return;
  return {
    async *parts(source) {
      for await (const { lines } of linesOf(source)) {
        const paragraphs = filled(lines.flatMap((line) => [...bounded(line.replace(SENTENCE_ID, ''))]));
        yield { kind: 'text', file: source.file, document: '', paragraphs };
      }
    },
  };
};
