import { type Dense, pickRows } from '../algebra/dense.ts';
import { nearestRows } from '../algebra/nearest.ts';
import { cut, type Dendrogram } from '../cluster/dendrogram.ts';
import { type Labels, membersOf, renumber } from '../cluster/labels.ts';
import { euclideanWard } from '../cluster/ward.ts';
import { InputError } from '../core/errors.ts';
import { once } from '../core/once.ts';
import { seededRandom } from '../core/random.ts';
import type { Classification, Matrix } from '../core/shapes.ts';
import { centredUnitRows } from '../features/vectors.ts';
import { verbFinder } from '../profile/pick.ts';
import type { Profile } from '../profile/profile.ts';
import type { Discovery, MissingVerb, Similarity } from './discovery.ts';
import { compareUsages } from './explain/contrast.ts';
import { describeClasses, nameAfterVerbs } from './explain/describe.ts';
import type { Comparison, Contrast, Neighbour, Sketch } from './explain/findings.ts';
import { Reasons } from './explain/reasons.ts';
import { sketchVerb } from './explain/sketch.ts';
import { resample } from './explain/stability.ts';
import { traitKey } from './explain/traits.ts';
import { TraitTable } from './explain/usage.ts';
import { withinEvidence } from './explain/within-evidence.ts';
import { guided, narrowed } from './guidance.ts';
import type { Lexicon } from './lexicon.ts';
import { revise } from './revise.ts';
import { rankBySimilarity, type SimilarityOptions } from './similarity.ts';
import type { Corrections, Guidance, Study } from './study.ts';
import type { Classing, Task } from './task.ts';

export interface StudyParts {
  /** The counts of the verbs to class. The vectors and the matrix have a row for each. */
  readonly profile: Profile;
  readonly vectors: Dense;
  readonly matrix: () => Matrix;
  readonly missing: readonly MissingVerb[];
  readonly lexicon: Lexicon;
  readonly method: (task: Task) => Classing;
  readonly randomSeed: number;
}

const NEIGHBOURS = 10;

function neighboursAmong(verbs: readonly string[], vectors: Dense): Neighbour[][] {
  const { count, rows, distances } = nearestRows(vectors, NEIGHBOURS);
  return verbs.map((_, verb) =>
    Array.from({ length: count }, (_, i) => ({
      verb: verbs[rows[verb * count + i]],
      similarity: Math.round(100 - 50 * distances[verb * count + i] ** 2) / 100,
    })),
  );
}

export class VerbStudy implements Study {
  readonly verbs: readonly string[];
  readonly vectors: Dense;
  readonly #find: (verbs: readonly string[]) => number[];
  readonly #traits = once(() => new TraitTable(this.parts.profile));
  readonly #reasons = once(() => new Reasons(this.#traits(), this.parts.lexicon.background));
  readonly #neighbours = once(() => neighboursAmong(this.verbs, this.vectors));
  /** These come from the latest run of the method, and serve the corrections that follow it. */
  #dendrogram?: Dendrogram;
  #reruns?: Labels[];

  constructor(private readonly parts: StudyParts) {
    this.verbs = parts.profile.verbs;
    this.vectors = centredUnitRows(parts.vectors);
    this.#find = verbFinder(this.verbs);
  }

  partition(guidance: Guidance): Classification {
    const task = this.#task(guidance);
    const names = [...task.seedClasses.keys()];
    const classes = membersOf(this.parts.method(task).labels).map((members, label): [string, string[]] => [
      names[label] ?? `found ${label + 1}`,
      members.map((verb) => this.verbs[verb]),
    ]);
    return new Map(classes.filter(([, members]) => members.length > 0));
  }

  classify(guidance: Guidance): Discovery {
    const task = this.#task(guidance);
    const { labels, dendrogram, ...choices } = this.parts.method(task);
    this.#dendrogram = dendrogram;
    this.#reruns = this.#rerun({ ...task, k: task.k ?? new Set(labels).size }, choices.selectedFeatures);
    return withinEvidence({
      ...this.#explain(labels, [...task.seedClasses.keys()], (verb) => task.seeds[verb] >= 0),
      ...choices,
    });
  }

