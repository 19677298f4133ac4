// biome-ignore-all lint/suspicious/noControlCharactersInRegex: CHAT puts its time marks between control characters
import type { Field } from '../origin.ts';
import { type Format, filled, shortestCode } from './format.ts';
import { documentParts, wholeText } from './whole-file.ts';

const UTTERANCE = /^\*[^\s:]{1,20}:\s/;
const HEADER = /^@(Date|Location|Situation|Types|Activities):(.*)/;

/** From the transcriber's codes to the words that were meant, in this order (MacWhinney's CHAT manual). */
const CODES: readonly (readonly [RegExp, string])[] = [
  [/\x15[^\x15]*\x15/g, ''],
  // A word with its standard form, and what the speaker took back or repeated.
  [/(?<![^\s<])[^\s<]+ \[::? ([^[\]]*)\]/g, '$1'],
  [/\[(?!\/)[^[\]]*\]/g, ''],
  [/(<[^<>]*>|(?<![^\s<])[^\s<>]+) *\[\/[/?-]*\]/g, ''],
  // Marks of interruption and the like, of which those that end an utterance keep their stop.
  [/(?<!\S)\+\S*?([.?!]?)(?!\S)/g, '$1'],
  // Fillers, events, pauses, and words that were left out or not understood.
  [/(?<![^\s<])(&[^\s>]+|0[^\s>]*|xxx|yyy|www|\([\d.:]+\))(?![^\s>])/g, ''],
  [/@[^\s>]+|\[[^[\]]*\]|[<>():^ˈˌ↑↓⌈⌉⌊⌋]/g, ''],
  [/\+/g, ''],
  [/[„‡]/g, ','],
  [/[_\s]+/g, ' '],
  [/ (?=[,.?!])/g, ''],
];

const spoken = (line: string): string =>
  CODES.reduce((text, [code, words]) => text.replace(code, words), line.replace(UTTERANCE, '')).trim();

function fieldsIn(lines: readonly string[]): Field[] {
  const people = lines.filter((line) => line.startsWith('@ID:')).map((line) => line.split('|'));
  const child = people.find((person) => person[7] === 'Target_Child');
  const stated = lines.flatMap((line): Field[] => {
    const [, name, value] = HEADER.exec(line) ?? [];
    return name ? [[name.toLowerCase(), value]] : [];
  });
  return [['corpus', people[0]?.[1]], ['age', child?.[3]], ['sex', child?.[4]], ...stated];
}

/** CHAT, the transcripts of CHILDES and TalkBank. A file is a document, and each utterance a paragraph. */
export const chat: Format = (lines) => {
  const isChat = filled(lines)
    .slice(0, 12)
    .some((line) => /^@(UTF8|Begin|Participants:)(\s|$)/.test(line));
  if (!isChat) return;
  return {
    language: shortestCode(/^@Languages:\s*([a-z]{2,3})\s*$/m.exec(lines.join('\n'))?.[1]),
    async *parts(source) {
      const tiers = (await wholeText(source))
        .replace(/\n\s*(?=[^\s*%@])/g, ' ')
        .split('\n')
        .map((line) => line.trim());
      const utterances = tiers.filter((line) => UTTERANCE.test(line)).map(spoken);
      yield* documentParts(
        source.file,
        utterances.filter((text) => /\p{L}/u.test(text)),
        fieldsIn(tiers),
      );
    },
  };
};
