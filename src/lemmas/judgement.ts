/** Why a stored verb may be no verb of the lexicon. */
export const SET_ASIDE_REASONS = {
  unattested: 'the corpus shows no dictionary form for it',
  uninflected: 'it never inflects as a verb does',
  'non-verb': 'it is far commoner as a noun or other word',
} as const;

export type SetAsideReason = keyof typeof SET_ASIDE_REASONS;

export interface MergedVerb {
  /** As stored. */
  readonly verb: string;
  /** A folded lemma that is itself neither merged nor set aside. It need not be a stored verb. */
  readonly into: string;
}

export interface SetAsideVerb {
  /** As stored. */
  readonly verb: string;
  readonly reason: SetAsideReason;
  readonly uses: number;
  /** Its commonest forms, which unlike its lemma are sure to be words of the corpus. */
  readonly forms: readonly string[];
}

/** A row of a user's table, folded. */
export type FormLemma = readonly [form: string, lemma: string];

/** What becomes of the stored verbs when a profile is read. Those that it does not name stay as they are. */
export interface LemmaJudgement {
  /** In the order of their names. */
  readonly merged: readonly MergedVerb[];
  /** The commonest first. */
  readonly setAside: readonly SetAsideVerb[];
  /** The stored verbs whose double objects are read as plain transitives. */
  readonly falseDoubles?: readonly string[];
  /** What is remembered of users' tables, for the next merge. */
  readonly table?: readonly FormLemma[];
}

export const NO_JUDGEMENT: LemmaJudgement = { merged: [], setAside: [] };

/** The lemma that a stored one is counted under, or nothing if it is set aside. */
export type Renaming = (stored: string) => string | undefined;

export function renamingOf({ merged, setAside }: LemmaJudgement): Renaming {
  const targets = new Map<string, string | undefined>();
  for (const { verb, into } of merged) targets.set(verb, into);
  for (const { verb } of setAside) targets.set(verb, undefined);
  return (stored) => (targets.has(stored) ? targets.get(stored) : stored);
}
