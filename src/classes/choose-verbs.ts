import { InputError, type Warn } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { closestSpelling, foldWord } from '../core/spelling.ts';
import { counted, someOf } from '../core/wording.ts';
import { distinctVerbs } from '../io/tables/verbs.ts';
import type { LexiconEntry } from '../profile/profile.ts';
import type { MissingVerb } from './discovery.ts';
import { enoughUses } from './lexicon.ts';

export interface ChosenVerbs {
  /** In the corpus's spelling. */
  readonly verbs: readonly string[];
  readonly missing: readonly MissingVerb[];
}

/** Each suggestion compares a verb with the whole lexicon, and a list that needs more than this is the wrong list. */
const MOST_SUGGESTIONS = 200;
const LONGEST_ENDING = 4;

/** The lemma of an inflected form (*filled*), or else the commonest verb that is a slip or two away. */
function suggestionFor(typed: string, commonestFirst: readonly string[]): string | undefined {
  const stem = (verb: string): boolean =>
    verb.length > 2 && typed.startsWith(verb) && typed.length - verb.length <= LONGEST_ENDING;
  // A stem that lacks only a last "g" is a dialect's spelling: "runnin".
  const stems = commonestFirst.filter((verb) => stem(verb) && `${verb}g` !== typed);
  return stems.sort((a, b) => b.length - a.length)[0] ?? closestSpelling(typed, commonestFirst);
}

export const describeMissing = (missing: readonly MissingVerb[]): string =>
  someOf(
    missing.map(({ verb, suggestion }) => (suggestion ? `${verb} (did you mean "${suggestion}"?)` : verb)),
    30,
  );

/** Looks the verbs up in any spelling. */
function lookUp(lexicon: readonly LexiconEntry[], listed: readonly string[]): ChosenVerbs {
  const spellings = new Map(lexicon.map(({ verb }) => [foldWord(verb), verb]));
  const wanted = distinctVerbs(listed);
  const lacking = wanted.filter((verb) => !spellings.has(foldWord(verb)));
  const enough = enoughUses(lexicon);
  const known =
    lacking.length === 0 ? [] : lexicon.filter(({ uses }) => uses >= enough).sort((a, b) => b.uses - a.uses);
  const candidates = known.map(({ verb }) => verb);
  return {
    verbs: wanted.flatMap((verb) => spellings.get(foldWord(verb)) ?? []),
    missing: lacking.map((verb, i) => ({
      verb,
      suggestion: i < MOST_SUGGESTIONS ? suggestionFor(verb, candidates) : undefined,
    })),
  };
}

/** The verbs that a question is about. It cannot be answered without any one of them. */
export function requireVerbs(lexicon: readonly LexiconEntry[], listed: readonly string[]): readonly string[] {
  if (listed.length === 0) throw new InputError('No verb was given.', 'Name at least one.');
  const { verbs, missing } = lookUp(lexicon, listed);
  if (missing.length === 0) return verbs;
  throw new InputError(
    `The corpus lacks ${describeMissing(missing)}.`,
    `Give verbs in their dictionary form, and check ${optionName('language')}.`,
  );
}

/** The listed verbs, or else every verb with enough uses, the commonest first; and the seeds in either case. */
export function chooseVerbs(
  lexicon: readonly LexiconEntry[],
  { verbs, seeds = [], warn }: { verbs?: readonly string[]; seeds?: readonly string[]; warn?: Warn },
): ChosenVerbs {
  const enough = enoughUses(lexicon);
  const frequent = (): string[] =>
    lexicon
      .filter(({ uses }) => uses >= enough)
      .sort((a, b) => b.uses - a.uses)
      .map(({ verb }) => verb);
  const chosen = lookUp(lexicon, [...(verbs ?? frequent()), ...seeds]);
  const lacked = `${counted(chosen.missing.length, 'listed verb')}: ${describeMissing(chosen.missing)}.`;
  if (chosen.verbs.length === 0)
    throw new InputError(
      `The corpus has none of the ${lacked}`,
      `Check the list, and the language (${optionName('language')}).`,
    );
  if (chosen.missing.length > 0) warn?.(`The corpus lacks ${lacked}`);
  return chosen;
}
