import { InputError } from './errors.ts';
import { chooseFrom } from './spelling.ts';

/** Looks a name up in a table of named entries, such as the measures; `what` is the kind of entry, for the error. */
export function named<Entry>(table: Readonly<Record<string, Entry>>, name: string, what: string): Entry {
  if (Object.hasOwn(table, name)) return table[name];
  throw new InputError(`There is no ${what} called "${name}".`, chooseFrom(Object.keys(table), name));
}
