import { type Dense, denseRow, unitRows, zeros } from '../../algebra/dense.ts';
import { multiplySparse } from '../../algebra/sparse.ts';
import { foldWord } from '../../core/spelling.ts';
import { finerSlot } from '../../features/alternations.ts';
import { type FeatureKey, tabulate } from '../../features/tabulate.ts';
import type { Role } from '../../grammar/facts.ts';
import { splitFrame } from '../../grammar/frames.ts';
import { DIRECTIONAL } from '../explain/own-counts.ts';
import { centred, onMainAxes, sideBySide } from './axes.ts';
import { byWord, type LexiconCounts, WHITENING } from './evidence.ts';
import { logLift, logShare } from './weighting.ts';

/** A particle is part of its verb's name. As a feature it would put *call off* beside *set off*, and not *cancel*. */
const isLink = ({ kind, slot }: Role): boolean => kind === 'link' && slot !== 'particle';

/** To the space, a particle that a particle verb lends to its base is one of the base's adverbs. */
const asAdverb = (role: Role): Role => (role.slot === DIRECTIONAL ? { ...role, slot: 'adverb' } : role);

const prepositionOf = ({ kind, slot }: Role): FeatureKey[] =>
  kind === 'head' && slot.startsWith('pp:') ? [{ name: slot }] : [];

/** Frames with none, one and all of their prepositions, the kind of word in each slot, and the pronouns and adverbs. */
function syntaxOf(given: Role): FeatureKey[] {
  const role = asAdverb(given);
  const { kind, frame, slot, tag } = role;
  if (kind === 'frame') {
    const { base, pps } = splitFrame(frame);
    return [base, ...pps.map((pp) => `${base}:${pp}`), `just ${frame}`].map((name) => ({ name }));
  }
  if (!isLink(role) && kind !== 'head') return [];
  const names = kind === 'link' ? [slot] : [`${finerSlot(role)} ${tag}`, `${frame} ${slot} ${tag}`];
  const isSmallWord = tag === 'personal' || tag === 'pronoun' || slot === 'adverb';
  return [...names.map((name) => ({ name })), ...prepositionOf(role), ...byWord(() => isSmallWord && slot)(role)];
}

const dependentSlot = (role: Role): string | false =>
  (isLink(role) || (role.kind === 'head' && role.tag !== 'name' && role.tag !== 'person')) && finerSlot(asAdverb(role));

const adverbSlot = (role: Role): string | false => role.kind === 'link' && asAdverb(role).slot === 'adverb' && 'adverb';

/** As if a slot had also held this many nouns that say nothing, so that its first few do not decide. */
const BLANK_NOUNS = 2;

/** For each kind of slot, the mean of its nouns' vectors: selectional preferences over classes that the corpus induces. */
function preferences({ profile, weights, nouns }: LexiconCounts): Dense {
  const vectors = unitRows(nouns().axes);
  const rowOf = new Int32Array(profile.words.length).fill(-1);
  for (const [row, word] of nouns().wordOf.entries()) rowOf[word] = row;

  const parts = ['transitive', 'intransitive', 'object', 'pp'].map((group) => {
    const inGroup = byWord(
      (role) => role.kind === 'head' && role.tag === 'noun' && finerSlot(role).split(':')[0] === group && group,
    );
    const { rows, starts, indices, values, wordOf } = tabulate(profile, inGroup);
    for (let verb = 0; verb < rows; verb++) {
      let [count, weight] = [0, BLANK_NOUNS];
      for (let entry = starts[verb]; entry < starts[verb + 1]; entry++) {
        const row = rowOf[wordOf[indices[entry]]];
        count += values[entry];
        weight += values[entry] = row < 0 ? 0 : Math.sqrt(values[entry]);
        indices[entry] = Math.max(0, row);
      }
      const scale = Math.sqrt(count / profile.uses[verb]) / weight;
      for (let entry = starts[verb]; entry < starts[verb + 1]; entry++) values[entry] *= scale;
    }
    const table =
      vectors.rows === 0
        ? zeros(rows, 1)
        : multiplySparse({ rows, columns: vectors.rows, starts, indices, values }, vectors);
    return { table, weight: 1 };
  });
  return centred(onMainAxes(unitRows(sideBySide(parts)), weights, 96, WHITENING), weights);
}

/** A verb made from a noun (*butter*, *peel*, *mop*) takes after that noun. */
function nounHomographs({ profile, nouns }: LexiconCounts): Dense {
  const { axes, wordOf } = nouns();
  const rowOf = new Map(Array.from(wordOf, (word, row) => [profile.words[word], row]));
  const vectors = zeros(profile.verbs.length, axes.columns);
  for (const [verb, lemma] of profile.verbs.entries()) {
    const row = rowOf.get(foldWord(lemma));
    if (row !== undefined) denseRow(vectors, verb).set(denseRow(axes, row));
  }
  return unitRows(vectors);
}

export interface View {
  readonly weight: number;
  readonly of: (evidence: LexiconCounts) => Dense;
}

/** The ways of looking at a verb, each with its weight in the similarity of two. */
export const views: Readonly<Record<string, View>> = {
  syntax: { weight: 3.2, of: (evidence) => evidence.fit(syntaxOf, logShare, 80, 2 * WHITENING).verbs },
  dependents: { weight: 2, of: (evidence) => evidence.fit(byWord(dependentSlot), logLift, 160, WHITENING).verbs },
  nouns: { weight: 0.8, of: ({ nouns }) => nouns().verbs },
  prepositions: { weight: 0.8, of: (evidence) => evidence.fit(prepositionOf, logShare, 32, 2 * WHITENING).verbs },
  preferences: { weight: 0.6, of: preferences },
  context: { weight: 0.4, of: ({ context }) => context().verbs },
  adverbs: { weight: 0.4, of: (evidence) => evidence.fitWords(adverbSlot, 64).verbs },
  nounHomographs: { weight: 0.3, of: nounHomographs },
};
