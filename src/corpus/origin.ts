import { LIMITS } from '../core/limits.ts';
import { sharedPath } from '../core/paths.ts';
import type { Fields, Origin } from './block.ts';

/** A field's name and value, as a file has them. */
export type Field = readonly [name: string, value: unknown];

const ID = /^(xml:|_|(doc|document|text)[ _-]?)?id$/i;

/** `parse` names each document after the file that it came from. */
export const PARSED_FILE = /^(.+\.[a-z][a-z\d]{1,5}|standard input)(?:#|$)/i;

export const isIdName = (name: string): boolean => ID.test(name);

const onOneLine = (text: string): string =>
  text
    .slice(0, LIMITS.fieldLength)
    .replace(/[\ud800-\udbff]$/, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** The scalars among some fields, as text and within the limits. Of two with one name, the first holds. */
export function fieldsOf(given: Iterable<Field>): Fields {
  const fields = new Map<string, string>();
  for (const [key, value] of given) {
    if (fields.size === LIMITS.fields) break;
    if (typeof value === 'object' || value === undefined) continue;
    const [name, text] = [onOneLine(key), onOneLine(String(value))];
    if (name && text && !fields.has(name)) fields.set(name, text);
  }
  return Object.fromEntries(fields);
}

/** A document of a file. Its id is taken from its fields; if it has none, it goes by `name`. */
export function originOf(file: string, number: number, given: readonly Field[] = [], name = String(number)): Origin {
  if (given.length === 0) return { file, number, document: name };
  const idField = given.find(([key]) => key.toLowerCase() === 'id') ?? given.find(([key]) => isIdName(key));
  const [written] = Object.values(fieldsOf(idField ? [idField] : []));
  // Ids reach profiles and reports, and the `parse` of 0.1.0 wrote absolute paths into them.
  const id = written && PARSED_FILE.test(written) ? sharedPath(written) : written;
  const fields = fieldsOf(given.filter((field) => field !== idField));
  return { file, number, document: id ?? name, ...(id && { id }), ...(Object.keys(fields).length > 0 && { fields }) };
}
