import { entry } from '../core/maps.ts';
import { add, type WordCounts } from './counts.ts';
import type { VerbCompany } from './evidence.ts';

/** So many verbs show what similarity is to be expected by chance. */
const REFERENCE_VERBS = 50;
/** Fewer words than this say nothing of a verb. */
const FEWEST_WORDS = 12;
/** A verb that has no near neighbour still has a nearest one. */
const LEAST_SIMILARITY = 0.25;

function cosine(a: WordCounts, b: WordCounts): number {
  let sum = 0;
  for (const [word, weight] of a) sum += weight * (b.get(word) ?? 0);
  return sum;
}

/** The words that go with each verb, as tf-idf vectors. */
export class Company {
  readonly #rows = new Map<string, VerbCompany>();
  readonly #verbsByWord: WordCounts = new Map();
  readonly #vectors = new Map<string, WordCounts>();
  readonly #byChance = new Map<string, number[]>();
  readonly #references: readonly string[];

  /** `verbs` are sure and frequent ones, which others are compared with. */
  constructor(
    rows: readonly VerbCompany[],
    readonly verbs: readonly string[],
  ) {
    for (const row of rows) {
      this.#rows.set(row.verb, row);
      for (const word of row.words) add(this.#verbsByWord, word, 1);
    }
    const step = Math.max(1, Math.floor(verbs.length / REFERENCE_VERBS));
    this.#references = verbs.filter((_, place) => place % step === 0).slice(0, REFERENCE_VERBS);
  }

  #vector(verb: string): WordCounts {
    return entry(this.#vectors, verb, () => {
      const { words = [], counts = [] } = this.#rows.get(verb) ?? {};
      const rarity = (word: string): number => Math.log((this.#rows.size + 1) / (this.#verbsByWord.get(word) ?? 1));
      const weights = words.map((word, place) => Math.sqrt(counts[place]) * rarity(word));
      const length = Math.hypot(...weights);
      return new Map(words.map((word, place) => [word, weights[place] / length]));
    });
  }

  /** The verb among `candidates` whose company is more like this one's than that of any frequent verb is. */
  nearest(verb: string, candidates: readonly string[]): string | undefined {
    const own = this.#vector(verb);
    const similarities = candidates.map((name) => cosine(own, this.#vector(name)));
    const highest = Math.max(...similarities);
    if (own.size < FEWEST_WORDS || highest < LEAST_SIMILARITY) return undefined;
    const isBeaten = this.verbs.some((name) => name !== verb && cosine(own, this.#vector(name)) > highest);
    return isBeaten ? undefined : candidates[similarities.indexOf(highest)];
  }

  /**
   * The share of unrelated verbs whose company is at least as like `verb`'s as `other`'s is: near 0 for two parts of one
   * verb, and about a half for any two verbs. Undefined where too little is known of either.
   */
  distance(verb: string, other: string): number | undefined {
    if ([verb, other].some((name) => (this.#rows.get(name)?.words.length ?? 0) < FEWEST_WORDS)) return undefined;
    const own = this.#vector(verb);
    const byChance = entry(this.#byChance, verb, () => this.#references.map((name) => cosine(own, this.#vector(name))));
    const similarity = cosine(own, this.#vector(other));
    const nearer = this.#references.filter((name, i) => name !== verb && name !== other && byChance[i] >= similarity);
    return (nearer.length + 1) / (byChance.length + 1);
  }
}
