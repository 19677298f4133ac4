// Options that several commands take, so that each has one name and one meaning everywhere.
import { callback, listOf, path, paths, signal, text, toggle, wholeNumber } from './kinds.ts';
import { aliased, type Checked, flag, required } from './schema.ts';

export interface CountProgress {
  /** Words so far. */
  readonly done: number;
  /** Of the whole job, from 0 to 1; absent while a pipe is being read. */
  readonly share?: number;
}

const CORPUS = 'corpus files, folders of them, or - for standard input';

export const corpusArgument = required(flag(paths, 'source', CORPUS));
export const sourceArgument = flag(
  paths,
  'source',
  `${CORPUS}; or an index or a profile (default: the built-in profile)`,
);

/** A function returns that JSON value in any case. */
export const json = toggle('print one JSON value in place of the text');
export const warn = callback<string>();
export const randomSeed = flag(wholeNumber(0), 'number', 'where chance starts from (default: 1)');
export const top = flag(wholeNumber(1), 'number', 'how many to list');
export const workers = flag(wholeNumber(1), 'number', 'threads (default: one a core)');
export const lemmas = flag(path, 'file', 'a table of forms and their lemmas, to correct the verbs by');
export const textColumn = flag(text, 'name', 'the column that holds the text, in a corpus that is a table');
export const metadata = flag(
  path,
  'table',
  "more fields of a corpus's documents, such as their genres, by file or by id",
);
export const where = flag(
  { ...listOf(text, 'conditions, such as "genre=news"'), words: 'repeated' },
  'field=value',
  'only the documents with this, such as genre=news,fiction or year=1990..1999; give it again for another field',
);
export const compare = flag(path, 'profile', 'say how another corpus differs: its profile, or "built-in"');

export const language = aliased(
  'lang',
  flag(text, 'code', 'the language: en and de are built in, and recognised in a corpus'),
);

export const source = aliased(
  'sources',
  flag(paths, 'path', 'an index, a profile or a corpus (default: the built-in profile)'),
);

/** `help` says what leaving them out does. */
export const sentences = (help: string) => aliased('noSentences', { ...toggle(help), negated: true });

/** How a caller follows and stops a long job. */
export const jobOptions = { warn, onProgress: callback<CountProgress>(), signal };

/** For whatever reads a corpus. */
export const corpusOptions = {
  language,
  model: flag(path, 'file', 'a parser that the command "train" made, for another language'),
  textColumn,
  workers,
  ...jobOptions,
};

/** For whatever reads a corpus, an index or a profile. */
export const sourceOptions = { ...corpusOptions, lemmas, metadata, where };

export type SourceOptions = Checked<typeof sourceOptions>;