  revise({ classes, barred, pinned }: Corrections): string[][] {
    const labels = this.#labels(classes);
    const bars = this.verbs.map(() => new Set<number>());
    for (const [label, verbs] of barred.entries()) for (const verb of this.#find(verbs)) bars[verb].add(label);
    const pins = this.verbs.map((verb, i) => pinned.has(verb) && labels[i] >= 0);
    const members = membersOf(revise(this.vectors, labels, classes.length, pins, bars));
    return Array.from({ length: Math.max(classes.length, members.length) }, (_, label) =>
      (members[label] ?? []).map((verb) => this.verbs[verb]),
    );
  }

  explain(classes: Classification, seeds: ReadonlySet<string>): Discovery {
    const labels = this.#labels([...classes.values()]);
    return withinEvidence(this.#explain(labels, [...classes.keys()], (verb) => seeds.has(this.verbs[verb])));
  }

  nameAfter(members: readonly string[]): string {
    return nameAfterVerbs(this.#find(members), {
      verbs: this.verbs,
      vectors: this.vectors,
      uses: this.parts.profile.uses,
    });
  }

  split(verbs: readonly string[]): [string[], string[]] {
    const rows = this.#find(verbs);
    const [first, second] = membersOf(cut(euclideanWard(pickRows(this.vectors, rows)), 2));
    return [first.map((i) => this.verbs[rows[i]]), second.map((i) => this.verbs[rows[i]])];
  }

  similar(verbs: readonly string[], options: SimilarityOptions = {}): Similarity {
    const ranking = rankBySimilarity(this.parts.lexicon, verbs, options);
    return { verbs, shared: this.#reasons().ofClass(this.#find(verbs)), ...ranking };
  }

  sketch(verb: string): Sketch {
    const [row] = this.#find([verb]);
    if (row === undefined)
      throw new InputError(`"${verb}" is not among the verbs of this study.`, 'Add it to the list.');
    return sketchVerb(this.#traits(), row, this.parts.lexicon.background);
  }

  compare(first: readonly string[], second: readonly string[]): Comparison {
    const [a, b] = [first, second].map((verbs) => this.#traits().usage(this.#find(verbs)));
    return compareUsages(a, b, this.#reasons().lexiconShareOf, this.parts.profile.info.language);
  }

  shares(verbs: readonly string[], traits: readonly Contrast[]): number[] {
    return this.#traits().shares(this.#find(verbs), traits.map(traitKey));
  }

  /** Each verb's place in a list of classes, or −1. */
  #labels(classes: readonly (readonly string[])[]): Labels {
    const labels = new Int32Array(this.verbs.length).fill(-1);
    for (const [label, verbs] of classes.entries()) for (const verb of this.#find(verbs)) labels[verb] = label;
    return labels;
  }

  #task(guidance: Guidance): Task {
    const { matrix, randomSeed } = this.parts;
    return { verbs: this.verbs, vectors: this.vectors, matrix, randomSeed, ...guided(this.verbs, guidance) };
  }

  #rerun(task: Task, features?: readonly string[]): Labels[] {
    const again = (drawn: readonly number[]): Labels => this.parts.method(narrowed(task, drawn, features)).labels;
    return resample(this.verbs.length, again, seededRandom(task.randomSeed));
  }

  #explain(found: Labels, givenNames: readonly string[], isSeed: (verb: number) => boolean): Discovery {
    const { verbs, vectors } = this;
    const { profile, missing, randomSeed } = this.parts;
    // Empty classes go, and the others keep their order.
    const kept = [...new Set(found)].sort((a, b) => a - b);
    const labels = renumber([...kept, ...found]).subarray(kept.length);
    this.#dendrogram ??= euclideanWard(vectors);
    this.#reruns ??= this.#rerun(this.#task({ k: kept.length }));
    const described = {
      verbs,
      vectors,
      randomSeed,
      uses: profile.uses,
      reasons: this.#reasons(),
      neighbours: this.#neighbours(),
    };
    const placed = { labels, names: kept.map((label) => givenNames[label]), isSeed, reruns: this.#reruns };
    return { ...describeClasses(described, placed), missing, dendrogram: this.#dendrogram };
  }
}
