import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { packageFile } from '../core/package-files.ts';
import { type NounClasses, readNounLexicon } from '../papers/schulte-im-walde/noun-classes.ts';
import { namesOfPeople } from '../papers/stevenson-joanis/people.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { lexiconFor } from './lexicon.ts';
import type { Resources } from './spaces.ts';

/** The built-in noun classes, which only English and German have. */
export async function loadNounClasses(language: string): Promise<NounClasses | undefined> {
  if (language !== 'en' && language !== 'de') return undefined;
  return readNounLexicon(gunzipSync(await readFile(packageFile(`models/${language}.nouns.gz`))).toString());
}

/** What a feature space `needs` of a profile's language and corpus, to describe these verbs. */
export async function loadResources(
  reader: ProfileReader,
  needs: readonly (keyof Resources)[],
  verbs: readonly string[],
): Promise<Resources> {
  return {
    nounClasses: needs.includes('nounClasses') ? await loadNounClasses(reader.info.language) : undefined,
    lexicon: needs.includes('lexicon') ? await lexiconFor(reader, verbs) : undefined,
    people: needs.includes('people') ? await namesOfPeople(reader) : undefined,
  };
}
