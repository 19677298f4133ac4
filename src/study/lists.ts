import type { Classification } from '../core/shapes.ts';
import { readClassification, readVerbList } from '../io/tables/read.ts';
import type { TableOptions } from '../io/tables/table.ts';
import { tidyVerb } from '../io/tables/verbs.ts';

/** The file that an option names, if it names one and does not hold the value itself. */
export const pathOf = (given: unknown): string | undefined => (typeof given === 'string' ? given : undefined);

/** The classes that an option names or holds, with their verbs tidied alike either way. */
export function classesFrom(given: string | Classification, options: TableOptions): Promise<Classification>;
export function classesFrom(
  given: string | Classification | undefined,
  options: TableOptions,
): Promise<Classification | undefined>;
export async function classesFrom(
  given: string | Classification | undefined,
  { warn }: TableOptions,
): Promise<Classification | undefined> {
  if (typeof given === 'string') return readClassification(given, { warn });
  return given && new Map([...given].map(([name, verbs]) => [name, verbs.map(tidyVerb)]));
}

/** The same for a list of verbs. */
export async function verbsFrom(
  given: string | readonly string[] | undefined,
  { warn }: TableOptions,
): Promise<string[] | undefined> {
  return typeof given === 'string' ? readVerbList(given, { warn }) : given?.map(tidyVerb);
}
