import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { optionName, warnOfIdle } from '../core/options.ts';
import { packageFile } from '../core/package-files.ts';
import { reading } from '../io/system-errors.ts';
import { withTemporaryFolder } from '../io/temporary.ts';
import { agreedLanguage, claimsOf, DEFAULT_LANGUAGE, languageCode } from '../language/claims.ts';
import { BUILT_IN_LANGUAGES } from '../parser/languages.ts';
import { indexFile, needsUses } from '../uses/folder.ts';
import type { OpeningOptions } from './options.ts';
import type { ProfileReader } from './profile.ts';
import { openProfile } from './reader.ts';
import { sortSources } from './sources/sort-sources.ts';

export type { OpeningOptions };

function builtInProfile({ language = DEFAULT_LANGUAGE, model }: OpeningOptions): string {
  const code = languageCode(language);
  if (model === undefined && BUILT_IN_LANGUAGES.includes(code)) return packageFile(`models/${code}.parquet`);
  throw new InputError(
    `There is no built-in profile for ${model === undefined ? `the language "${language}"` : 'a parser of your own'}.`,
    `Name a corpus or a profile, or choose a built-in language with ${optionName('language')}: ${BUILT_IN_LANGUAGES.join(', ')}.`,
  );
}

const countAndOpen = (sources: readonly string[], options: OpeningOptions): Promise<ProfileReader> =>
  withTemporaryFolder(async (folder) => {
    const out = join(folder, 'profile.parquet');
    await (await import('./count.ts')).count(sources, { ...options, out, headOrder: 'count' });
    return openProfile(out);
  });

/** Readers that a caller keeps open, with all that has been learned from them, by how they were opened. */
const held = new Map<string, ProfileReader>();

const keyOf = (
  sources: readonly string[],
  { language, lemmas, model, where, metadata, sentences = true }: OpeningOptions,
): string => JSON.stringify([sources, language, lemmas, model, where, metadata, sentences]);

/** Until it is released, `openSource` gives this reader again. */
export async function holdSource(
  sources: readonly string[],
  options: OpeningOptions,
): Promise<{ reader: ProfileReader; release(): void }> {
  const key = keyOf(sources, options);
  held.delete(key);
  const reader = await openSource(sources, options);
  held.set(key, reader);
  return { reader, release: () => held.delete(key) };
}

/**
 * The profile of some sources: corpus files, folders of them, `-` for standard input, profiles or indexes. With no source, the
 * built-in profile of the language. All but a single profile is first counted or merged, into a temporary file.
 */
export async function openSource(
  sources: readonly string[] = [],
  options: OpeningOptions = {},
): Promise<ProfileReader> {
  const kept = held.get(keyOf(sources, options));
  if (kept) return kept;
  const { profiles, indexes, corpora } = await sortSources(sources.length > 0 ? sources : [builtInProfile(options)]);
  const withholds = options.sentences === false && sources.length > 0;
  if (options.where?.length && sources.length === 0) throw needsUses('The built-in profile');
  if (
    corpora.length > 0 ||
    profiles.length + indexes.length > 1 ||
    withholds ||
    options.where?.length ||
    options.metadata
  )
    return countAndOpen(sources, options);
  const [index] = indexes;
  const [path = indexFile(index, 'profile')] = profiles;
  const reader = await reading(path, () => openProfile(path, index));
  agreedLanguage([...claimsOf(options), { by: path, language: reader.info.language }]);
  warnOfIdle(options, ['model', 'textColumn'], `${sources[0] ?? 'the built-in profile'}, which is counted already`);
  if (options.lemmas === undefined) return reader;
  const { readLemmaTable } = await import('../io/tables/lemmas.ts');
  return reader.withTable(await readLemmaTable(options.lemmas, options));
}
