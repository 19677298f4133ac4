import { pickRows } from '../algebra/dense.ts';
import { checkClusterCount } from '../cluster/labels.ts';
import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import type { Matrix } from '../core/shapes.ts';
import { counted } from '../core/wording.ts';
import { submatrix } from '../features/columns.ts';
import { verbFinder } from '../profile/pick.ts';
import type { Guidance } from './study.ts';
import { mostClasses, type Task } from './task.ts';

type Guided = Pick<Task, 'k' | 'seeds' | 'seedClasses'>;

/** A verb that is a seed of two classes stays in the one that has fewer. A class with no seed in the corpus goes. */
function placeSeeds(
  verbs: readonly string[],
  given: Guidance['seeds'] = new Map(),
): Pick<Task, 'seeds' | 'seedClasses'> {
  const find = verbFinder(verbs);
  const found = [...given].map(([name, members]) => ({ name, rows: find(members) }));
  const homes = new Map<number, string>();
  for (const { name, rows } of found.toSorted((a, b) => a.rows.length - b.rows.length))
    for (const row of rows) if (!homes.has(row)) homes.set(row, name);

  const seeds = new Int32Array(verbs.length).fill(-1);
  const seedClasses = new Map<string, string[]>();
  for (const { name, rows } of found) {
    const own = rows.filter((row) => homes.get(row) === name);
    for (const row of own) seeds[row] = seedClasses.size;
    if (own.length > 0)
      seedClasses.set(
        name,
        own.map((row) => verbs[row]),
      );
  }
  return { seeds, seedClasses };
}

/** Checks that a user's wishes can be met together, and lays them over the verbs. */
export function guided(verbs: readonly string[], { k, seeds: given, assignAll = false }: Guidance): Guided {
  const { seeds, seedClasses } = placeSeeds(verbs, given);
  const seeded = counted(seedClasses.size, 'seeded class', 'seeded classes');
  checkClusterCount(k ?? 1, verbs.length);
  if (assignAll && seedClasses.size === 0)
    throw new InputError(
      `${optionName('assignAll')} needs classes to assign the verbs to.`,
      `Give ${optionName('seeds')} with verbs that the corpus has.`,
    );
  if (assignAll && k !== undefined && k !== given?.size && k !== seedClasses.size)
    throw new InputError(
      `With ${optionName('assignAll')} there are just the ${seeded}, not ${k}.`,
      `Leave out ${optionName('k')}, or ${optionName('assignAll')}.`,
    );
  const most = mostClasses({ seeds, seedClasses });
  if (k !== undefined && !assignAll && (k < seedClasses.size || k > most))
    throw new InputError(
      `With ${seeded}, these verbs cannot make ${k} classes in all.`,
      `Choose a k from ${seedClasses.size} to ${most}.`,
    );
  return { seeds, seedClasses, k: assignAll ? seedClasses.size : k };
}

/** The same task on some of its verbs, with as nearly the same number of classes as they allow. */
export function narrowed(task: Task, rows: readonly number[], features?: readonly string[]): Task {
  const verbs = rows.map((row) => task.verbs[row]);
  const { seeds, seedClasses } = placeSeeds(verbs, task.seedClasses);
  const k = Math.min(task.k ?? 1, mostClasses({ seeds, seedClasses }));
  const matrix = (): Matrix => {
    const whole = task.matrix();
    return submatrix(whole, { rows, columns: features?.map((feature) => whole.features.indexOf(feature)) });
  };
  return { ...task, verbs, vectors: pickRows(task.vectors, rows), matrix, k, seeds, seedClasses, rerun: true };
}
