import { join } from 'node:path';
import { named } from '../core/named.ts';
import type { Checked } from '../core/schema/schema.ts';
import { goldVerbs } from '../core/shapes.ts';
import { checksum } from '../io/checksum.ts';
import { checkOutput } from '../io/output.ts';
import { classesFrom, verbsFrom } from '../study/lists.ts';
import { methods } from '../study/methods.ts';
import type { exploreOptions } from '../study/options.ts';
import { spaces } from '../study/spaces.ts';
import { type RunRequest, running } from './changes.ts';
import { identityOf, planIntake, readingOf } from './corpora.ts';
import { serve } from './http.ts';
import { routesOf } from './routes.ts';
import { seedTableFrom } from './seed-table.ts';
import type { Step } from './work.ts';
import { CANCELLED, Workbench } from './workbench.ts';

/** Nothing is written outside the folder `work`. If `port` is busy, a free one is taken. */
export type ServerOptions = Checked<typeof exploreOptions> & { readonly work: string };

export interface Explorer {
  readonly address: string;
  /** Whether the folder held work already. */
  readonly resumed: boolean;
  /** Settles when the sources are counted and classed. The page can be opened before, and shows the progress. */
  readonly ready: Promise<void>;
  close(): Promise<void>;
}

const DEFAULT_PORT = 7420;

/** The run that the options ask for: none if they ask for nothing, or for just what the work began with. */
async function firstRun(
  sources: readonly string[],
  options: ServerOptions,
  step?: Step,
): Promise<RunRequest | undefined> {
  const { work: folder, language, method, space, k, assignAll, randomSeed } = options;
  // Counting may take minutes, so a mistyped name is refused first.
  named(methods, method ?? 'auto', 'method');
  named(spaces, space ?? 'auto', 'feature space');
  const seeds = options.seeds === undefined ? undefined : await seedTableFrom(options.seeds, options);
  const gold = await classesFrom(options.gold, options);
  const listed = await verbsFrom(options.verbs, options);
  const intake = sources.length > 0 || language || !step ? await planIntake(folder, sources, options) : undefined;
  if (sources.length === 0 && readingOf(options))
    options.warn?.('No corpus is named, so the options for reading one hold only for files that you drop on the page.');
  const newCorpus = intake && !(step && identityOf(step.corpus) === identityOf(intake.corpus));

  const given = [method, space, k, assignAll, randomSeed, listed, seeds && [...seeds.classes], gold && [...gold]];
  const plain = given.some((value) => value !== undefined) ? checksum(JSON.stringify(given)) : undefined;
  // A table's notes and second classes may change alone. Work of format 1 holds only the plain checksum.
  const asked = seeds ? `${plain} ${checksum(JSON.stringify(seeds.rows))}` : plain;
  if (!step && !asked && sources.length === 0 && !language) return undefined;
  // Starting again with the same command must not run over the corrections made since.
  const renewed = asked !== undefined && asked !== step?.asked && plain !== step?.asked;
  if (step && !renewed) return newCorpus ? { intake, settings: step.settings } : undefined;

  const before = method === undefined || method === step?.settings.method ? step?.settings : undefined;
  const settings = {
    method: method ?? before?.method ?? 'auto',
    space: space ?? before?.space,
    k: k ?? step?.settings.k,
    assignAll,
  };
  const verbs = listed ?? (gold && !step ? goldVerbs(gold) : undefined);
  return { intake, settings, randomSeed, verbs, seeds, gold, asked };
}

/** Serves the explorer on loopback, with the work that the folder holds or with new work on these sources. */
export async function explore(sources: readonly string[], options: ServerOptions): Promise<Explorer> {
  const bench = new Workbench(options.work);
  await checkOutput(join(options.work, 'work.json'), { isOurs: () => true });
  await bench.resume();
  const resumed = bench.revision > 0;
  const request = await firstRun(sources, options, resumed ? bench.state.outcome.step : undefined);

  const { server, address } = await serve(routesOf(bench, options), options.port ?? DEFAULT_PORT);
  const first =
    request &&
    bench.change(bench.revision, running({ ...request, warn: options.warn, onProgress: options.onProgress }));
  return {
    address,
    resumed,
    ready: Promise.resolve(first).then(
      () => {},
      (error) => (error === CANCELLED ? undefined : Promise.reject(error)),
    ),
    async close() {
      bench.cancel();
      server.close().closeAllConnections();
      await bench.idle();
    },
  };
}
