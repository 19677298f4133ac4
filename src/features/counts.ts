import type { Matrix } from '../core/shapes.ts';
import type { Role } from '../grammar/facts.ts';
import type { Profile } from '../profile/profile.ts';

/** Counts by name. */
export class Bag extends Map<string, number> {
  add(name: string, count: number): void {
    this.set(name, this.count(name) + count);
  }

  count(name: string): number {
    return this.get(name) ?? 0;
  }

  get total(): number {
    let total = 0;
    for (const count of this.values()) total += count;
    return total;
  }

  /** The largest first; ties in alphabetical order. */
  ranked(): [string, number][] {
    return [...this].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1));
  }
}

/** A bag for each name, empty until something is added. */
export class Bags extends Map<string, Bag> {
  of(name: string): Bag {
    let bag = this.get(name);
    if (bag === undefined) {
      bag = new Bag();
      this.set(name, bag);
    }
    return bag;
  }
}

export function forEachCount(
  profile: Profile,
  verb: number,
  visit: (role: Role, word: string, count: number) => void,
): void {
  for (let row = profile.offsets[verb]; row < profile.offsets[verb + 1]; row++) {
    visit(profile.roles[profile.role[row]], profile.words[profile.word[row]], profile.count[row]);
  }
}

export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** A matrix from each verb's features by name. Names that are not among `features` are left out. */
export function matrixOf(verbs: readonly string[], features: readonly string[], rowOf: (verb: number) => Bag): Matrix {
  const columns = new Map(features.map((feature, column) => [feature, column]));
  const values = new Float64Array(verbs.length * features.length);
  for (const verb of verbs.keys()) {
    for (const [feature, value] of rowOf(verb)) {
      const column = columns.get(feature);
      if (column !== undefined) values[verb * features.length + column] = value;
    }
  }
  return { verbs, features, values };
}
