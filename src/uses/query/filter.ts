import { InputError } from '../../core/errors.ts';
import { chooseFrom, foldWord } from '../../core/spelling.ts';
import { quoted } from '../../core/wording.ts';
import { WORD_CLASSES } from '../../grammar/facts.ts';
import { frameOfPattern, ppOfDescription } from '../../grammar/frame-pattern.ts';
import { framesOf, splitFrame } from '../../grammar/frames.ts';
import { allOf, anyOf, identifier, type Sql, sql } from '../../io/database/sql.ts';
import type { MergedVerb } from '../../lemmas/judgement.ts';
import { SLOTS, type Slot } from '../tables.ts';

/** What a use must have. Of a slot's words or the frames any one will do; each PP, link and marker must be there. */
export interface UseQuery extends Partial<Record<Slot | 'frame' | 'pp' | 'link' | 'marker', readonly string[]>> {
  readonly voice?: string;
  readonly tense?: string;
  /** A verb that is a PP's head or a linked word is found by the lemmas that were merged into it, too. */
  readonly merged?: readonly MergedVerb[];
}

/** As on a verb's page, a person is a personal pronoun too. */
const CLASSES: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(WORD_CLASSES.map((name) => [`@${name}`, [name]])),
  '@person': ['person', 'personal'],
};
const EMPTY = '@none';
const EXPRESSION = /^\/(.+)\/$/s;

/** Commas part the alternatives, except within a regular expression. */
const alternatives = (typed: readonly string[]): string[] =>
  typed
    .flatMap((list) => (EXPRESSION.test(list) ? list : list.split(',')))
    .map((each) => each.trim())
    .filter(Boolean);

/** A word, a pattern with `*` and `?`, or a regular expression between slashes. */
export function matches(column: Sql, typed: string): Sql {
  const expression = EXPRESSION.exec(typed)?.[1];
  if (expression !== undefined) return sql`regexp_full_match(${column}, ${expression}, 'i')`;
  const word = foldWord(typed);
  return isPattern(typed) ? sql`${column} GLOB ${word.replaceAll('[', '[[]')}` : sql`${column} = ${word}`;
}

export const isPattern = (typed: string): boolean => /[*?]/.test(typed) || EXPRESSION.test(typed);

function fills(word: Sql, wordClass: Sql, typed: readonly string[], merged: UseQuery['merged'] = []): Sql {
  const tests = alternatives(typed).map((filler) => {
    const name = filler.toLowerCase();
    const others = merged.filter(({ into }) => into === foldWord(filler)).map(({ verb }) => verb);
    if (others.length > 0)
      return anyOf([matches(word, filler), sql`${wordClass} = 'verb' AND list_contains(${others}, ${word})`]);
    if (!filler.startsWith('@')) return matches(word, filler);
    if (name === EMPTY) return sql`${word} IS NULL`;
    if (Object.hasOwn(CLASSES, name)) return sql`list_contains(${CLASSES[name]}, ${wordClass})`;
    throw new InputError(
      `There is no word class ${quoted(filler)}.`,
      chooseFrom([...Object.keys(CLASSES), EMPTY], filler),
    );
  });
  return anyOf(tests);
}

/** `with:hay` as the prepositions and the words. Only a link's name may have a colon of its own. */
export function splitCondition(typed: string): { names: string[]; words?: string } {
  const [, names, words] = /^((?:(?:governor|modified):)?[^:]*)(?::(.*))?$/s.exec(typed.replace(/^pp:/, '')) ?? [];
  return { names: alternatives([names || '*']).map(ppOfDescription), words: words || undefined };
}

/** Tests an item of `pps`, called `item`. A preposition is found with or without its case: `mit`, `Dat.mit`, `mit+Dat`. */
export function isPp(typed: string, { merged }: UseQuery): Sql {
  const { names, words } = splitCondition(typed);
  const label = sql`lower(item.preposition)`;
  const isNamed = names.flatMap((name) => [matches(label, name), matches(sql`split_part(${label}, '.', 2)`, name)]);
  return allOf([anyOf(isNamed), ...(words ? [fills(sql`item.head`, sql`item.class`, [words], merged)] : [])]);
}

function isLink(typed: string, { merged }: UseQuery): Sql {
  const { names, words } = splitCondition(typed);
  const isNamed = anyOf(names.map((name) => matches(sql`item.link`, name)));
  return allOf([isNamed, ...(words ? [fills(sql`item.word`, sql`item.class`, [words], merged)] : [])]);
}

const hasItem = (list: Sql, test: Sql): Sql => sql`len(list_filter(${list}, lambda item: ${test})) > 0`;

/** `nap` has any PPs, `nap:with` just that one, and `nap:with+*` any others beside it. */
function hasFrame(typed: string, language: string): Sql {
  // As a trait, a pattern such as `NP V NP with-PP` counts every use that has that PP.
  const { base, pps } = splitFrame(frameOfPattern(typed, language)?.replace(/:.*/, '$&+*') ?? typed);
  const known = framesOf(language);
  if (!isPattern(base) && !known.includes(base.toLowerCase()))
    throw new InputError(`There is no frame called ${quoted(typed)}.`, chooseFrom(known, base));
  const hasBase = matches(sql`split_part(frame, ':', 1)`, base);
  if (pps.length === 0) return hasBase;
  const named = pps.filter((pp) => pp !== '*').map((pp) => pp.toLowerCase());
  const own = sql`string_split(lower(split_part(frame, ':', 2)), '+')`;
  return allOf([
    hasBase,
    sql`list_has_all(${own}, ${named})`,
    ...(pps.includes('*') ? [] : [sql`len(${own}) = ${named.length}`]),
  ]);
}

/** The test of a row of `USES` against a query. */
export function filterOf(query: UseQuery, language: string): Sql {
  const { frame, voice, tense, pp = [], link = [], marker = [] } = query;
  return allOf([
    ...(frame ? [anyOf(alternatives(frame).map((each) => hasFrame(each, language)))] : []),
    ...SLOTS.flatMap((slot) => (query[slot] ? fills(identifier(slot), identifier(`${slot}_class`), query[slot]) : [])),
    ...pp.map((each) => (each.toLowerCase() === EMPTY ? sql`len(pps) = 0` : hasItem(sql`pps`, isPp(each, query)))),
    ...link.map((each) => hasItem(sql`links`, isLink(each, query))),
    ...marker.map((each) => hasItem(sql`markers`, matches(sql`lower(item)`, each))),
    ...(voice ? [sql`voice = ${voice}`] : []),
    ...(tense ? [sql`tense = ${tense}`] : []),
  ]);
}
