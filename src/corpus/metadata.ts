import { resolve } from 'node:path';
import { InputError, type Warn } from '../core/errors.ts';
import { quoted, someOf } from '../core/wording.ts';
import { belowTitle } from '../io/tables/headings.ts';
import { readTable } from '../io/tables/read.ts';
import { columnOf, filledCells, type Row } from '../io/tables/table.ts';
import type { Fields, Origin } from './block.ts';
import { fieldsOf, isIdName } from './origin.ts';

const FILE = /^(file([ _-]?(name|path))?|path|shard|datei(name)?)$/i;
const DOCUMENT = /^(doc|document|dokument)$/i;
const ENDING = /\.[a-z][a-z\d]{0,7}$/;
const HEAD_A_COLUMN = 'Head a column "file", for the names of files, or "id", for the ids of documents.';

export interface Metadata {
  /** The names of the fields that it gives, in the table's order. */
  readonly names: readonly string[];
  /** The fields for a document, if any row is about it. Its own row overrides that of its file. */
  fieldsFor(origin: Pick<Origin, 'file' | 'document' | 'id'>): Fields | undefined;
  /** The rows that no call of `fieldsFor` has matched, each with its file or id as the table has it. */
  unmatched(): { readonly line: number; readonly key: string }[];
}

interface MetadataRow {
  readonly line: number;
  readonly key: string;
  readonly fields: Fields;
  isMatched: boolean;
}

const isKey = (heading: string): boolean => FILE.test(heading) || DOCUMENT.test(heading) || isIdName(heading);

/** macOS writes an umlaut as two characters, and pasting leaves no-break spaces. */
const plain = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ');

/** Windows minds neither the slant of a slash nor letter case. */
const fileKey = (path: string): string =>
  plain(path)
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^(\.{0,2}\/)+/, '');

/** A spreadsheet takes the zeros off the front of a number. */
const idKey = (id: string): string => plain(id).replace(/^0+(?=\d+$)/, '');

/** What a table may call a file, the most exact first: each end of its path, with and without its endings. */
function namesOfFile(file: string): string[] {
  const steps = fileKey(resolve(file)).split('/');
  return steps.flatMap((_, start) => {
    const names = [steps.slice(start).join('/')];
    while (ENDING.test(names[names.length - 1])) names.push(names[names.length - 1].replace(ENDING, ''));
    return names.map(idKey);
  });
}

/** The columns to join by; -1 for one that the table lacks. */
function keyColumns(names: readonly string[], body: readonly Row[]): { file: number; id: number; isNumbered: boolean } {
  const file = names.findIndex((name) => FILE.test(name));
  const document = names.findIndex((name) => DOCUMENT.test(name));
  // Beside a column of files, such numbers are the documents' places in them.
  const isNumbered = file >= 0 && document >= 0 && columnOf(body, document).every((cell) => /^\d*$/.test(cell));
  const id = [names.findIndex((name) => /^id$/i.test(name)), names.findIndex(isIdName)].find((column) => column >= 0);
  return { file, id: isNumbered ? document : (id ?? document), isNumbered };
}

/** Reads a table of further fields for a corpus's documents, which are named by file, by id, or by both. */
export async function readMetadata(path: string, { warn }: { readonly warn?: Warn } = {}): Promise<Metadata> {
  const isHeader = (cells: readonly string[]): boolean =>
    cells.length > 1 && cells.some((cell) => isKey(cell.replaceAll('"', '').trim()));
  const table = await readTable(path, { warn, isHeader });
  const rows = Array.isArray(table) ? [] : table.rows;
  const start = rows.slice(0, 20).findIndex((row) => isHeader(filledCells(row)));
  const refuse = (problem: string, remedy: string, line?: number): never => {
    throw new InputError(problem, remedy, { file: path, line });
  };
  if (start < 0) {
    const found = belowTitle(rows).slice(0, 1).flatMap(filledCells).map(quoted);
    refuse(
      `This table needs a column of files or ids, and one of fields. It has ${someOf(found) || 'none'}.`,
      HEAD_A_COLUMN,
    );
  }
  const { cells: names, line: headerLine } = rows[start];
  const twice = names.find((name, column) => name !== '' && names.indexOf(name) < column);
  if (twice) refuse(`Two columns are headed ${quoted(twice)}.`, 'Rename one.', headerLine);
  const body = rows.slice(start + 1).filter(({ cells }) => cells.join() !== names.join());
  const keys = keyColumns(names, body);
  const columns = [...names.keys()].filter((column) => names[column] && column !== keys.file && column !== keys.id);

  /** By file and then by id; either is empty in a row that does not give it. */
  const entries = new Map<string, Map<string, MetadataRow>>();
  for (const { line, cells } of body) {
    const [file = '', id = ''] = [cells[keys.file], cells[keys.id]];
    if (cells.findLastIndex(Boolean) > names.findLastIndex(Boolean))
      refuse(
        'This row has more cells than the header.',
        'Name every column, and put quotation marks round a cell that has the separator in it.',
        line,
      );
    if (!file && !id) refuse('This row names no file or document.', 'Fill it in, or remove the row.', line);
    const fields = fieldsOf(columns.map((column) => [names[column], cells[column]]));
    const key = [file, id].filter(Boolean).join(' ');
    const ofFile = entries.get(idKey(fileKey(file))) ?? new Map<string, MetadataRow>();
    const earlier = ofFile.get(idKey(id));
    const differing = earlier && names.find((name) => earlier.fields[name] !== fields[name]);
    if (differing)
      refuse(
        `${quoted(key)} has another ${quoted(differing)} on line ${earlier.line}.`,
        'Keep one of the two rows.',
        line,
      );
    entries.set(idKey(fileKey(file)), ofFile.set(idKey(id), earlier ?? { line, key, fields, isMatched: false }));
  }
  if (entries.size === 0) refuse('This table has no rows below its header.', 'Give a row for each file or document.');

  let last = { file: '', names: [''] };
  function entriesFor({ file, document, id }: Pick<Origin, 'file' | 'document' | 'id'>): (MetadataRow | undefined)[] {
    if (file !== last.file) last = { file, names: namesOfFile(file) };
    const ofFile = last.names.map((name) => entries.get(name)).find(Boolean);
    const anywhere = entries.get('');
    if (id !== undefined) return [ofFile?.get(''), anywhere?.get(idKey(id)), ofFile?.get(idKey(id))];
    // Where the corpus has no ids, an id in the table is a code for a whole file: beside its name, or that name itself.
    const [only] = ofFile?.size === 1 && !keys.isNumbered ? ofFile.values() : [];
    return [
      ofFile?.get('') ?? only,
      last.names.map((name) => byFileName.get(name)).find(Boolean),
      ofFile?.get(document || '1'),
    ];
  }
  const byFileName = new Map(Array.from(entries.get('') ?? [], ([id, entry]) => [fileKey(id), entry]));

  return {
    names: columns.map((column) => names[column]),
    fieldsFor(origin) {
      const found = entriesFor(origin).filter((entry) => entry !== undefined);
      for (const entry of found) entry.isMatched = true;
      return found.length > 0 ? Object.fromEntries(found.flatMap(({ fields }) => Object.entries(fields))) : undefined;
    },
    unmatched: () =>
      [...entries.values()]
        .flatMap((ofFile) => [...ofFile.values()].filter(({ isMatched }) => !isMatched))
        .map(({ line, key }) => ({ line, key }))
        .sort((a, b) => a.line - b.line),
  };
}
