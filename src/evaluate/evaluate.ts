import { type Labels, renumber } from '../cluster/labels.ts';
import { InputError } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { type Classification, verbsOf } from '../core/shapes.ts';
import { someOf } from '../core/wording.ts';
import { verbKey } from '../features/columns.ts';
import { type BaselineOptions, chanceScores, upperBounds } from './baselines.ts';
import { mapScores, type ScoreName, scores } from './scores.ts';
import { type ContingencyTable, type Gold, goldFor, tally } from './tally.ts';

export interface Scope {
  /** Listed verbs that have no class. Each is scored as a class of its own. */
  readonly unclassed?: readonly string[];
  /** Verbs whose class was given, not found. They are not scored. */
  readonly seeds?: readonly string[];
}

interface Misplaced {
  readonly verb: string;
  readonly cluster: string;
  /** The gold class that most of the cluster has, and the verb's own. */
  readonly prevalent: string;
  readonly gold: readonly string[];
}

export interface Evaluation {
  /** How many verbs were scored. */
  readonly verbs: number;
  readonly scores: Record<
    ScoreName,
    {
      readonly value: number;
      readonly baseline: number;
      /** The standard error of the baseline, which is a mean over random clusterings. */
      readonly baselineError: number;
      readonly upperBound: number;
    }
  >;
  /** `counts[cluster][class]`. An unclassed verb has no row. */
  readonly confusion: { readonly clusters: string[]; readonly classes: string[]; readonly counts: number[][] };
  readonly misplaced: readonly Misplaced[];
  /** Scored, each as a class of its own. */
  readonly unclassed: readonly string[];
  /** Scored in the first of their clusters. */
  readonly inSeveralClusters: readonly string[];
  /** These three were left out of every score. */
  readonly onlyInClasses: readonly string[];
  readonly onlyInGold: readonly string[];
  readonly seeds: readonly string[];
}

/** Maps a verb to the gold standard's spelling of it, unless that spelling is taken by another listed verb. */
function speller(listed: readonly string[], goldVerbs: readonly string[]): (verb: string) => string {
  const [own, theirs] = [new Set(listed), new Set(goldVerbs)];
  const free = new Map(goldVerbs.filter((verb) => !own.has(verb)).map((verb) => [verbKey(verb), verb]));
  return (verb) => (theirs.has(verb) ? verb : (free.get(verbKey(verb)) ?? verb));
}

interface Aligned extends Pick<Evaluation, 'inSeveralClusters' | 'onlyInClasses' | 'onlyInGold' | 'seeds'> {
  readonly verbs: readonly string[];
  /** Each verb's cluster by name. The unclassed verbs, which have none, come last. */
  readonly homes: readonly (string | undefined)[];
  readonly labels: Labels;
  readonly gold: Gold;
}

function align(classes: Classification, standard: Classification, { unclassed = [], seeds = [] }: Scope): Aligned {
  const goldVerbs = new Set(verbsOf(standard));
  const spell = speller([...verbsOf(classes), ...unclassed], [...goldVerbs]);
  const places = new Map<string, number>();
  const repeated = new Set<string>();
  for (const [place, members] of [...classes.values(), ...unclassed.map((verb) => [verb])].entries())
    for (const verb of members.map(spell))
      if (!places.has(verb)) places.set(verb, place);
      else if (places.get(verb) !== place && place < classes.size) repeated.add(verb);

  const given = new Set(seeds.map(verbKey));
  const isSeed = (verb: string): boolean => given.size > 0 && given.has(verbKey(verb));
  const shared = [...places].filter(([verb]) => goldVerbs.has(verb));
  const scored = shared.filter(([verb]) => !isSeed(verb));
  if (scored.length === 0)
    throw shared.length === 0
      ? new InputError(
          'The classes and the gold standard have no verb in common.',
          'Check that both list the same verbs.',
        )
      : new InputError('Every verb of the gold standard is a seed, so none is left to score.', 'Give fewer seeds.');
  const names = [...classes.keys()];
  const verbs = scored.map(([verb]) => verb);
  return {
    verbs,
    homes: scored.map(([, place]) => names[place]),
    labels: renumber(scored.map(([, place]) => place)),
    gold: goldFor(verbs, standard),
    inSeveralClusters: verbs.filter((verb) => repeated.has(verb)),
    onlyInClasses: [...places.keys()].filter((verb) => !goldVerbs.has(verb)),
    onlyInGold: [...goldVerbs].filter((verb) => !places.has(verb)),
    seeds: shared.map(([verb]) => verb).filter(isSeed),
  };
}

