import { attributesOn } from '../formats/tag-lines.ts';
import type { Field } from '../origin.ts';

const [LF, HASH] = Buffer.from('\n#');
const NEW_DOCUMENT = /^# *newdoc(?:\b|_id)/m;
const COMMENT = /^# *(newdoc[ _] *|meta::)?([^=]{1,100})=(.*)/s;
/** From here on, comments are about the first paragraph or sentence. */
const WITHIN_DOCUMENT = /^# *(newpar|sent_id|text)\b/;

/** The fields among the comments that open a document: those marked as its own, and any right below `newdoc`. */
function fieldsIn(comments: readonly string[]): Field[] {
  let isBelow = false;
  return comments.flatMap((comment): Field[] => {
    isBelow = NEW_DOCUMENT.test(comment) || (isBelow && !WITHIN_DOCUMENT.test(comment));
    if (comment.startsWith('# newdoc <')) return attributesOn(comment);
    const [, mark, name, value] = COMMENT.exec(comment) ?? [];
    return name && (mark || (isBelow && !name.startsWith('global.'))) ? [[name.trim(), value]] : [];
  });
}

const lineStart = (bytes: Buffer, at: number): number => (at > 0 ? bytes.lastIndexOf(LF, at - 1) + 1 : 0);

/** Where each document starts among whole sentences, with its fields. */
export function* documentStarts(bytes: Buffer): Generator<{ start: number; fields: Field[] }> {
  for (let at = bytes.indexOf('newdoc'), end = 0; at >= 0; at = bytes.indexOf('newdoc', Math.max(end, at + 1))) {
    let start = lineStart(bytes, at);
    if (bytes[start] !== HASH) {
      end = bytes.indexOf(LF, at) + 1 || bytes.length;
      continue;
    }
    for (end = start; bytes[end] === HASH; ) end = bytes.indexOf(LF, end) + 1 || bytes.length;
    while (start > 0 && bytes[lineStart(bytes, start - 1)] === HASH) start = lineStart(bytes, start - 1);
    const comments = bytes.toString('utf8', start, end);
    if (NEW_DOCUMENT.test(comments)) yield { start, fields: fieldsIn(comments.split('\n')) };
  }
}
