import { z } from 'zod';
import { checkOptions } from '../core/schema/check.ts';
import { oneOf } from '../core/schema/kinds.ts';
import { required } from '../core/schema/schema.ts';
import { language } from '../core/schema/shared.ts';
import { settingOptions } from '../study/options.ts';
import { type Edit, LONGEST_NOTE } from './protocol.ts';

const LONGEST_NAME = 200;

const text = z.string();
const texts = z.array(text);

const runOptions = { ...settingOptions, method: required(settingOptions.method) };
const corpusOptions = { from: required(oneOf('built-in', 'uploads')), language };

/** Its options are checked as a command's are, and a wrong one is refused in the same words. */
const run = z
  .looseObject({ type: z.literal('run'), list: text.optional() })
  .transform(({ type, list, corpus, ...settings }) => ({
    type,
    list,
    corpus: corpus === undefined ? undefined : checkOptions(corpusOptions, corpus, 'The corpus'),
    ...checkOptions(runOptions, settings, 'A run'),
  }));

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
  run,
  z.object({ type: z.literal(['undo', 'redo']) }),
]);

const traitKind = z.enum(['frame', 'preposition', 'head', 'alternation', 'link', 'marker']);

export const pagesSchema = z.object({
  verbs: texts,
  trait: z.object({ kind: traitKind, label: text, frame: text, slot: text, word: text }).optional(),
  most: z.int().optional(),
});
