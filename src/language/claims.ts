import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { quoted } from '../core/wording.ts';
import { UNKNOWN_LANGUAGE } from '../parser/languages.ts';

export const DEFAULT_LANGUAGE = 'en';

/** Something that says what the language is: a file, or an option. */
export interface LanguageClaim {
  readonly by: string;
  readonly language: string;
}

const describe = ({ by, language }: LanguageClaim): string =>
  `${by} is ${language === UNKNOWN_LANGUAGE ? 'of no stated language' : `"${language}"`}`;

/** The language that all agree on, if any says one. */
export function agreedLanguage(claims: readonly LanguageClaim[]): string | undefined {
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

export const claimsOf = ({ language }: { language?: string }): LanguageClaim[] =>
  language ? [{ by: optionName('language'), language: languageCode(language) }] : [];