/** Every score, over the verbs that both classifications hold. */
export function score(classes: Classification, standard: Classification, scope: Scope = {}): Record<ScoreName, number> {
  const { labels, gold } = align(classes, standard, scope);
  const table = tally(labels, gold);
  return mapScores((name) => scores[name].of(table));
}

/** One score for many clusterings of the same verbs. Those that the gold standard lacks are left out. */
export function scorer(
  verbs: readonly string[],
  standard: Classification,
  name: ScoreName,
): (labels: Labels) => number {
  const { of } = named(scores, name, 'score');
  const { verbs: scored, homes, gold } = align(new Map(verbs.map((verb, row) => [String(row), [verb]])), standard, {});
  const rows = Int32Array.from(scored, (_, i) => Number(homes[i]));
  return (labels) =>
    of(
      tally(
        rows.map((row) => labels[row]),
        gold,
      ),
    );
}

function confusionCounts({ clusters, gold }: ContingencyTable, rows: number): number[][] {
  return clusters.slice(0, rows).map(({ classes, counts }) => {
    const row = gold.names.map(() => 0);
    for (const [i, sense] of classes.entries()) row[sense] = counts[i];
    return row;
  });
}

/** Unless some verbs belong together and some apart, a score is 0 / 0, or perfect for a trivial clustering. */
function requireContrast(verbs: readonly string[], { sizes }: Gold): void {
  if (sizes.length > 1 && sizes.some((size) => size > 1)) return;
  const lack = sizes.length > 1 ? 'no two share a gold class' : 'all are in one gold class';
  throw new InputError(
    verbs.length === 1
      ? `Only one verb, "${verbs[0]}", can be scored against the gold standard, so a score would mean nothing.`
      : `Of the ${verbs.length} verbs that can be scored (${someOf(verbs)}), ${lack}, so a score would mean nothing.`,
    'Give a gold standard that has more of the classed verbs, other than seeds, in two classes or more.',
  );
}

/** Every score beside its chance baseline and its upper bound, and the verbs behind them. */
export function evaluate(
  classes: Classification,
  standard: Classification,
  options: Scope & BaselineOptions = {},
): Evaluation {
  const { verbs, homes, labels, gold, ...remarks } = align(classes, standard, options);
  requireContrast(verbs, gold);
  const table = tally(labels, gold);
  // In a fixed order, so that the random draws do not depend on how the classes are listed.
  const chance = chanceScores(goldFor(verbs.toSorted(), standard), table.clusters.length, options);
  const best = upperBounds(gold);
  const clusters = [...new Set(homes)].filter((home) => home !== undefined);
  const counts = confusionCounts(table, clusters.length);
  const prevalent = counts.map((row) => row.indexOf(Math.max(...row)));
  return {
    verbs: verbs.length,
    scores: mapScores((name) => {
      const value = scores[name].of(table);
      // Keeping other senses of the ambiguous verbs can score a little higher.
      return {
        value,
        baseline: chance.means[name],
        baselineError: chance.errors[name],
        upperBound: Math.max(best[name], value),
      };
    }),
    confusion: { clusters, classes: [...gold.names], counts },
    misplaced: verbs.flatMap((verb, row) => {
      const [cluster, most, own] = [homes[row], prevalent[labels[row]], gold.senses[row]];
      if (cluster === undefined || own.includes(most)) return [];
      return { verb, cluster, prevalent: gold.names[most], gold: own.map((sense) => gold.names[sense]) };
    }),
    unclassed: verbs.filter((_, row) => homes[row] === undefined),
    ...remarks,
  };
}
