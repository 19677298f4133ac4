import { Bag, forEachCount } from '../../features/counts.ts';
import { listed } from '../../grammar/word-lists.ts';
import type { ProfileReader } from '../../profile/profile.ts';

const SPEECH_VERBS: Readonly<Record<string, string>> = {
  en: 'say ask reply answer tell whisper exclaim',
  de: 'sagen fragen antworten erwidern rufen erzählen flüstern',
};

/** A name that speaks only once or twice may be a place or a misparse. */
const LEAST_SPEECHES = 3;

/** The names that a corpus often has as the subject of a verb of speech. They stand in for a named-entity tagger. */
export async function namesOfPeople(reader: Pick<ProfileReader, 'info' | 'counts'>): Promise<ReadonlySet<string>> {
  const verbs = SPEECH_VERBS[reader.info.language];
  if (verbs === undefined) return new Set();
  const profile = await reader.counts(listed(verbs));
  const speeches = new Bag();
  for (const verb of profile.verbs.keys()) {
    forEachCount(profile, verb, ({ slot, tag }, word, count) => {
      if (slot === 'subject' && (tag === 'name' || tag === 'person') && word !== '') speeches.add(word, count);
    });
  }
  return new Set([...speeches].flatMap(([name, count]) => (count >= LEAST_SPEECHES ? name : [])));
}
