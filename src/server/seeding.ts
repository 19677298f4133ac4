import type { Warn } from '../core/errors.ts';
import { foldWord } from '../core/spelling.ts';
import { counted, someOf } from '../core/wording.ts';
import type { ListedVerb } from '../report/overview.ts';
import { classCalled, freshId, namesakesIn, predecessors } from './class-list.ts';
import { giveSecond, pin, writeNote } from './corrections.ts';
import type { SeedRow, SeedTable } from './seed-table.ts';
import { byClass, type ClassId, type Step, type WorkClass } from './work.ts';

type Speller = (typed: string) => string | undefined;

interface Context {
  readonly spell: Speller;
  /** The verbs as the page has them, and so as an export would. */
  readonly shown: readonly ListedVerb[];
  readonly warn: Warn;
}

/** The work's classes and the table's. In an export, a class with a new name and mostly the same verbs was renamed. */
function classesFor(
  earlier: readonly WorkClass[],
  { rows, exported }: SeedTable,
): { classes: WorkClass[]; ids: Map<string, ClassId> } {
  const members = byClass(rows.map((row) => [row.verb, row.class]));
  members.delete('');
  const listed = new Set(rows.map(({ verb }) => verb));
  const continued = predecessors(earlier, [...members]);
  for (const { second } of rows) if (second && !members.has(second)) members.set(second, []);
  const classes = [...earlier];
  const ids = new Map<string, ClassId>();
  for (const [place, [name, verbs]] of [...members].entries()) {
    const namesakes = namesakesIn(name);
    // Our own names are no choice of the user's, and go when their verbs do.
    const named = !((exported || namesakes.length === 3) && namesakes.every((verb) => listed.has(verb)));
    const old = continued[place];
    let own = classCalled(classes, name) ?? classCalled(earlier, name);
    if (!own && exported && old && 2 * old.verbs.filter((verb) => verbs.includes(verb)).length > old.verbs.length) {
      own = named ? { ...old, name, named } : old;
      classes[classes.indexOf(old)] = own;
    } else if (!own) {
      own = { id: freshId(classes), name, named, verbs: [] };
      classes.push(own);
    }
    ids.set(name, own.id);
  }
  return { classes, ids };
}

function withNotes(step: Step, { rows, exported }: SeedTable, warn: Warn): Step {
  const standing = new Map(step.notes);
  const removed: string[] = [];
  let noted = step;
  for (const { verb, note } of rows) {
    const old = standing.get(verb)?.trim() ?? '';
    if (note === undefined || note === old || (!exported && old.includes(note))) continue;
    if (!note) removed.push(verb);
    noted = writeNote(noted, verb, exported || !old ? note : `${old}\n${note}`);
  }
  if (removed.length > 0)
    warn(`The table has no note on ${someOf(removed)}, so yours is removed. Undo brings it back.`);
  return noted;
}

/** Makes the work say what a table says: a verb with a class is pinned there, and one with an empty class is set free. */
export function seeded(earlier: Step, typed: SeedTable, { spell, shown, warn }: Context): Step {
  const table = { ...typed, rows: typed.rows.map((row) => ({ ...row, verb: spell(row.verb) ?? row.verb })) };
  const { classes, ids } = classesFor(earlier.classes, table);
  const idOf = (name: string): ClassId => ids.get(name) as ClassId;
  const classed = table.rows.filter((row) => row.class);
  // An export gives no class to a seed that the corpus lacks.
  const freed = new Set(table.rows.filter((row) => !row.class && spell(row.verb)).map(({ verb }) => verb));
  let step = pin(
    {
      ...earlier,
      ...{ classes, corrected: true, choiceOfK: null },
      verbs: [...new Set([...earlier.verbs, ...freed])],
      pins: earlier.pins.filter(([verb]) => !freed.has(verb)),
    },
    classed.map((row) => [row.verb, idOf(row.class)]),
    warn,
  );
  const seconds = new Map(shown.map(({ verb, second }) => [verb, second]));
  const isEdited = ({ verb, second }: SeedRow): boolean =>
    second !== undefined && foldWord(second) !== foldWord(seconds.get(verb) ?? '');
  for (const { verb, class: first, second } of table.rows.filter(isEdited)) {
    if (second && idOf(second) !== idOf(first)) step = giveSecond(step, verb, idOf(second), warn);
    else if (table.exported && spell(verb)) step = giveSecond(step, verb, null, warn);
  }
  return withNotes(step, table, warn);
}

/** Such as `Pinned 20 verbs in 3 classes, unpinned 2 verbs, changed 1 note`. Verbs that the corpus lacks do not count. */
export function describeSeeding(earlier: Step, later: Step, { rows }: SeedTable, spell: Speller): string {
  const pins = new Map(later.pins);
  const pinned = rows.flatMap((row) => (row.class && spell(row.verb)) || []);
  const changed = (kind: 'seconds' | 'notes'): number => {
    const [old, now] = [earlier, later].map((step) => new Map<string, unknown>(step[kind]));
    return [...new Set([...old.keys(), ...now.keys()])].filter((verb) => old.get(verb) !== now.get(verb)).length;
  };
  const unpinned = earlier.pins.filter(([verb]) => !pins.has(verb)).length;
  const [seconds, notes] = [changed('seconds'), changed('notes')];
  const classes = new Set(pinned.map((verb) => pins.get(verb))).size;
  return [
    pinned.length > 0
      ? `Pinned ${counted(pinned.length, 'verb')} in ${counted(classes, 'class', 'classes')}`
      : 'Read the table',
    unpinned > 0 && `unpinned ${counted(unpinned, 'verb')}`,
    seconds > 0 && `changed ${counted(seconds, 'second class', 'second classes')}`,
    notes > 0 && `changed ${counted(notes, 'note')}`,
  ]
    .filter(Boolean)
    .join(', ');
}
