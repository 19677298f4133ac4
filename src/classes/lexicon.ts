import type { Dense } from '../algebra/dense.ts';
import { once } from '../core/once.ts';
import type { LexiconEntry, Profile } from '../profile/profile.ts';
import { type Background, backgroundOf } from './explain/background.ts';
import { fromBytes, toBytes } from './space/bytes.ts';
import { verbSpace } from './space/space.ts';
import { thinned } from './space/thin.ts';

/** What is learned from all of a corpus's verbs together, whichever few are then asked about. */
export interface Lexicon {
  readonly entries: readonly LexiconEntry[];
  /** Verbs with fewer uses than this are classed and suggested only when a user names them. */
  readonly enoughUses: number;
  /** A row for each entry. Made when it is first read, as it is most of the work. */
  readonly vectors: Dense;
  readonly background: Background;
}

/** A larger corpus has more slips of the parser that recur, so the bar rises with it: from 5 uses to 50. */
export function enoughUses(entries: readonly LexiconEntry[]): number {
  const [total, most] = entries.reduce(([sum, top], { uses }) => [sum + uses, Math.max(top, uses)], [0, 0]);
  const bar = Math.min(50, Math.max(5, Math.round(Math.sqrt(total) / 40)));
  return most < 4 * bar ? 1 : bar;
}

/** Verbs below the bar for being classed still teach the space something, down to this share of it. */
const LEARNED_FROM = 0.4;

export function learnedVerbs(entries: readonly LexiconEntry[]): string[] {
  const least = LEARNED_FROM * enoughUses(entries);
  return entries.filter(({ uses }) => uses >= least).map(({ verb }) => verb);
}

/** Learns from the first `learnedFrom` verbs of a profile, and places the rest among them. */
export function learnLexicon(profile: Profile, enough: number, learnedFrom: number): Lexicon {
  const entries = profile.verbs.map((verb, row) => ({ verb, uses: profile.uses[row] }));
  const thin = thinned(profile);
  // Rounded as when they are stored, so that a stored lexicon gives the same classes.
  const vectors = once(() => fromBytes(toBytes(verbSpace(thin, learnedFrom)), entries.length));
  const described = [...entries.keys()].filter((row) => entries[row].uses >= enough);
  return {
    entries,
    enoughUses: enough,
    background: backgroundOf(profile, thin, described),
    get vectors() {
      return vectors();
    },
  };
}
