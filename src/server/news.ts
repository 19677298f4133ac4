import { withVerbs } from './class-list.ts';
import type { News } from './protocol.ts';
import { type ClassId, homesIn, type WorkClass } from './work.ts';

/** What differs between two lists of classes. A class that was in the first goes by the name that it had there. */
export function changesBetween(
  earlier: readonly WorkClass[],
  later: readonly WorkClass[],
): Pick<News, 'moved' | 'renamed'> {
  const seen = new Map(withVerbs(earlier).map(({ id, name }) => [id, name]));
  const names = new Map<ClassId | undefined, string>([...later.map(({ id, name }) => [id, name] as const), ...seen]);
  const [from, to] = [homesIn(earlier), homesIn(later)];
  return {
    moved: [...new Set([...to.keys(), ...from.keys()])]
      .filter((verb) => from.get(verb) !== to.get(verb))
      .map((verb) => ({ verb, from: names.get(from.get(verb)), to: names.get(to.get(verb)) })),
    renamed: withVerbs(later).flatMap(({ id, name }) => {
      const old = seen.get(id) ?? name;
      return old === name ? [] : { from: old, to: name };
    }),
  };
}
