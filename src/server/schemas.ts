import { z } from 'zod';
import { type Edit, LONGEST_NOTE } from './protocol.ts';

const LONGEST_NAME = 200;

const text = z.string();
const texts = z.array(text);
const settings = z.object({
  method: text,
  space: text.optional(),
  k: z.int().optional(),
  assignAll: z.boolean().optional(),
});

const newName = text
  .transform((name) =>
    name
      .normalize('NFC')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  )
  .pipe(text.min(1, 'A class needs a name.').max(LONGEST_NAME, `A name has ${LONGEST_NAME} characters at most.`));
const note = text.max(LONGEST_NOTE, `A note has ${LONGEST_NOTE} characters at most.`);

export const editSchema: z.ZodType<Edit> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), verbs: texts.min(1), to: newName }),
  z.object({ type: z.literal('unpin'), verb: text }),
  z.object({ type: z.literal(['reject', 'allow', 'second']), verb: text, class: text }),
  z.object({ type: z.literal('note'), verb: text, note, was: text }),
  z.object({ type: z.literal('rename'), class: text, name: newName }),
  z.object({ type: z.literal('merge'), class: text, into: text }),
  z.object({ type: z.literal('split'), class: text }),
  z.object({ type: z.literal('start'), name: newName, list: text }),
  settings.extend({
    type: z.literal('run'),
    list: text.optional(),
    corpus: z.object({ from: z.enum(['built-in', 'uploads']), language: text.optional() }).optional(),
  }),
  z.object({ type: z.literal(['undo', 'redo']) }),
]);

const traitKind = z.enum(['frame', 'preposition', 'head', 'alternation', 'link', 'marker']);

export const pagesSchema = z.object({
  verbs: texts,
  trait: z.object({ kind: traitKind, label: text, frame: text, slot: text, word: text }).optional(),
  most: z.int().optional(),
});
