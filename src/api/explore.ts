import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import { type Explorer, explore as serveExplorer } from '../server/explore.ts';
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
  const explorer = await serveExplorer(paths, { ...options, work });
  if (signal?.aborted) await explorer.close();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', explorer.close, { once: true });
  return { ...explorer, work };
}
