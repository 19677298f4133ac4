import { offPage } from '../../core/options.ts';
import { isRecord } from '../../core/schema/kinds.ts';
import { quoted } from '../../core/wording.ts';
import { type Field, originOf } from '../origin.ts';
import { bounded, paragraphsOf } from '../paragraphs.ts';
import { linesOf } from '../pieces.ts';
import { type SkipReport, skip } from '../skipped.ts';
import { type Format, filled, shareOf } from './format.ts';
import { chooseText, nameKey, nameTheText, textNames } from './text-field.ts';

type JsonRecord = Readonly<Record<string, unknown>>;

/** An array with an object on each line is as good as JSON Lines. */
const BRACKET = /^[[\]]\s*$/;

/** For a first record that is too long to be seen whole. */
const opensWith = (line: string, name: string): boolean =>
  Array.from(/^\s*\{[^[]*/.exec(line)?.[0].matchAll(/"([^"]{1,100})": ?"/g) ?? []).some(
    ([, key]) => nameKey(key) === name,
  );

function recordOn(line: string): JsonRecord | undefined {
  try {
    const value = JSON.parse(line.trimEnd().replace(/,$/, ''));
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A string, or a list of paragraphs. */
function asText(value: unknown): string | undefined {
  const texts = [value].flat();
  return texts.every((text) => typeof text === 'string') ? texts.join('\n\n') : undefined;
}

/** A record's text, under the first of these names that has one, and its other fields. */
function contentOf(record: JsonRecord, names: readonly string[]): { text: string; fields: Field[] } | undefined {
  const entries = Object.entries(record);
  for (const name of names) {
    const found = entries.find(([key]) => nameKey(key) === name);
    const text = asText(found?.[1]);
    if (text === undefined) continue;
    const nested = [record.meta, record.metadata].flatMap((inner) => (isRecord(inner) ? Object.entries(inner) : []));
    return { text, fields: [...entries.filter((entry) => entry !== found), ...nested] };
  }
}

function textsByName(records: readonly JsonRecord[]): Map<string, string[]> {
  const sample = new Map<string, string[]>();
  for (const [key, value] of records.flatMap((record) => Object.entries(record))) {
    const [name, text] = [nameKey(key), asText(value)];
    if (text !== undefined) sample.set(name, [...(sample.get(name) ?? []), text]);
  }
  return sample;
}

/** JSON Lines with a text field. Each line is a document. */
export const jsonLines: Format = (lines, options) => {
  const data = filled(lines).filter((line) => !BRACKET.test(line));
  const startsAsJson = /^\s*(\{\s*["}]|\[\s*[{["\]])/.test(filled(lines).slice(0, 2).join(''));
  if (!startsAsJson && shareOf(data, (line) => line.startsWith('{"')) < 0.5) return;
  const records = data.map(recordOn).filter((record) => record !== undefined);
  const wanted = textNames(options);
  const isOneLongLine = data.length === 1 && records.length === 0 && wanted.some((name) => opensWith(data[0], name));
  if (!isOneLongLine && (records.length === 0 || 2 * records.length < data.length))
    return {
      is: 'JSON other than JSON Lines',
      remedy: `Put one object on each line, with a "text" field${offPage(', for example with "jq -c .[] FILE"', '')}.`,
    };
  const sample = textsByName(records);
  if (!isOneLongLine && !wanted.some((name) => sample.has(name)))
    return { is: `JSON Lines with no ${quoted(wanted[0])} field`, remedy: nameTheText(Object.keys(records[0])) };
  const names = isOneLongLine ? wanted : chooseText(sample, options);
  if ('is' in names) return names;
  return {
    hasColumns: true,
    async *parts(source, remarks) {
      const { file } = source;
      const tally: SkipReport = { file, unit: 'line', sentences: 0, skipped: 0 };
      for await (const { lines, line: first } of linesOf(source))
        for (const [i, line] of lines.entries()) {
          if (line.trim() === '' || BRACKET.test(line)) continue;
          const record = recordOn(line);
          const content = record && contentOf(record, names);
          tally.sentences++;
          if (!content) {
            skip(tally, first + i, record ? `there is no ${quoted(names[0])} field` : 'there is no whole JSON object');
            continue;
          }
          const name = [record.url, record.title].find((value) => typeof value === 'string');
          const origin = originOf(file, tally.sentences, content.fields, name);
          yield { kind: 'text', ...origin, paragraphs: paragraphsOf(content.text) };
        }
      remarks.tally(tally);
    },
  };
};

const MARKED_TEXT = /^\s*(?:@@|##)(\d{3,}) /;

/** COCA's plain text: a document on each line after its id, with marks for paragraphs and for words withheld. */
export const markedTexts: Format = (lines) => {
  if (shareOf(filled(lines), (line) => MARKED_TEXT.test(line)) < 0.5) return;
  return {
    async *parts(source) {
      let number = 0;
      for await (const { lines } of linesOf(source))
        for (const line of filled(lines)) {
          const [mark = '', id] = MARKED_TEXT.exec(line) ?? [];
          const stretches = line.slice(mark.length).split(/<[ph]>|(?<!\S)@(?: @)+|@!\S+/);
          const paragraphs = filled(stretches.flatMap((text) => [...bounded(text)]));
          yield { kind: 'text', ...originOf(source.file, ++number, [['id', id]]), paragraphs };
        }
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
        yield { kind: 'text', ...originOf(source.file, 1, [], ''), paragraphs };
      }
    },
  };
};
