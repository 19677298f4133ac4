import { describePlace, InputError } from '../../core/errors.ts';
import type { Classification } from '../../core/shapes.ts';
import { foldWord } from '../../core/spelling.ts';
import { ADD_HEADER, type ClassEntry, guessedEntries, headedEntries } from './layout.ts';
import { type Table, type TableOptions, widthOf } from './table.ts';
import { distinctVerbs } from './verbs.ts';

export interface ClassTable {
  readonly classes: Classification;
  /** Listed with an empty class, and in no class elsewhere. */
  readonly unclassed: readonly string[];
}

/** Merged cells are saved so: each class is named once, beside the first of its verbs. */
function hasMergedCells(entries: readonly ClassEntry[]): boolean {
  const names = entries.map(({ className }) => className);
  const named = names.filter(Boolean);
  const headsRun = names.every((name, i) => !name || names[i + 1] === '');
  return names[0] !== '' && named.length > 1 && new Set(named).size === named.length && headsRun;
}

function entriesOf(table: Table, options?: TableOptions): ClassEntry[] {
  const place = { file: table.file };
  const headed = headedEntries(table, options);
  if (table.rows.length === 0) throw new InputError('This table is empty.', ADD_HEADER, place);
  if (headed ? !headed.named : widthOf(table.rows) < 2)
    throw new InputError('This has no column of classes.', ADD_HEADER, place);
  const entries = headed?.entries ?? guessedEntries(table, options);
  if (!entries)
    throw new InputError(
      'This table could be read either way: with a verb and its class on each row, or with one column a class.',
      ADD_HEADER,
      place,
    );
  if (hasMergedCells(entries))
    throw new InputError(
      'Each class is named only once. The verbs below its name could belong to it, or have no class.',
      'Write the class on every row, and remove the verbs that have none.',
      place,
    );
  return entries;
}

/** What all the spellings of a class's name have in common. */
export const classKey = (name: string): string =>
  foldWord(name.normalize('NFKC')).replace(/\s+/g, ' ').replace(/\.$/, '');

/** Gathers entries into classes, in the order of their first mention. Spellings of one verb or class are joined. */
export function gatherClasses(entries: readonly ClassEntry[], file?: string, { warn }: TableOptions = {}): ClassTable {
  const spellings = new Map(distinctVerbs(entries.map(({ verb }) => verb)).map((verb) => [foldWord(verb), verb]));
  const byKey = new Map<string, { names: Set<string>; verbs: Set<string> }>();
  const unclassed = new Set(spellings.values());
  for (const entry of entries) {
    if (entry.className === '') continue;
    const key = classKey(entry.className);
    const found = byKey.get(key) ?? { names: new Set(), verbs: new Set() };
    const verb = spellings.get(foldWord(entry.verb)) ?? entry.verb;
    found.names.add(entry.className.normalize('NFC'));
    found.verbs.add(verb);
    byKey.set(key, found);
    unclassed.delete(verb);
  }
  if (byKey.size === 0) throw new InputError('No verb here has a class.', ADD_HEADER, { file });
  const classes = new Map<string, string[]>();
  for (const { names, verbs } of byKey.values()) {
    const [name, other] = names;
    if (other) warn?.(`${describePlace({ file })}Took "${other}" and "${name}" for one class.`);
    classes.set(name, [...verbs]);
  }
  return { classes, unclassed: [...unclassed] };
}

/** The classes of a table with a verb and its class on each row, a column for each class, or a row for each class. */
export const classTableOf = (table: Table, options?: TableOptions): ClassTable =>
  gatherClasses(entriesOf(table, options), table.file, options);
