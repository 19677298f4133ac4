import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { quoted } from '../core/wording.ts';
import { UNKNOWN_LANGUAGE } from '../parser/languages.ts';
import type { ProfileInfo } from './profile.ts';

/** In place of a parser, where the corpus brought its own trees. */
export const TREEBANK = 'treebank';
export const DEFAULT_LANGUAGE = 'en';

const PARSERS_JOINED_BY = ' + ';

/** The tightest of some limits, or none. */
function tightest(pick: (...limits: number[]) => number, limits: (number | undefined)[]): number | undefined {
  const set = limits.filter((limit) => limit !== undefined);
  return set.length > 0 ? pick(...set) : undefined;
}

/** Describes the sum of some profiles of one language. */
export function sumInfos(infos: readonly ProfileInfo[]): ProfileInfo {
  const all = <Key extends keyof ProfileInfo>(key: Key): ProfileInfo[Key][] => infos.map((info) => info[key]);
  const union = (key: 'parserChecksums' | 'identities' | 'where'): string[] =>
    [...new Set(all(key).flatMap((list) => list ?? []))].sort();
  const parsers = new Set(all('parser').flatMap((parser) => parser.split(PARSERS_JOINED_BY)));
  return {
    language: infos[0].language,
    parser: [...parsers].filter(Boolean).sort().join(PARSERS_JOINED_BY),
    parserChecksums: union('parserChecksums'),
    sources: [...new Set(all('sources').flat())],
    identities: union('identities'),
    where: infos.some(({ where }) => where) ? union('where') : undefined,
    words: all('words').reduce((sum, words) => sum + words),
    sentences: all('sentences').reduce((sum, sentences) => sum + sentences),
    minCount: Math.max(...all('minCount')),
    maxWords: tightest(Math.min, all('maxWords')),
    minUses: tightest(Math.max, all('minUses')),
    hasExamples: all('hasExamples').includes(true),
  };
}

export const isPruned = ({ minCount, maxWords, minUses }: ProfileInfo): boolean =>
  minCount > 1 || maxWords !== undefined || minUses !== undefined;

/** Something that says what the language is: a file, or an option. */
export interface Claim {
  readonly by: string;
  readonly language: string;
}

const describe = ({ by, language }: Claim): string =>
  `${by} is ${language === UNKNOWN_LANGUAGE ? 'of no stated language' : `"${language}"`}`;

/** The language that all agree on, if any says one. */
export function agreedLanguage(claims: readonly Claim[]): string | undefined {
  const [first] = claims;
  const other = claims.find(({ language }) => language !== first.language);
  if (!other) return first?.language;
  throw new InputError(
    `A profile holds one language, but ${describe(first)} and ${describe(other)}.`,
    `Keep the languages apart, or count again with the right ${optionName('language')}.`,
  );
}

const LONG_CODES = new Map(Object.entries({ eng: 'en', deu: 'de', ger: 'de' }));

/** `DE`, `de-AT` and `deu` are all `de`: taken as they stand, they would get the language-neutral rules. */
export function languageCode(typed: string): string {
  const code = /^[a-z]{2,3}(?=$|[-_])/.exec(typed.toLowerCase())?.[0];
  if (code) return LONG_CODES.get(code) ?? code;
  throw new InputError(
    `${quoted(typed)} is not a language code.`,
    `Give ${optionName('language')} one such as en, de or fi.`,
  );
}

export const claimsOf = ({ language }: { language?: string }): Claim[] =>
  language ? [{ by: optionName('language'), language: languageCode(language) }] : [];
