/** `Intl` knows these too, but is slow to start. */
const BUILT_IN_NAMES = new Map(Object.entries({ en: 'English', de: 'German' }));

/** Each has a parser and a profile in `models`. */
export const BUILT_IN_LANGUAGES = [...BUILT_IN_NAMES.keys()];
/** The code for a language that nobody has named. */
export const UNKNOWN_LANGUAGE = 'und';

/** *German* for `de`. */
export const nameOfLanguage = (code: string): string | undefined =>
  BUILT_IN_NAMES.get(code) ??
  (code !== UNKNOWN_LANGUAGE && /^[a-z]{2,3}$/.test(code)
    ? new Intl.DisplayNames('en', { type: 'language' }).of(code)
    : undefined);
