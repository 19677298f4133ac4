import { InputError, type Warn } from '../core/errors.ts';
import { offPage, optionName } from '../core/options.ts';
import { closestSpelling, foldWord } from '../core/spelling.ts';
import { counted, someOf } from '../core/wording.ts';
import { distinctVerbs } from '../io/tables/verbs.ts';
import { type LemmaJudgement, NO_JUDGEMENT, SET_ASIDE_REASONS } from '../lemmas/judgement.ts';
import type { LexiconEntry } from '../profile/profile.ts';
import type { MissingVerb } from './discovery.ts';
import { enoughUses } from './lexicon.ts';

interface LackedVerb extends MissingVerb {
  /** What became of it, if the parser took it for a verb. */
  readonly fate?: string;
}

export interface ChosenVerbs {
  /** In the corpus's spelling. */
  readonly verbs: readonly string[];
  readonly missing: readonly LackedVerb[];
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

function describeLacked({ verb, suggestion, fate }: LackedVerb): string {
  if (fate) return `${verb} (${fate})`;
  return suggestion ? `${verb} (did you mean "${suggestion}"?)` : verb;
}

export const describeMissing = (missing: readonly LackedVerb[]): string => someOf(missing.map(describeLacked), 30);

/** Looks the verbs up in any spelling. */
function lookUp(lexicon: readonly LexiconEntry[], listed: readonly string[], lemmas = NO_JUDGEMENT): ChosenVerbs {
  const spellings = new Map(lexicon.map(({ verb }) => [foldWord(verb), verb]));
  const wanted = distinctVerbs(listed);
  const lacking = wanted.filter((verb) => !spellings.has(foldWord(verb)));
  const enough = enoughUses(lexicon);
  const known =
    lacking.length === 0 ? [] : lexicon.filter(({ uses }) => uses >= enough).sort((a, b) => b.uses - a.uses);
  const candidates = known.map(({ verb }) => verb);
  function explain(verb: string): LackedVerb {
    const typed = foldWord(verb);
    const target = spellings.get(lemmas.merged.find((merged) => merged.verb === typed)?.into ?? '');
    if (target) return { verb, suggestion: target, fate: `counted under "${target}"` };
    const aside = lemmas.setAside.find((doubt) => doubt.verb === typed || doubt.forms.includes(typed));
    if (aside) return { verb, fate: `set aside, since ${SET_ASIDE_REASONS[aside.reason]}` };
    return { verb, suggestion: suggestionFor(verb, candidates) };
  }
  return {
    verbs: wanted.flatMap((verb) => spellings.get(foldWord(verb)) ?? []),
    missing: lacking.map((verb, i) => (i < MOST_SUGGESTIONS ? explain(verb) : { verb })),
  };
}

/** The verbs that a question is about. It cannot be answered without any one of them. */
export function requireVerbs(
  lexicon: readonly LexiconEntry[],
  listed: readonly string[],
  lemmas?: LemmaJudgement,
): readonly string[] {
  if (listed.length === 0) throw new InputError('No verb was given.', 'Name at least one.');
  const { verbs, missing } = lookUp(lexicon, listed, lemmas);
  if (missing.length === 0) return verbs;
  throw new InputError(
    `The corpus lacks ${describeMissing(missing)}.`,
    missing.some(({ fate }) => fate)
      ? offPage(
          `If that is wrong, give a table of forms and lemmas with ${optionName('lemmas')}.`,
          'Choose another verb.',
        )
      : `Give verbs in their dictionary form, and check ${optionName('language')}.`,
  );
}

/** The listed verbs, or else every verb with enough uses, the commonest first; and the seeds in either case. */
export function chooseVerbs(
  lexicon: readonly LexiconEntry[],
  { verbs, seeds = [], warn }: { verbs?: readonly string[]; seeds?: readonly string[]; warn?: Warn },
  lemmas?: LemmaJudgement,
): ChosenVerbs {
  const enough = enoughUses(lexicon);
  const frequent = (): string[] =>
    lexicon
      .filter(({ uses }) => uses >= enough)
      .sort((a, b) => b.uses - a.uses)
      .map(({ verb }) => verb);
  const chosen = lookUp(lexicon, [...(verbs ?? frequent()), ...seeds], lemmas);
  const lacked = `${counted(chosen.missing.length, 'listed verb')}: ${describeMissing(chosen.missing)}.`;
  if (chosen.verbs.length === 0)
    throw new InputError(
      `The corpus has none of the ${lacked}`,
      `Check the list, and the language (${optionName('language')}).`,
    );
  if (chosen.missing.length > 0) warn?.(`The corpus lacks ${lacked}`);
  return chosen;
}
