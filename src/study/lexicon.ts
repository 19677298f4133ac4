import { enoughUses, type Lexicon, learnedVerbs, learnLexicon } from '../classes/lexicon.ts';
import { pickVerbs, verbFinder } from '../profile/pick.ts';
import type { Profile, ProfileReader } from '../profile/profile.ts';
import { encodeLexicon, LEXICON_IN_INDEX, storedLexicon } from './stored-lexicon.ts';

interface OpenedLexicon {
  readonly lexicon: Lexicon;
  /** What it was learned from, unless it was stored. */
  readonly counts?: Profile;
}

const opened = new WeakMap<ProfileReader, OpenedLexicon>();

/** Learns a profile's lexicon, with these verbs in it however rare they are. They change nothing for the others. */
async function learnFrom(reader: ProfileReader, verbs: readonly string[]): Promise<Required<OpenedLexicon>> {
  const frequent = learnedVerbs(reader.lexicon);
  const counts = await reader.counts([...frequent, ...verbs]);
  return { lexicon: learnLexicon(counts, enoughUses(reader.lexicon), frequent.length), counts };
}

async function openFor(reader: ProfileReader, verbs: readonly string[]): Promise<OpenedLexicon> {
  const stored = opened.has(reader) ? undefined : storedLexicon(reader);
  let open = stored ? { lexicon: stored } : opened.get(reader);
  const known = open?.lexicon.entries.map(({ verb }) => verb) ?? [];
  if (!open || verbFinder(known)(verbs).length < new Set(verbs).size)
    open = await learnFrom(reader, [...known, ...verbs]);
  opened.set(reader, open);
  return open;
}

/** The lexicon around some verbs that the profile has, which is learned once for a reader. */
export const lexiconFor = async (reader: ProfileReader, verbs: readonly string[]): Promise<Lexicon> =>
  (await openFor(reader, verbs)).lexicon;

/** The same, with their counts. */
export async function openLexicon(
  reader: ProfileReader,
  verbs: readonly string[],
): Promise<{ lexicon: Lexicon; profile: Profile }> {
  const open = await openFor(reader, verbs);
  return { lexicon: open.lexicon, profile: open.counts ? pickVerbs(open.counts, verbs) : await reader.counts(verbs) };
}

/** The lexicon of all of a profile's verbs, as it is stored. */
export async function lexiconToStore(reader: ProfileReader): Promise<Uint8Array> {
  const { lexicon } = await learnFrom(
    reader,
    reader.lexicon.map(({ verb }) => verb),
  );
  return encodeLexicon(reader, lexicon);
}

/** What an index keeps beside its tables, by the files' names. */
export const learnedFiles = { [LEXICON_IN_INDEX]: lexiconToStore };
