import { requireVerbs } from '../classes/choose-verbs.ts';
import { compareUsages } from '../classes/explain/contrast.ts';
import type { Comparison, CorpusComparison, Sketch } from '../classes/explain/findings.ts';
import { sketchVerb } from '../classes/explain/sketch.ts';
import { TraitTable } from '../classes/explain/usage.ts';
import { InputError } from '../core/errors.ts';
import { tidyVerb } from '../io/tables/verbs.ts';
import { type VerbTables, verbTables } from '../papers/schulte-im-walde/tables.ts';
import type { Example } from '../profile/profile.ts';
import { openSource, type SourceOptions } from '../profile/source.ts';
import { compareCorpora, openOther } from '../study/compare.ts';
import { openLexicon } from '../study/lexicon.ts';
import { loadNounClasses } from '../study/resources.ts';

export interface ShowOptions extends SourceOptions {
  /** Corpus files or a profile (default: the built-in profile). */
  readonly source?: readonly string[];
  /** Another corpus or profile, or `built-in`. The verbs are then compared, as one class, between the two. */
  readonly compare?: string;
}

export interface VerbPage extends Sketch {
  /** As Schulte im Walde's Tables 5.2 to 5.12 show a verb. */
  readonly tables: VerbTables;
  /** Stored sentences, one for each frame. A built-in profile has none. */
  readonly examples: readonly Example[];
}

export interface ShowResult {
  readonly language: string;
  readonly verbs: readonly VerbPage[];
  /** For two verbs: how they differ. */
  readonly comparison?: Comparison;
  readonly corpora?: CorpusComparison;
}

/** The shorter a sentence, the plainer its frame. */
const onePerFrame = (examples: readonly Example[]): Example[] => [
  ...new Map(
    examples.toSorted((a, b) => b.text.length - a.text.length).map((example) => [example.frame, example]),
  ).values(),
];

/** Describes a verb, or two side by side, or how some verbs differ between two corpora. */
export async function show(asked: readonly string[], options: ShowOptions = {}): Promise<ShowResult> {
  if (asked.length > 2 && options.compare === undefined)
    throw new InputError(
      'Only one or two verbs can be shown at once.',
      'For what several share, use "similar". Quote a verb of two words: "give up".',
    );
  const reader = await openSource(options.source, options);
  const { language } = reader.info;
  const verbs = requireVerbs(reader.lexicon, asked.map(tidyVerb));
  if (verbs.length === 2 && reader.lexicon.some(({ verb }) => verb === verbs.join(' ')))
    options.warn?.(`These are taken as two verbs. For the one verb, quote it: "${verbs.join(' ')}".`);
  const [{ lexicon, profile }, nounClasses, examples] = await Promise.all([
    openLexicon(reader, verbs),
    loadNounClasses(language),
    reader.examples(verbs),
  ]);
  const traits = new TraitTable(profile);
  const pages = verbs.map((name, row) => ({
    ...sketchVerb(traits, row, lexicon.background),
    tables: verbTables(profile, row, nounClasses),
    examples: onePerFrame(examples.filter(({ verb }) => verb === name)),
  }));

  if (options.compare !== undefined) {
    const other = await openOther(reader, options.compare, options);
    requireVerbs(other.lexicon, verbs);
    return { language, verbs: pages, corpora: (await compareCorpora([reader, other], [verbs]))[0] };
  }
  if (verbs.length === 1) return { language, verbs: pages };
  const [first, second] = [0, 1].map((row) => traits.usage([row]));
  return {
    language,
    verbs: pages,
    comparison: compareUsages(first, second, (key) => lexicon.background.shares.get(key) ?? 0, language),
  };
}
