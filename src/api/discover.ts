import type { Discovery } from '../classes/discovery.ts';
import type { CorpusComparison } from '../classes/explain/findings.ts';
import { checkClusterCount } from '../cluster/labels.ts';
import { InputError } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { optionName } from '../core/options.ts';
import { type Classification, goldVerbs, verbsOf } from '../core/shapes.ts';
import { type Evaluation, evaluate } from '../evaluate/evaluate.ts';
import { checkOutputFolder, writeOutputs } from '../io/output.ts';
import { readClassification, readVerbList } from '../io/tables/read.ts';
import { tidyVerb } from '../io/tables/verbs.ts';
import type { Description } from '../papers/schulte-im-walde/descriptions.ts';
import type { SetUp } from '../papers/set-up.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { openSource, type SourceOptions } from '../profile/source.ts';
import { EXPORTS, reportFiles } from '../report/files.ts';
import { compareCorpora, openOther } from '../study/compare.ts';
import { methods } from '../study/methods.ts';
import { openStudy } from '../study/open.ts';
import { type RunRecord, recordRun } from '../study/run-record.ts';
import { refuseIdleOptions, spaces } from '../study/spaces.ts';

/** A file or VerbNet folder, or each class's verbs by its name. */
type Classes = string | Readonly<Record<string, readonly string[]>>;

type PaperChanges = Pick<
  SetUp,
  'values' | 'variant' | 'measure' | 'linkage' | 'withoutFrames' | 'pad' | 'select' | 'algorithm' | 'refine'
>;

export interface DiscoverOptions extends SourceOptions, PaperChanges, Omit<Description, 'withoutFrames'> {
  /** A file, or the verbs themselves. By default those of `gold`, or else every verb with enough uses. */
  readonly verbs?: string | readonly string[];
  readonly seeds?: Classes;
  readonly assignAll?: boolean;
  /** Only scores the result, and supplies the verbs where `verbs` does not. */
  readonly gold?: Classes;
  /** For the papers' set-ups that learn from the answers. */
  readonly oracle?: Classes;
  /** The number of classes. Without it the method chooses. */
  readonly k?: number;
  readonly method?: string;
  readonly space?: string;
  /** Another corpus or profile, or `built-in`, to say how each class differs there. */
  readonly compare?: string;
  readonly randomSeed?: number;
  /** The folder for `classes.csv`, `result.json` and `report.html`. Without it nothing is written. */
  readonly out?: string;
  readonly export?: readonly string[];
  /** Whether the report may quote the corpus (default: yes). */
  readonly sentences?: boolean;
}

/** What `result.json` holds. */
export interface DiscoverResult extends Discovery {
  readonly formatVersion: 1;
  readonly run: RunRecord;
  readonly evaluation?: Evaluation;
  /** With `compare`: how each class, by its name, differs in the other corpus. */
  readonly corpora?: Readonly<Record<string, CorpusComparison>>;
}

const OUTPUTS = ['classes.csv', 'result.json', 'report.html'];
const pathOf = (given: unknown): string | undefined => (typeof given === 'string' ? given : undefined);

async function readClasses(given: Classes | undefined, options: DiscoverOptions): Promise<Classification | undefined> {
  if (typeof given === 'string') return readClassification(given, options);
  return given && new Map(Object.entries(given).map(([name, verbs]) => [name, verbs.map(tidyVerb)]));
}

function paperChanges(options: DiscoverOptions): PaperChanges {
  const { values, variant, measure, linkage, withoutFrames, pad, select, algorithm, refine, oracle } = options;
  const given = Object.entries({ values, variant, measure, linkage, withoutFrames, pad, select, algorithm, refine });
  const changes = given.filter(([, value]) => value !== undefined);
  if ((options.method ?? 'auto') === 'auto' && (changes.length > 0 || oracle))
    throw new InputError(
      `The option "${changes[0]?.[0] ?? 'oracle'}" belongs to the papers' methods.`,
      `Choose one with ${optionName('method')}.`,
    );
  return Object.fromEntries(changes);
}

async function compareClasses(
  reader: ProfileReader,
  classes: Classification,
  other: string,
  options: SourceOptions,
): Promise<DiscoverResult['corpora']> {
  const compared = await compareCorpora([reader, await openOther(reader, other, options)], [...classes.values()]);
  return Object.fromEntries([...classes.keys()].map((name, i) => [name, compared[i]]));
}

/** Finds the verb classes of a corpus or profile; with no source, of the built-in profile. */
export async function discover(
  sources: readonly string[] = [],
  options: DiscoverOptions = {},
): Promise<DiscoverResult> {
  const {
    method = 'auto',
    space,
    k,
    assignAll,
    randomSeed,
    out,
    sentences = true,
    export: exports = [],
    warn,
  } = options;

  // Counting may take minutes, so whatever can be refused without it is refused first.
  named(methods, method, 'method');
  named({ auto: undefined, ...spaces }, space ?? 'auto', 'feature space');
  for (const name of exports) named<unknown>(EXPORTS, name, 'export');
  const changes = paperChanges(options);
  const { pps, ppMode, preferenceMode, slots, combinations, nounClasses } = options;
  const description = { pps, ppMode, preferenceMode, slots, combinations, nounClasses };
  refuseIdleOptions(space ?? methods[method].space, description);
  const files = {
    verbs: pathOf(options.verbs),
    seeds: pathOf(options.seeds),
    gold: pathOf(options.gold),
    oracle: pathOf(options.oracle),
  };
  if (out !== undefined) await checkOutputFolder(out, OUTPUTS, { inputs: [...sources, ...Object.values(files)] });
  const [seeds, gold, oracle] = await Promise.all(
    [options.seeds, options.gold, options.oracle].map((given) => readClasses(given, options)),
  );
  const listed =
    typeof options.verbs === 'string' ? await readVerbList(options.verbs, options) : options.verbs?.map(tidyVerb);
  const verbs = listed ?? (gold && goldVerbs(gold));
  const seedVerbs = seeds ? verbsOf(seeds) : [];
  if (verbs) checkClusterCount(k ?? 1, new Set([...verbs, ...seedVerbs]).size);

  const reader = await openSource(sources, options);
  const study = await openStudy(reader, {
    method,
    space,
    verbs,
    seeds: seedVerbs,
    description,
    setUp: { ...changes, oracle },
    randomSeed,
    warn,
  });
  const discovery = study.classify({ k, seeds, assignAll });

  const found = new Map(discovery.classes.map(({ name, verbs }) => [name, verbs]));
  const evaluation =
    gold && evaluate(found, gold, { unclassed: discovery.missing.map(({ verb }) => verb), seeds: seedVerbs });
  const corpora =
    options.compare === undefined ? undefined : await compareClasses(reader, found, options.compare, options);
  const flags = {
    compare: options.compare,
    lang: options.language,
    model: options.model,
    ...files,
    ...description,
    ...changes,
    noSentences: !sentences,
    export: exports,
    out,
  };
  const settings = { method, space, k, assignAll, randomSeed, verbs, seeds, oracle: oracle !== undefined };
  const run = recordRun(reader, sources, settings, flags);
  const result: DiscoverResult = { formatVersion: 1, run, evaluation, ...discovery, corpora };

  if (out !== undefined) {
    const report = await reportFiles({ discovery, study, reader, run, evaluation, corpora, sentences, exports });
    const contents = Object.fromEntries(report.map(({ name, content }) => [name, content]));
    await writeOutputs(out, { ...contents, 'result.json': `${JSON.stringify(result)}\n` });
  }
  return result;
}
