import { type Dense, denseRow, unitRows } from '../../algebra/dense.ts';
import { largest } from '../../algebra/largest.ts';
import { dot, groupSums } from '../../algebra/rows.ts';
import { cut } from '../../cluster/dendrogram.ts';
import { type Labels, membersOf } from '../../cluster/labels.ts';
import { euclideanWard } from '../../cluster/ward.ts';
import { once } from '../../core/once.ts';
import { seededRandom } from '../../core/random.ts';
import type { ClassedVerb, Discovery, VerbClass } from '../discovery.ts';
import { classFit } from '../fit.ts';
import { confidences } from './confidence.ts';
import type { Neighbour } from './findings.ts';
import type { Reasons } from './reasons.ts';
import { secondSenses } from './second-classes.ts';
import { stabilities } from './stability.ts';

/** Classes as a method or a user left them. Every label has a verb. */
export interface Placed {
  readonly labels: Labels;
  /** The names that a user gave, or that are to stay, by label. */
  readonly names: readonly (string | undefined)[];
  readonly isSeed: (verb: number) => boolean;
  /** What the method made of other samples of the verbs. */
  readonly reruns: readonly Labels[];
}

export interface Described {
  readonly verbs: readonly string[];
  readonly uses: Float64Array;
  readonly vectors: Dense;
  readonly reasons: Reasons;
  readonly randomSeed: number;
  readonly neighbours: readonly (readonly Neighbour[])[];
}

const VERBS_IN_A_NAME = 3;
const twoPlaces = (value: number): number => Math.round(value * 100) / 100;

/** Of two equally central verbs, a reader knows the commoner better. */
export function nameAfterVerbs(
  members: readonly number[],
  { verbs, uses, vectors }: Pick<Described, 'verbs' | 'uses' | 'vectors'>,
): string {
  const centre = unitRows(groupSums(vectors, [members])).values;
  const merits = members.map(
    (verb) => dot(denseRow(vectors, verb), centre) + 0.04 * Math.log(Math.min(uses[verb], 2000)),
  );
  return largest(merits, VERBS_IN_A_NAME)
    .map((i) => verbs[members[i]])
    .join(', ');
}

function distinctNames(members: readonly number[][], described: Described, given: Placed['names']): string[] {
  const taken = new Set(given);
  return members.map((own, label) => {
    let name = given[label];
    if (name !== undefined) return name;
    for (name = nameAfterVerbs(own, described); taken.has(name); ) name += '′';
    return name;
  });
}

/** Groups like classes, about three or four to a group, and orders the groups and their classes for reading. */
function broaderClasses(members: readonly number[][], vectors: Dense): number[][] {
  const groups = Math.max(1, Math.round(Math.min(members.length / 3, 3 * Math.sqrt(members.length))));
  return membersOf(cut(euclideanWard(unitRows(groupSums(vectors, members))), groups));
}

/** Names and explains classes, and each verb's place in them. */
export function describeClasses(described: Described, placed: Placed): Pick<Discovery, 'classes' | 'verbs'> {
  const { reasons, vectors, uses } = described;
  const { labels, isSeed } = placed;
  const members = membersOf(labels);
  const names = distinctNames(members, described, placed.names);
  const fit = classFit(vectors, labels);
  const found = confidences(vectors, uses, labels, fit, seededRandom(described.randomSeed));
  const senses = secondSenses(vectors, uses, labels, fit);
  const stability = stabilities(labels, placed.reruns);

  const verbs = described.verbs.map((verb, i): ClassedVerb => {
    const [label, sense] = [labels[i], senses[i]];
    const [own, other] = [members[label], sense && members[sense.label]];
    const ownReasons = once(() => reasons.ofVerb(i, own, other));
    return {
      verb,
      class: names[label],
      uses: uses[i],
      seed: isSeed(i),
      confidence: twoPlaces(found[i]),
      runnerUp: largest(denseRow(fit, i), 2).flatMap((near) => (near === label ? [] : names[near]))[0],
      second: sense && {
        class: names[sense.label],
        membership: twoPlaces(sense.membership),
        reasons: reasons.ofVerb(i, members[sense.label], own),
      },
      // Most of the work, and after a correction only one verb's page is read.
      get reasons() {
        return ownReasons();
      },
      neighbours: described.neighbours[i],
    };
  });

  const classes = broaderClasses(members, vectors).flatMap((group) => {
    const broader = nameAfterVerbs(
      group.flatMap((label) => members[label]),
      described,
    );
    return group.map(
      (label): VerbClass => ({
        name: names[label],
        seeded: members[label].some(isSeed),
        verbs: members[label].toSorted((a, b) => found[b] - found[a]).map((verb) => described.verbs[verb]),
        stability: twoPlaces(stability[label]),
        traits: reasons.ofClass(members[label]),
        broader,
      }),
    );
  });
  return { classes, verbs };
}
