import { InputError } from '../core/errors.ts';
import type { TableSchema } from '../io/database/chunks.ts';
import type { Sql } from '../io/database/sql.ts';

/** The slots that have columns of their own. PPs are a list, since a use may have any number. */
export const SLOTS = ['subject', 'object', 'indirect'] as const;
export type Slot = (typeof SLOTS)[number];

/** What fills a slot. Offsets are in UTF-16 units from the start of the sentence. */
export const PHRASE = {
  class: 'text',
  head_start: 'integer',
  head_end: 'integer',
  start: 'integer',
  end: 'integer',
  length: 'integer',
  pronominal: 'boolean',
  definite: 'boolean',
} as const;

type SlotColumns = Record<Slot, 'text'> & {
  [Field in keyof typeof PHRASE as `${Slot}_${Field}`]: (typeof PHRASE)[Field];
};

const slotColumns = Object.fromEntries(
  SLOTS.flatMap((slot) => [
    [slot, 'text'],
    ...Object.entries(PHRASE).map(([field, type]) => [`${slot}_${field}`, type]),
  ]),
) as SlotColumns;

/** All that is counted of a use. A participle that is used as an adjective has such a row too, with no frame. */
export const USES = {
  document_id: 'integer',
  sentence_id: 'integer',
  start: 'integer',
  end: 'integer',
  lemma: 'text',
  spelling: 'text',
  form: 'text',
  inflection: 'text',
  verb_form: 'text',
  frame: 'text',
  voice: 'text',
  tense: 'text',
  ...slotColumns,
  pps: [{ preposition: 'text', head: 'text', ...PHRASE }],
  markers: ['text'],
  links: [{ link: 'text', word: 'text', class: 'text', start: 'integer', end: 'integer' }],
  context: [{ word: 'text', class: 'text' }],
  base_verb: 'text',
  rank: 'integer',
} as const satisfies TableSchema;

export const SENTENCES = {
  document_id: 'integer',
  sentence_id: 'integer',
  starts_paragraph: 'boolean',
  sentence: 'text',
} as const satisfies TableSchema;

/** A document that spans blocks has a row for each. `fields` is a JSON object. */
export const DOCUMENTS = {
  document_id: 'integer',
  file: 'text',
  document: 'text',
  tokens: 'integer',
  sentences: 'integer',
  fields: 'text',
} as const satisfies TableSchema;

export const TABLES = { uses: USES, sentences: SENTENCES, documents: DOCUMENTS } as const;
export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** A corpus's uses, for queries: a table or a subquery each. `documents` has a column for each field. */
export type UseTables = Readonly<Record<TableName, Sql>>;

/** Sentences are numbered in 32 bits, which R reads as integers. */
export function checkSentenceCount(sentences: number): void {
  if (sentences < 2 ** 31) return;
  throw new InputError('One job reads two billion sentences at most.', 'Count the corpus in parts, and merge those.');
}
