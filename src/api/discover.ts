import type { Discovery } from '../classes/discovery.ts';
import type { CorpusComparison } from '../classes/explain/findings.ts';
import { checkClusterCount } from '../cluster/labels.ts';
import { InputError } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { optionName } from '../core/options.ts';
import { check } from '../core/schema/check.ts';
import type { Checked, Given } from '../core/schema/schema.ts';
import { type Classification, goldVerbs, verbsOf } from '../core/shapes.ts';
import { type Evaluation, evaluate } from '../evaluate/evaluate.ts';
import { checkOutputFolder, writeOutputs } from '../io/output.ts';
import { checkNames, refuseIdleSteps, type SetUp } from '../papers/set-up.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { type OpeningOptions, openSource } from '../profile/source.ts';
import { EXPORTS, reportFiles } from '../report/files.ts';
import { compareCorpora, openOther } from '../study/compare.ts';
import { classesFrom, pathOf, verbsFrom } from '../study/lists.ts';
import { methods } from '../study/methods.ts';
import { openStudy } from '../study/open.ts';
import { descriptionOptions, preparationOptions, stepOptions } from '../study/options.ts';
import { type RunRecord, recordRun } from '../study/run-record.ts';
import { refuseIdleOptions, spaces } from '../study/spaces.ts';
import { discoverSchema } from './schemas/classes.ts';

export type DiscoverOptions = Given<typeof discoverSchema.options>;
type CheckedDiscoverOptions = Checked<typeof discoverSchema.options>;

/** What `result.json` holds. */
export interface DiscoverResult extends Discovery {
  readonly formatVersion: 1;
  readonly run: RunRecord;
  readonly evaluation?: Evaluation;
  /** With `compare`: how each class, by its name, differs in the other corpus. */
  readonly corpora?: Readonly<Record<string, CorpusComparison>>;
}

const OUTPUTS = ['classes.csv', 'result.json', 'report.html'];

/** Those of the options that are among `names`. */
const pick = <Names extends object>(
  options: CheckedDiscoverOptions,
  names: Names,
): Pick<CheckedDiscoverOptions, keyof Names & keyof CheckedDiscoverOptions> =>
  Object.fromEntries(Object.entries(options).filter(([name]) => name in names)) as Required<CheckedDiscoverOptions>;

function paperChanges(options: CheckedDiscoverOptions): SetUp {
  const changes = pick(options, { ...preparationOptions, ...stepOptions });
  const [first = options.oracle && 'oracle'] = Object.keys(changes);
  if ((options.method ?? 'auto') === 'auto' && first)
    throw new InputError(
      `${optionName(first)} belongs to the papers' methods.`,
      `Choose one with ${optionName('method')}.`,
    );
  checkNames(changes);
  return changes;
}

async function compareClasses(
  reader: ProfileReader,
  classes: Classification,
  other: string,
  options: OpeningOptions,
): Promise<DiscoverResult['corpora']> {
  const compared = await compareCorpora([reader, await openOther(reader, other, options)], [...classes.values()]);
  return Object.fromEntries([...classes.keys()].map((name, i) => [name, compared[i]]));
}

/** Finds the verb classes of a corpus or profile; with no source, of the built-in profile. */
export async function discover(paths?: readonly string[], given?: DiscoverOptions): Promise<DiscoverResult> {
  const [sources, options] = check(discoverSchema, paths, given);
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
  named(spaces, space ?? 'auto', 'feature space');
  for (const name of exports) named<unknown>(EXPORTS, name, 'export');
  if (exports.length > 0 && out === undefined)
    warn?.(`Nothing is exported without a folder for it. Name one with ${optionName('out')}.`);
  const changes = paperChanges(options);
  const description = pick(options, descriptionOptions);
  refuseIdleOptions(space ?? methods[method].space, description);
  const files = {
    verbs: pathOf(options.verbs),
    seeds: pathOf(options.seeds),
    gold: pathOf(options.gold),
    oracle: pathOf(options.oracle),
  };
  if (out !== undefined)
    await checkOutputFolder(out, OUTPUTS, { inputs: [...sources, ...Object.values(files), options.lemmas] });
  const [seeds, gold, oracle] = await Promise.all(
    [options.seeds, options.gold, options.oracle].map((classes) => classesFrom(classes, options)),
  );
  // Both papers' set-ups have a linkage, so an oracle is never what k-means refines.
  refuseIdleSteps({ ...changes, refine: undefined, oracle });
  const verbs = (await verbsFrom(options.verbs, options)) ?? (gold && goldVerbs(gold));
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
    textColumn: options.textColumn,
    lemmas: options.lemmas,
    metadata: options.metadata,
    where: options.where,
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
