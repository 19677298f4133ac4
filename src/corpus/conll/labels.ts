import { UPOS } from '../sentence.ts';

// biome-ignore format: a list
const UNIVERSAL = new Set([
  'acl', 'advcl', 'advmod', 'amod', 'appos', 'aux', 'case', 'cc', 'ccomp', 'clf', 'compound', 'conj', 'cop', 'csubj',
  'dep', 'det', 'discourse', 'dislocated', 'expl', 'fixed', 'flat', 'goeswith', 'iobj', 'list', 'mark', 'nmod',
  'nsubj', 'nummod', 'obj', 'obl', 'orphan', 'parataxis', 'punct', 'reparandum', 'root', 'vocative', 'xcomp',
]);

/** The names that changed between UD's first and second versions. */
const RENAMED = new Map([
  ['dobj', 'obj'],
  ['nsubjpass', 'nsubj:pass'],
  ['csubjpass', 'csubj:pass'],
  ['auxpass', 'aux:pass'],
  ['mwe', 'fixed'],
  ['name', 'flat'],
  ['foreign', 'flat'],
  ['neg', 'advmod'],
  ['remnant', 'orphan'],
]);

/** A label as UD has it today, or nothing if it belongs to another scheme. */
export function universalRelation(label: string): string | undefined {
  const [type] = label.split(':', 1);
  const lower = label.toLowerCase();
  return UNIVERSAL.has(type.toLowerCase()) ? lower : RENAMED.get(lower);
}

/** With `CONJ` from UD's first version, and `SPACE` from spaCy. */
const TAGS = new Map([...Object.entries(UPOS), ['CONJ', UPOS.CCONJ], ['SPACE', UPOS.X], ['', UPOS.X]]);

/** A tag's index in `UPOS_TAGS`, or nothing if it belongs to another scheme. */
export const universalTag = (tag: string): number | undefined => TAGS.get(tag.toUpperCase());
