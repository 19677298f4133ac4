import { meanOf } from '../../src/algebra/sums.ts';
import type { ClassedVerb, Discovery } from '../../src/classes/discovery.ts';
import type { Study } from '../../src/classes/study.ts';
import { type Classification, verbsOf } from '../../src/core/shapes.ts';
import { foldWord } from '../../src/core/spelling.ts';
import { score } from '../../src/evaluate/evaluate.ts';
import type { ScoreName } from '../../src/evaluate/scores.ts';
import type { ProfileReader } from '../../src/profile/profile.ts';
import { openSource } from '../../src/profile/source.ts';

export type Readers = Readonly<Record<string, ProfileReader>>;
/** The verbs, the figure and its value. */
export type Row = readonly [string, string, string];

/** The profiles at these paths, or else the built-in ones. */
export async function openReaders(english?: string, german?: string): Promise<Readers> {
  const open = (language: string, path?: string): Promise<ProfileReader> =>
    openSource(path ? [path] : [], { language });
  return { en: await open('en', english), de: await open('de', german) };
}

export function withError(values: readonly number[], digits = 3): string {
  const centre = meanOf(values);
  const error = Math.sqrt(meanOf(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${centre.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

export const holds = (classes: Classification, name: string, verb: string): boolean =>
  classes.get(name)?.some((member) => foldWord(member) === foldWord(verb)) ?? false;

/** Each verb that the corpus lacks counts as a class of its own. */
export function scoreOf(name: ScoreName, found: Classification, gold: Classification): number {
  const classed = new Set(verbsOf(found).map(foldWord));
  return score(found, gold, { unclassed: verbsOf(gold).filter((verb) => !classed.has(foldWord(verb))) })[name];
}

/** The share of the gold verbs, seeds aside, that are in the class of their own name. */
export function seededAccuracy(found: Classification, gold: Classification, seeds: Classification): number {
  const others = [...gold].flatMap(([name, verbs]) =>
    verbs.filter((verb) => !holds(seeds, name, verb)).map((verb) => ({ name, verb })),
  );
  return meanOf(others.map(({ name, verb }) => Number(holds(found, name, verb))));
}

/** The accuracy of each quarter of the verbs that are no seeds, from the least confident up. */
export function accuracyByQuarter({ verbs }: Discovery, gold: Classification): number[] {
  const ranked = verbs.filter(({ seed }) => !seed).sort((a, b) => a.confidence - b.confidence);
  const right = ranked.map((each) => Number(holds(gold, each.class, each.verb)));
  return [0, 1, 2, 3].map((quarter) =>
    meanOf(right.slice(Math.round((quarter * right.length) / 4), Math.round(((quarter + 1) * right.length) / 4))),
  );
}

/** How early the rest of a class comes among a study's verbs, when they are ranked by their similarity to its seeds. */
export function averagePrecision(study: Study, gold: Classification, name: string, seeds: readonly string[]): number {
  const { ranked } = study.similar(seeds, { top: study.verbs.length, among: study.verbs });
  const ranks = [...ranked.keys()].filter((rank) => holds(gold, name, ranked[rank].verb));
  const wanted = (gold.get(name)?.length ?? 0) - seeds.length;
  return ranks.reduce((sum, rank, found) => sum + (found + 1) / (rank + 1), 0) / wanted;
}

/** Whether a verb's second class adds one of its gold classes. A found class stands for those of most of its verbs. */
export function hasRightSecond(
  { verb, second, class: first }: ClassedVerb,
  { classes }: Discovery,
  gold: Classification,
): boolean {
  const standsFor = (name: string): string[] => {
    const others = classes.find((each) => each.name === name)?.verbs.filter((other) => other !== verb) ?? [];
    const votes = [...gold.keys()].map((own) => ({
      own,
      count: others.filter((other) => holds(gold, own, other)).length,
    }));
    const most = Math.max(1, ...votes.map(({ count }) => count));
    return votes.filter(({ count }) => count === most).map(({ own }) => own);
  };
  if (!second) return false;
  const taken = standsFor(first);
  return standsFor(second.class).some((own) => holds(gold, own, verb) && !taken.includes(own));
}
