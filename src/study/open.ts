import { chooseVerbs } from '../classes/choose-verbs.ts';
import type { Study } from '../classes/study.ts';
import { VerbStudy } from '../classes/verb-study.ts';
import type { Warn } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { once } from '../core/once.ts';
import { DEFAULT_RANDOM_SEED } from '../core/random.ts';
import { vectorsOf } from '../features/vectors.ts';
import type { SetUp } from '../papers/set-up.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { openLexicon } from './lexicon.ts';
import { methods } from './methods.ts';
import { loadResources } from './resources.ts';
import { type SpaceOptions, spaces } from './spaces.ts';

export interface StudyOptions {
  /** `auto` (the default), `stevenson-joanis` or `schulte-im-walde`. */
  readonly method?: string;
  /** A feature space in place of the method's own. */
  readonly space?: string;
  /** By default, every verb with enough uses. */
  readonly verbs?: readonly string[];
  /** Verbs to study in any case. */
  readonly seeds?: readonly string[];
  /** Changes to a paper's description of the verbs, and to its set-up. */
  readonly description?: SpaceOptions;
  readonly setUp?: SetUp;
  readonly randomSeed?: number;
  readonly warn?: Warn;
}

function commonestFirst(lexicon: ProfileReader['lexicon'], verbs: readonly string[]): string[] {
  const wanted = new Set(verbs);
  return lexicon
    .filter(({ verb }) => wanted.has(verb))
    .sort((a, b) => b.uses - a.uses)
    .map(({ verb }) => verb);
}

/** Describes some verbs of a profile for a method. */
export async function openStudy(reader: ProfileReader, options: StudyOptions = {}): Promise<Study> {
  const method = named(methods, options.method ?? 'auto', 'method');
  const space = named(spaces, options.space ?? method.space, 'feature space');
  const { verbs: chosen, missing } = chooseVerbs(reader.lexicon, options, reader.lemmas);
  // In one order however they are listed, as ties and random draws go by the order.
  const verbs = commonestFirst(reader.lexicon, chosen);
  const { lexicon, profile } = await openLexicon(reader, verbs);
  const resources = await loadResources(reader, space.needs, verbs);
  const matrix = once(() => space.build(profile, resources, { ...options.description, warn: options.warn }));
  return new VerbStudy({
    vectors: space.vectors?.(profile, resources) ?? vectorsOf(matrix()),
    matrix,
    missing,
    lexicon,
    profile,
    method: (task) => method.classify(task, options.setUp),
    randomSeed: options.randomSeed ?? DEFAULT_RANDOM_SEED,
  });
}
