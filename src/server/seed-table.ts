import { InputError } from '../core/errors.ts';
import { entry } from '../core/maps.ts';
import type { Classification } from '../core/shapes.ts';
import { foldWord } from '../core/spelling.ts';
import { classKey, classTableOf, gatherClasses } from '../io/tables/classification.ts';
import { findHeader, isNotesHeading } from '../io/tables/headings.ts';
import { type ClassEntry, headedEntries } from '../io/tables/layout.ts';
import { readTable } from '../io/tables/read.ts';
import type { Table, TableOptions } from '../io/tables/table.ts';
import { verbsIn } from '../io/tables/verbs.ts';
import { EXPORT_COLUMNS, isRemark } from '../report/exports/table.ts';
import { classesFrom } from '../study/lists.ts';

/** What a table says of a verb. A field is empty for an empty cell, and absent where there is no such column. */
export interface SeedRow {
  readonly verb: string;
  readonly class: string;
  readonly second?: string;
  readonly note?: string;
}

export interface SeedTable {
  /** One for each verb. */
  readonly rows: readonly SeedRow[];
  /** Whether it is an export of ours, where an empty cell was emptied on purpose. */
  readonly exported: boolean;
  /** As `discover` reads them. */
  readonly classes: Classification;
}

const entriesOf = (classes: Classification): ClassEntry[] =>
  [...classes].flatMap(([className, verbs]) => verbs.map((verb) => ({ verb, className })));

/** The cells of one column, by the verb of their row. */
function cellsByVerb({ rows }: Table, heading: (cell: string) => boolean): Map<string, string> | undefined {
  const header = findHeader(rows);
  const column = header ? rows[header.row].cells.findIndex(heading) : -1;
  if (!header || column < 0) return undefined;
  const found = new Map<string, string>();
  for (const { cells } of rows.slice(header.row + 1))
    for (const verb of verbsIn(cells[header.verb] ?? '').map(foldWord))
      found.set(verb, found.get(verb) || (cells[column] ?? '').replaceAll('\r\n', '\n'));
  return found;
}

function isExport({ rows }: Table): boolean {
  const header = findHeader(rows);
  const headings = header ? rows[header.row].cells.map(foldWord) : [];
  // Any table may have a verb, a class and a note.
  return headings.includes('class') && EXPORT_COLUMNS.filter((name) => headings.includes(name)).length > 3;
}

/** A verb's first class is the one that it is first listed with. */
function rowsOf(entries: readonly ClassEntry[], table: Table, options: TableOptions): SeedRow[] {
  const seconds = cellsByVerb(table, (cell) => foldWord(cell) === 'second');
  const notes = cellsByVerb(table, isNotesHeading);
  const verbs = new Map<string, { verb: string; names: Set<string> }>();
  const spellings = new Map<string, string>();
  const spelt = (name: string): string => name && entry(spellings, classKey(name), () => name.normalize('NFC'));
  for (const { verb, className } of entries) {
    const said = verbs.get(foldWord(verb)) ?? { verb, names: new Set() };
    if (className) said.names.add(spelt(className));
    verbs.set(foldWord(verb), said);
  }
  return [...verbs].map(([key, { verb, names }]) => {
    const [first = '', second = seconds?.get(key), ...more] = names;
    if (more.length > 0) options.warn?.(`A verb has two classes at most, so ${verb} is not in ${more.join(' or ')}.`);
    const note = notes?.get(key);
    return { verb, class: first, second: second && spelt(second), note: note && isRemark(note) ? undefined : note };
  });
}

const plainTable = (classes: Classification, options: TableOptions): SeedTable => ({
  rows: rowsOf(entriesOf(classes), { rows: [] }, options),
  exported: false,
  classes,
});

/** Reads seeds as `discover` does, and with them the second classes, the notes and the verbs that have no class. */
export async function readSeedTable(path: string, options: TableOptions): Promise<SeedTable> {
  const found = await readTable(path, options);
  if (Array.isArray(found)) return plainTable(gatherClasses(found, path, options).classes, options);
  const exported = isExport(found);
  const listed = headedEntries(found, exported ? options : {})?.entries ?? [];
  if (exported && listed.length === 0)
    throw new InputError('There are no verbs here.', 'Put one verb on each row.', { file: path });
  // An export may have no class left at all. Any other table has to pass the usual checks.
  const hasClass = listed.some(({ className }) => className);
  const classes = exported
    ? hasClass
      ? gatherClasses(listed, path, options).classes
      : new Map()
    : classTableOf(found, options).classes;
  return { rows: rowsOf(listed.length > 0 ? listed : entriesOf(classes), found, options), exported, classes };
}

export const seedTableFrom = async (given: string | Classification, { warn }: TableOptions): Promise<SeedTable> =>
  typeof given === 'string' ? readSeedTable(given, { warn }) : plainTable(await classesFrom(given, { warn }), { warn });
