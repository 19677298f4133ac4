import type { Background } from './background.ts';
import {
  BRIEF,
  FULL,
  inWords,
  isShared,
  type Quota,
  type ShareOf,
  type Standout,
  standouts,
  strongestFirst,
  weigh,
  withinQuota,
} from './contrast.ts';
import type { Contrast } from './findings.ts';
import type { TraitTable } from './usage.ts';

/** The traits of a class that are looked for in each of its verbs. */
const CANDIDATES: Quota = { frame: 6, alternation: 3, preposition: 5, head: 30, link: 10, marker: 3 };

/** Says what marks classes out, and why a verb is in one. Verbs go by their rows in the table of traits. */
export class Reasons {
  readonly lexiconShareOf: ShareOf;
  /** A correction changes few classes, so the others are not described again. */
  readonly #marks = new Map<string, Standout[]>();
  readonly #language: string;

  constructor(
    private readonly traits: TraitTable,
    background: Background,
  ) {
    this.lexiconShareOf = (key) => background.shares.get(key) ?? 0;
    this.#language = traits.profile.info.language;
  }

  /** What most of these verbs show much more often than the lexicon does. */
  ofClass(members: readonly number[]): Contrast[] {
    return inWords(this.#marksOf(members), FULL, this.#language);
  }

  /** The marks of a class that a verb and the other members both have; with `rival`, only those that the rival class has much less of. */
  ofVerb(verb: number, members: readonly number[], rival?: readonly number[]): Contrast[] {
    const marks = this.#marksOf(members);
    const keys = marks.map(({ key }) => key);
    const own = this.traits.shares([verb], keys);
    const rivals = rival && this.traits.shares(rival, keys);
    const itself = Number(members.includes(verb));
    if (members.length === itself) return [];
    const shared = marks.map(({ key, share, otherShare }, i) => {
      const others = (share * members.length - itself * own[i]) / (members.length - itself);
      const usual = Math.max(otherShare, rivals?.[i] ?? 0);
      const weight = isShared(own[i], others) ? weigh(Math.min(own[i], others), usual) : 0;
      return { key, share: own[i], otherShare, weight };
    });
    return inWords(strongestFirst(shared), BRIEF, this.#language);
  }

  #marksOf(members: readonly number[]): Standout[] {
    const id = members.join();
    let marks = this.#marks.get(id);
    if (!marks) {
      const leastVerbs = Math.min(members.length, Math.max(2, Math.round(members.length / 5)));
      const usage = this.traits.usage(members, leastVerbs, ({ count }) => count > 2);
      marks = withinQuota(standouts(usage, this.lexiconShareOf), CANDIDATES);
      this.#marks.set(id, marks);
    }
    return marks;
  }
}
