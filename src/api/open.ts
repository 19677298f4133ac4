import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { check } from '../core/schema/check.ts';
import { paths } from '../core/schema/kinds.ts';
import type { Given, GivenTo, Schema } from '../core/schema/schema.ts';
import { sourceOptions } from '../core/schema/shared.ts';
import { temporaryFolder } from '../io/temporary.ts';
import { count } from '../profile/count.ts';
import type { LexiconEntry, ProfileInfo } from '../profile/profile.ts';
import { holdSource } from '../profile/source.ts';
import { sortSources } from '../profile/sources/sort-sources.ts';
import { writeIndex } from '../profile/write-index.ts';
import { type DiscoverOptions, discover } from './discover.ts';
import { type FeaturesOptions, features } from './features.ts';
import { type FindOptions, find } from './find.ts';
import type { findSchema } from './schemas/uses.ts';
import { type ShowOptions, show } from './show.ts';
import { type SimilarOptions, similar } from './similar.ts';

const openSchema = { name: 'open', argument: paths, options: sourceOptions } satisfies Schema;

export type OpenOptions = Given<typeof openSchema.options>;
type Verbs = GivenTo<typeof findSchema.argument>;

/** A source that has been read, and learned from, once. Each method is the function of that name, with this source. */
export interface Source {
  readonly info: ProfileInfo;
  /** Every verb, with its number of uses. */
  readonly verbs: readonly LexiconEntry[];
  find(verbs?: Verbs, options?: FindOptions): ReturnType<typeof find>;
  show(verbs: Verbs, options?: ShowOptions): ReturnType<typeof show>;
  similar(verbs: Verbs, options?: SimilarOptions): ReturnType<typeof similar>;
  discover(options?: DiscoverOptions): ReturnType<typeof discover>;
  features(options?: FeaturesOptions): ReturnType<typeof features>;
  /** Removes any temporary files. */
  close(): void;
}

/** Opens corpora, indexes or profiles for many questions; with no source, the built-in profile. */
export async function open(sources?: readonly string[], given?: OpenOptions): Promise<Source> {
  const [named, options] = check(openSchema, sources, given);
  const { profiles, indexes, corpora } = await sortSources(named);
  const isStored = corpora.length === 0 && profiles.length + indexes.length <= 1 && !options.where && !options.metadata;
  const folder = isStored || named.length === 0 ? undefined : await temporaryFolder();
  const source = folder ? [join(folder.path, 'source')] : named;
  const { language, lemmas, workers, warn } = options;
  try {
    if (folder) await (profiles.length > 0 ? count : writeIndex)(named, { ...options, out: source[0] });
    const { reader, release } = await holdSource(source, folder ? { language, lemmas } : options);
    let isOpen = true;
    const completed = <Options extends object>(own?: Options): Options => {
      if (!isOpen) throw new InputError('This source has been closed.', 'Open it again.');
      return { language, lemmas, workers, warn, ...own } as Options;
    };
    return {
      info: reader.info,
      verbs: reader.lexicon,
      find: async (verbs, own) => find(verbs, { ...completed(own), source }),
      show: async (verbs, own) => show(verbs, { ...completed(own), source }),
      similar: async (verbs, own) => similar(verbs, { ...completed(own), source }),
      discover: async (own) => discover(source, completed(own)),
      features: async (own) => features(source, completed(own)),
      close() {
        isOpen = false;
        release();
        folder?.remove();
      },
    };
  } catch (error) {
    folder?.remove();
    throw error;
  }
}
