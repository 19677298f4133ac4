import { DEFAULT_RANDOM_SEED } from '../../core/random.ts';
import { scores } from '../../evaluate/scores.ts';
import { type Algorithm, algorithms } from '../../papers/algorithms.ts';
import { selectors } from '../../papers/selectors.ts';
import { spaces } from '../../study/spaces.ts';
import { pick, SETTING_NAMES, type SettingName, type Settings } from './settings.ts';

const DEFAULTS = {
  space: 'frames-pp',
  measure: 'euclidean',
  algorithm: 'hierarchy',
  linkage: 'ward',
  objective: 'adjustedRand',
  repeats: 1,
  reruns: 5,
  randomSeed: DEFAULT_RANDOM_SEED,
  score: 'adjustedRand',
  show: 'result',
} as const satisfies Settings;

/** Settings that are whole, and hold nothing that has no effect. So two that mean the same are equal. */
export type RunSetUp = Settings & Required<Pick<Settings, 'repeats' | 'randomSeed' | 'score' | 'show'>>;

export const SOURCE = ['source', 'lang', 'table'] as const;
// biome-ignore format: a list
export const DESCRIPTION = [
  'space', 'ppMode', 'pps', 'preferenceMode', 'slots', 'combinations', 'nounClasses',
] as const;
export const PREPARATION = ['withoutFrames', 'values', 'variant', 'measure'] as const;
export const SELECTION = ['select', 'features', 'threshold', 'objective'] as const;
export const CLUSTERING = ['algorithm', 'linkage', 'refine', 'starts', 'folds', 'trials'] as const;
const METHOD = ['method', 'useSeeds', 'assignAll'] as const;

const stepOptions = ({ algorithm = DEFAULTS.algorithm, select = 'full' }: Settings): string[] => [
  ...(algorithms[algorithm] as Algorithm).reads,
  ...selectors[select].reads,
];

/** Random starts can be chosen by the oracle too, but a spec asks for that openly, with `take: best`. */
export const usesOracle = (setUp: Settings): boolean =>
  setUp.algorithm === 'given' || setUp.algorithm === 'tree' || stepOptions(setUp).includes('quality');

export const usesSeeds = (setUp: Settings): boolean =>
  setUp.method ? setUp.useSeeds !== false : stepOptions(setUp).includes('seeds') && setUp.select !== 'linguistic';

function idleSettings(settings: Settings): readonly SettingName[] {
  const steps = [...DESCRIPTION, ...PREPARATION, ...SELECTION, ...CLUSTERING];
  if (settings.show === 'baseline' || settings.show === 'upperBound') return [...steps, ...METHOD, 'reruns'];
  if (settings.method) return steps;
  const { space = DEFAULTS.space, table, algorithm } = settings;
  const read = ['select', 'algorithm', ...stepOptions(settings).filter((name) => name !== 'objective')];
  if (read.includes('quality')) read.push('objective');
  if (algorithm !== 'random' && algorithm !== 'given' && algorithm !== 'tree') read.push('refine');
  if (table === undefined) read.push('space', ...(spaces[space]?.options ?? []));
  return [...METHOD, ...[...DESCRIPTION, ...SELECTION, ...CLUSTERING].filter((name) => !read.includes(name))];
}

export function setUpOf(given: Settings): RunSetUp {
  const select = given.seeds == null || given.useSeeds === false ? 'full' : 'seed';
  const settings: Settings = { ...DEFAULTS, select, ...pick(given, SETTING_NAMES) };
  const idle = new Set(idleSettings(settings));
  if (settings.table !== undefined) idle.add('source').add('lang');
  // Repeats average the luck out.
  idle.add(settings.repeats === 1 ? 'take' : 'reruns');
  if (settings.score !== 'silhouette') idle.add('silhouette');
  return pick(
    settings,
    SETTING_NAMES.filter((name) => !idle.has(name)),
  ) as RunSetUp;
}

/** What is wrong with settings that are each allowed, but not together. */
export function conflictIn(setUp: RunSetUp): [problem: string, remedy: string] | undefined {
  const { gold, method, algorithm = DEFAULTS.algorithm, measure, select, seeds, score, show, k } = setUp;
  if (gold === undefined) return ['has no gold standard', 'Set "gold", for instance under "defaults".'];
  if (!method && (algorithms[algorithm] as Algorithm).euclideanOnly && measure !== 'euclidean')
    return [`has the algorithm "${algorithm}" with the measure "${measure}"`, 'That algorithm takes only: euclidean.'];
  if (!method && usesSeeds(setUp) && seeds === undefined)
    return [`selects features by "${select}" and has no seeds`, 'Set "seeds" to a file or a number.'];
  if (k === 'auto' && !method) return ['has "k: auto" and no "method"', 'Give k as a number, or set "method: auto".'];
  if ((show === 'baseline' || show === 'upperBound') && !Object.hasOwn(scores, score))
    return [`asks for the ${show} of "${score}"`, `These have one: ${Object.keys(scores).join(', ')}.`];
  if (score === 'classified' && algorithm !== 'tree' && !(method && seeds !== undefined && usesSeeds(setUp)))
    return ['has the score "classified", but its clusters have no names', 'Use "accuracy", or "algorithm: tree".'];
  if (method && (score === 'silhouette' || score === 'features'))
    return [`has the score "${score}" with a "method"`, 'Set "space" and "algorithm" in place of the method.'];
}
