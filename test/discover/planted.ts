import { seededRandom } from '../../src/core/random.ts';
import { profileOf, type Row, readerOf } from '../profile/literals.ts';

const PREPOSITIONS = ['onto', 'with', 'from', 'to', 'at', 'about', 'over', 'under'];

/** The counts of a verb whose uses are drawn from these planted classes, each with its own preposition and objects. */
function plantedVerb(classes: number[], uses: number, random: () => number): Row[] {
  const rows = new Map<string, Row>();
  const add = (row) => {
    const key = JSON.stringify(row);
    rows.set(key, { ...row, count: (rows.get(key)?.count ?? 0) + 1 });
  };
  const draw = (size) => Math.floor(random() * size);
  for (let use = 0; use < uses; use++) {
    const kind = classes[draw(classes.length)];
    const pp = random() < 0.6 ? PREPOSITIONS[random() < 0.85 ? kind : draw(8)] : undefined;
    const frame = pp ? 'nap' : 'na';
    add({ kind: 'frame', frame: pp ? `nap:${pp}` : frame });
    add({ kind: 'head', frame, slot: 'subject', tag: 'personal', word: 'she' });
    add({
      kind: 'head',
      frame,
      slot: 'object',
      tag: 'noun',
      word: `thing${random() < 0.8 ? kind : draw(8)}${draw(6)}`,
    });
    if (pp) add({ kind: 'head', frame, slot: `pp:${pp}`, tag: 'noun', word: `place${draw(5)}` });
  }
  return [...rows.values()];
}

/** A corpus with classes of these sizes: class A has the verbs a0, a1 and so on. `extra` verbs mix classes. */
export function planted(sizes: number[], extra: Record<string, [classes: number[], uses: number]> = {}) {
  const random = seededRandom(5);
  const gold = new Map(
    sizes.map((size, kind) => ['ABCDEFGH'[kind], Array.from({ length: size }, (_, i) => 'abcdefgh'[kind] + i)]),
  );
  const rows = [...gold.values()].flatMap((verbs, kind) =>
    verbs.map((verb) => [verb, plantedVerb([kind], 80 + 200 * random(), random)]),
  );
  for (const [verb, [classes, uses]] of Object.entries(extra)) rows.push([verb, plantedVerb(classes, uses, random)]);
  return { gold, reader: readerOf(profileOf(Object.fromEntries(rows))) };
}

/** Classes as sorted lists, whatever their names and order. */
export const asSets = (classes: Iterable<readonly string[]>) =>
  [...classes].map((verbs) => verbs.toSorted().join(' ')).sort();
