import { optionName } from '../core/options.ts';
import { check, checkValue } from '../core/schema/check.ts';
import { path } from '../core/schema/kinds.ts';
import type { Given } from '../core/schema/schema.ts';
import { type Explorer, explore as serveExplorer } from '../server/explore.ts';
import { pathOf } from '../study/lists.ts';
import { exploreSchema } from './schemas/classes.ts';

export type ExploreOptions = Given<typeof exploreSchema.options>;

const DEFAULT_WORK = 'verbarium-work';

/** Serves the explorer on loopback, with the work that its folder holds or with new work on these sources. */
export async function explore(
  sources?: readonly string[],
  given?: ExploreOptions,
): Promise<Explorer & { readonly work: string }> {
  const [paths, { work = DEFAULT_WORK, signal, ...options }] = check(exploreSchema, sources, given);
  signal?.throwIfAborted();
  for (const name of ['verbs', 'seeds', 'gold'] as const)
    if (options[name] !== undefined) checkValue(path, options[name], optionName(name));
  const [verbs, seeds, gold] = [options.verbs, options.seeds, options.gold].map(pathOf);
  const explorer = await serveExplorer(paths, { ...options, work, verbs, seeds, gold });
  if (signal?.aborted) await explorer.close();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', explorer.close, { once: true });
  return { ...explorer, work };
}
