import { requireVerbs } from '../classes/choose-verbs.ts';
import { compareUsages } from '../classes/explain/contrast.ts';
import type { Comparison, CorpusComparison } from '../classes/explain/findings.ts';
import { sketchVerb } from '../classes/explain/sketch.ts';
import { TraitTable } from '../classes/explain/usage.ts';
import { InputError } from '../core/errors.ts';
import { commandName } from '../core/options.ts';
import { check } from '../core/schema/check.ts';
import type { Given, GivenTo } from '../core/schema/schema.ts';
import { tidyVerb } from '../io/tables/verbs.ts';
import { verbTables } from '../papers/schulte-im-walde/tables.ts';
import type { Example } from '../profile/profile.ts';
import { openSource } from '../profile/source.ts';
import { compareCorpora, openOther } from '../study/compare.ts';
import { openLexicon } from '../study/lexicon.ts';
import { loadNounClasses } from '../study/resources.ts';
import { showSchema } from './schemas/verbs.ts';
import { inFrame, topOf, type VerbPage } from './show-page.ts';

export type { VerbPage };
export type ShowOptions = Given<typeof showSchema.options>;

export interface ShowResult {
  readonly language: string;
  readonly verbs: readonly VerbPage[];
  /** For two verbs: how they differ. */
  readonly comparison?: Comparison;
  readonly corpora?: CorpusComparison;
}

const onePerFrame = (examples: readonly Example[]): Example[] => [
  ...new Map(examples.toReversed().map((example) => [example.frame, example])).values(),
];

/** Describes a verb, or two side by side, or how some verbs differ between two corpora. */
export async function show(listed: GivenTo<typeof showSchema.argument>, given?: ShowOptions): Promise<ShowResult> {
  const [asked, options] = check(showSchema, listed, given);
  if (asked.length > 2 && options.compare === undefined)
    throw new InputError(
      'Only one or two verbs can be shown at once.',
      `For what several share, use ${commandName('similar')}. Quote a verb of two words: "give up".`,
    );
  const reader = await openSource(options.source, options);
  const { language } = reader.info;
  const verbs = requireVerbs(reader.lexicon, asked.map(tidyVerb), reader.lemmas);
  if (verbs.length === 2 && reader.lexicon.some(({ verb }) => verb === verbs.join(' ')))
    options.warn?.(`These are taken as two verbs. For the one verb, quote it: "${verbs.join(' ')}".`);
  const [{ lexicon, profile }, nounClasses, examples] = await Promise.all([
    openLexicon(reader, verbs),
    loadNounClasses(language),
    reader.examples(verbs),
  ]);
  const traits = new TraitTable(profile);
  const whole = verbs.map((name, row) => ({
    ...sketchVerb(traits, row, lexicon.background),
    tables: verbTables(profile, row, nounClasses),
    examples: onePerFrame(examples.filter(({ verb }) => verb === name)),
  }));
  const { frame, top } = options;
  const narrowed = frame === undefined ? whole : whole.map((page) => inFrame(page, frame, language));
  const pages = top === undefined ? narrowed : topOf(narrowed, top);

  if (options.compare !== undefined) {
    const other = await openOther(reader, options.compare, options);
    requireVerbs(other.lexicon, verbs, other.lemmas);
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
