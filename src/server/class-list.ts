import type { Warn } from '../core/errors.ts';
import { foldWord } from '../core/spelling.ts';
import { quoted, someOf } from '../core/wording.ts';
import { byClass, type ClassEntries, type ClassId, homesIn, type Step, type WorkClass } from './work.ts';

/** Names that differ only in case would be one name in a spreadsheet. */
export const classCalled = (classes: readonly WorkClass[], name: string): WorkClass | undefined =>
  classes.find((other) => foldWord(other.name) === foldWord(name));

export const nameOf = ({ classes }: Step, id: ClassId): string => classes.find((each) => each.id === id)?.name ?? '';

export const freshId = (classes: readonly WorkClass[]): ClassId => Math.max(0, ...classes.map(({ id }) => id)) + 1;

export const withVerbs = (classes: readonly WorkClass[]): WorkClass[] =>
  classes.filter(({ verbs }) => verbs.length > 0);

export const byName = (classes: readonly WorkClass[]): ClassEntries =>
  withVerbs(classes).map(({ name, verbs }) => [name, verbs]);

/** The verbs that a class is called after, if the user has not named it. */
export const namesakesIn = (name: string): string[] => name.replace(/′+$/, '').split(', ');

/**
 * The earlier class that each later one continues, if any: the one with its name, or else, the greatest overlap first,
 * one that it shares verbs with.
 */
export function predecessors(earlier: readonly WorkClass[], later: ClassEntries): (WorkClass | undefined)[] {
  const named = new Map(earlier.map((each) => [foldWord(each.name), each]));
  const found = later.map(([name]) => named.get(foldWord(name)));
  const free = new Map(earlier.filter((each) => !found.includes(each)).map((each) => [each.id, each]));
  const homes = homesIn(earlier);
  const overlaps = later.flatMap(([, verbs], place) =>
    [...byClass(verbs.map((verb) => [verb, homes.get(verb) ?? 0]))].map(([id, shared]) => ({ place, id, shared })),
  );
  for (const { place, id } of overlaps.sort((a, b) => b.shared.length - a.shared.length)) {
    if (found[place]) continue;
    found[place] = free.get(id);
    free.delete(id);
  }
  return found;
}

/** Calls a class after other verbs once one in its name has left it, and gives a name to a class that has none. */
export function renewNames(
  classes: readonly WorkClass[],
  nameAfter: (verbs: readonly string[]) => string,
): WorkClass[] {
  const taken = new Set<string>();
  const claim = (name: string): boolean => !taken.has(foldWord(name)) && Boolean(taken.add(foldWord(name)));
  const isFixed = ({ named, verbs }: WorkClass): boolean => named || verbs.length === 0;
  for (const { name } of classes.filter(isFixed)) claim(name);
  return classes.map((each) => {
    if (isFixed(each)) return each;
    // No verb is in two classes, so only a fixed name can be in the way. A prime tells the two apart.
    const namesakes = namesakesIn(each.name);
    let name = namesakes.every((verb) => each.verbs.includes(verb)) ? namesakes.join(', ') : nameAfter(each.verbs);
    while (!claim(name)) name += '′';
    return name === each.name ? each : { ...each, name };
  });
}

/**
 * Drops the classes that have no verb left, with what was said of them. One stays if verbs that the corpus lacks are
 * pinned in it, or if the user named it and it is some verb's second class.
 */
export function dropEmptyClasses(step: Step, warn?: Warn): Step {
  const [pinned, guests, rejected] = [byClass(step.pins), byClass(step.seconds), byClass(step.rejections)];
  const gone = step.classes.filter(
    ({ id, verbs, named }) => verbs.length === 0 && !pinned.has(id) && !(named && guests.has(id)),
  );
  if (gone.length === 0) return step;
  for (const { id, name, named } of gone) {
    const [seconds, refused] = [guests.get(id), rejected.get(id)];
    const lapsed = [
      seconds && `It was the second class of ${someOf(seconds)}.`,
      refused && `You had kept ${someOf(refused)} out of it.`,
    ].filter(Boolean);
    if (named || lapsed.length > 0) warn?.([`${quoted(name)} has no verb left, and is gone.`, ...lapsed].join(' '));
  }
  const stands = (id: ClassId | null): boolean => !gone.some((each) => each.id === id);
  return {
    ...step,
    classes: step.classes.filter(({ id }) => stands(id)),
    rejections: step.rejections.filter(([, id]) => stands(id)),
    seconds: step.seconds.filter(([, id]) => stands(id)),
  };
}
