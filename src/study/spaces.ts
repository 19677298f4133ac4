import { type Dense, pickRows } from '../algebra/dense.ts';
import type { Lexicon } from '../classes/lexicon.ts';
import { InputError, type Warn } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import type { Matrix } from '../core/shapes.ts';
import { matrixOfVectors } from '../features/vectors.ts';
import { type Description, describeVerbs } from '../papers/schulte-im-walde/descriptions.ts';
import type { NounClasses } from '../papers/schulte-im-walde/noun-classes.ts';
import { subcategorisationOf } from '../papers/schulte-im-walde/subcategorisation.ts';
import { merloStevensonFeatures, stevensonJoanisFeatures } from '../papers/stevenson-joanis/features.ts';
import { findVerbs } from '../profile/pick.ts';
import type { Profile } from '../profile/profile.ts';

/** What some spaces need beside the counts of their own verbs. */
export interface Resources {
  /** Only English and German have them. */
  readonly nounClasses?: NounClasses;
  /** Every verb's vector in the default space. */
  readonly lexicon?: Lexicon;
  /** The corpus's names of people. */
  readonly people?: ReadonlySet<string>;
}

export interface SpaceOptions extends Description {
  readonly warn?: Warn;
}

/** An option that varies a space. */
type Variation = keyof Description | 'values' | 'variant';

export interface FeatureSpace {
  readonly description: string;
  readonly needs: readonly (keyof Resources)[];
  /** The options that change it. */
  readonly options: readonly Variation[];
  /** The thesis's spaces give frequencies, with `totals`; the others give values that are ready to cluster. */
  build(profile: Profile, resources: Resources, options?: SpaceOptions): Matrix;
  /** Its own vectors for the default method, which otherwise makes some from the matrix. */
  vectors?(profile: Profile, resources: Resources): Dense;
}

const OF_FREQUENCIES = ['values', 'variant', 'withoutFrames'] as const;

const described = (profile: Profile, description: Description, nounClasses?: NounClasses): Matrix =>
  describeVerbs(
    profile.verbs.map((_, verb) => subcategorisationOf(profile, verb, nounClasses)),
    profile.info.language,
    description,
  );

function learnedVectors({ verbs }: Profile, { lexicon }: Resources): Dense {
  if (lexicon === undefined) throw new Error('The default space needs the lexicon.');
  const learned = lexicon.entries.map(({ verb }) => verb);
  return pickRows(lexicon.vectors, findVerbs(learned, verbs));
}

export const spaces: Readonly<Record<string, FeatureSpace>> = {
  auto: {
    description: "the default method's dimensions, which have numbers for names",
    needs: ['lexicon'],
    options: [],
    build: (profile, resources) => matrixOfVectors(profile.verbs, learnedVectors(profile, resources)),
    vectors: learnedVectors,
  },
  'stevenson-joanis': {
    description: "Stevenson and Joanis's 220 features: slots and their overlaps; tense, voice and aspect; animacy",
    needs: ['people'],
    options: [],
    build: (profile, { people = new Set() }) => stevensonJoanisFeatures(profile, people),
  },
  'merlo-stevenson': {
    description: "Merlo and Stevenson's five: transitivity, causativity, animacy, passive, past participle",
    needs: [],
    options: [],
    build: merloStevensonFeatures,
  },
  frames: {
    description: "the thesis's first description: frames",
    needs: [],
    options: OF_FREQUENCIES,
    build: (profile, _, { withoutFrames } = {}) => described(profile, { withoutFrames }),
  },
  'frames-pp': {
    description: "the thesis's second description: frames with their PPs",
    needs: [],
    options: [...OF_FREQUENCIES, 'ppMode', 'pps'],
    build: (profile, _, { withoutFrames, ppMode = 'substitute', pps } = {}) =>
      described(profile, { withoutFrames, ppMode, pps }),
  },
  'frames-pp-pref': {
    description: "the thesis's third description: frames, PPs and the noun classes of their slots",
    needs: ['nounClasses'],
    options: [...OF_FREQUENCIES, 'ppMode', 'pps', 'preferenceMode', 'slots', 'combinations', 'nounClasses'],
    build(profile, { nounClasses }, { ppMode = 'add', preferenceMode = 'add', warn, ...options } = {}) {
      if (nounClasses !== undefined) return described(profile, { ...options, ppMode, preferenceMode }, nounClasses);
      warn?.('Only English and German have noun classes, so these verbs are described by frames and PPs alone.');
      return described(profile, { ...options, ppMode });
    },
  },
};

/** An option that a space does not read would leave the user believing in features that are not there. */
export function refuseIdleOptions(space: string, given: Partial<Record<Variation, unknown>>): void {
  const reads = (name: string, option: Variation): boolean => spaces[name]?.options.includes(option);
  const variations = Object.values(spaces).flatMap(({ options }) => options);
  const idle = variations.find((option) => given[option] !== undefined && !reads(space, option));
  if (idle === undefined) return;
  const readers = Object.keys(spaces).filter((name) => reads(name, idle));
  throw new InputError(
    `${optionName(idle)} has no effect on the space "${space}".`,
    `Leave it out, or choose ${readers.map((name) => optionName('space', name)).join(' or ')}.`,
  );
}
