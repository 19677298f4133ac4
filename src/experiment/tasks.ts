import { named } from '../core/named.ts';
import { sample, seededRandom } from '../core/random.ts';
import { type Classification, verbsOf } from '../core/shapes.ts';
import { someOf } from '../core/wording.ts';
import { verbKey } from '../features/columns.ts';
import { checksum } from '../io/checksum.ts';
import { hashText, mix } from './hash.ts';
import type { TaskFacts } from './measurements.ts';
import type { TableSource } from './sources.ts';
import type { RunSetUp } from './spec/set-up.ts';
import { Unavailable } from './unavailable.ts';

/** The files that a set-up names, read. */
export interface Lists {
  readonly gold: Classification;
  readonly seeds?: Classification;
  readonly listed: readonly string[];
}

/** Verbs to cluster, and their right classes. Every verb that the source has is in the source's spelling. */
export interface GoldTask extends TaskFacts {
  /** The same for the same source, verbs and classes. */
  readonly key: string;
  readonly source: TableSource;
  readonly seeds?: Classification;
  /** The listed verbs that the source lacks. */
  readonly missing: readonly string[];
}

/** A task as one repeat sees it, after its draws. */
export interface Draw extends Pick<GoldTask, 'key' | 'gold' | 'seeds'> {
  /** The rows of the verbs that are clustered, if not all. */
  readonly rows?: readonly number[];
}

/** Changes each class's verbs. A class that is left with none goes. */
export const mapClasses = (classes: Classification, change: (verbs: readonly string[]) => string[]): Classification =>
  new Map([...classes].map(([name, verbs]) => [name, change(verbs)] as const).filter(([, verbs]) => verbs.length > 0));

export function onlyClasses(classes: Classification, names?: readonly string[]): Classification {
  const table = Object.fromEntries(classes);
  return names ? new Map(names.map((name) => [name, named(table, name, 'gold class')])) : classes;
}

/** Draws for different ends must not share their random numbers. */
const randomFor = (end: string, seed: number) => seededRandom(mix(hashText(end), seed));

function verbsByRule(source: TableSource, { verbs: rule, randomSeed }: RunSetUp): string[] {
  if (rule === undefined || typeof rule === 'string') return [];
  const { lexicon, info } = source.reader();
  if ('random' in rule) return sample(lexicon, rule.random, randomFor('verbs', randomSeed)).map(({ verb }) => verb);
  const [least, most] = rule.uses.map((uses) => (rule.perWords ? (uses * info.words) / rule.perWords : uses));
  return lexicon.filter(({ uses }) => uses >= least && uses <= most).map(({ verb }) => verb);
}

export function taskOf(source: TableSource, lists: Lists, setUp: RunSetUp): GoldTask {
  const entries = new Map(source.lexicon.map((entry) => [verbKey(entry.verb), entry]));
  const spell = (verbs: readonly string[]): string[] => [
    ...new Set(verbs.map((verb) => entries.get(verbKey(verb))?.verb ?? verb)),
  ];
  const gold = mapClasses(lists.gold, spell);
  const seeds = lists.seeds && mapClasses(lists.seeds, spell);
  if (!verbsOf(gold).some((verb) => entries.has(verbKey(verb))))
    throw new Unavailable(`The source has none of these gold verbs: ${someOf(verbsOf(gold), 3)}.`);
  const wanted = spell([...verbsOf(gold), ...verbsOf(seeds ?? gold), ...lists.listed, ...verbsByRule(source, setUp)]);
  const found = wanted.sort().flatMap((verb) => entries.get(verbKey(verb)) ?? []);
  const verbs = found.map(({ verb }) => verb);
  return {
    key: checksum(JSON.stringify([source.checksum, verbs, [...gold]])),
    source,
    verbs,
    uses: found.map(({ uses }) => uses),
    gold,
    seeds,
    missing: wanted.filter((verb) => !entries.has(verbKey(verb))),
  };
}

/** The draws depend only on the task and the repeat, so set-ups that are compared get the same ones. */
export function drawOf(task: GoldTask, { seeds: wanted, sample: share }: RunSetUp, randomSeed: number): Draw {
  const present = new Set(task.verbs);
  const forSeeds = randomFor('seeds', randomSeed);
  const drawSeeds = (verbs: readonly string[]): string[] =>
    sample(verbs.filter((verb) => present.has(verb)).sort(), Number(wanted), forSeeds);
  const seeds = typeof wanted === 'number' ? mapClasses(task.gold, drawSeeds) : task.seeds;
  if (share === undefined) return { key: task.key, gold: task.gold, seeds };

  const all = [...task.verbs, ...task.missing];
  const drawn = sample(all, Math.round(share * all.length), randomFor('sample', randomSeed));
  const kept = new Set([...drawn, ...(seeds ? verbsOf(seeds) : [])]);
  const gold = mapClasses(task.gold, (verbs) => verbs.filter((verb) => kept.has(verb)));
  if (gold.size === 0) throw new Unavailable('The sample holds no gold verb.');
  const rows = [...task.verbs.keys()].filter((row) => kept.has(task.verbs[row]));
  return { key: checksum(`${task.key} ${rows} ${verbsOf(gold)}`), gold, seeds, rows };
}
