import { foldWord } from '../core/spelling.ts';
import type { ProfileFile } from './file/open.ts';
import { isPruned } from './info.ts';
import type { Range } from './merge-range.ts';
import type { ProfileInfo, Reduction } from './profile.ts';
import { inBatches } from './rows.ts';

const ROWS_PER_GROUP = 2 ** 17;
/** Ranges are small enough to share out evenly and to fit in memory, and large enough to fill their row groups. */
const RANGES = 48;
const LARGEST_RANGE = 2 ** 20;

/** Fitted on real text: a verb's rows grow a little more slowly than its uses. */
const expectedRows = (uses: number): number => Math.round(16 * (uses + 1) ** 0.8);

function usesByVerb(files: readonly ProfileFile[]): Map<string, number> {
  const total = new Map<string, number>();
  for (const { verbs, uses } of files.flatMap(({ groups }) => groups)) {
    for (const [i, verb] of verbs.entries()) total.set(verb, (total.get(verb) ?? 0) + uses[i]);
  }
  return total;
}

/**
 * Cuts a merge into ranges of verbs. The cuts depend on the verbs' total uses alone, and not on how the corpus was
 * split, so that the same counts always give the same bytes.
 */
export function* planMerge(files: readonly ProfileFile[], info: ProfileInfo, reduction: Reduction): Iterable<Range> {
  const { minUses = 0, keep = [], minCount, maxWords, sentences } = reduction;
  const kept = new Set(keep.map(foldWord));
  const uses = [...usesByVerb(files)].filter(([verb, total]) => total >= minUses || kept.has(verb));
  uses.sort(([a], [b]) => (a < b ? -1 : 1));

  const weigh = ([, total]: [string, number]): number => Math.min(expectedRows(total), 2 * (maxWords ?? Infinity));
  const weight = uses.reduce((sum, entry) => sum + weigh(entry), 0);
  const limit = Math.min(Math.max(weight / RANGES, ROWS_PER_GROUP), LARGEST_RANGE);
  // A pruned profile is made to be passed on, so its size matters more than the time to write it.
  const packing = { rowsPerGroup: ROWS_PER_GROUP, level: isPruned(info) ? 9 : 1 };

  for (const batch of inBatches(uses, weigh, limit)) {
    const verbs = batch.map(([verb]) => verb);
    const groups = files.flatMap(({ path, groups }) =>
      groups
        .filter((group) => group.verbs[0] <= verbs[verbs.length - 1] && group.verbs[group.verbs.length - 1] >= verbs[0])
        .map((group) => ({ path, group })),
    );
    const rows = batch.reduce((sum, [, total]) => sum + expectedRows(total), 0);
    yield {
      verbs,
      groups,
      expectedRows: Math.min(rows, LARGEST_RANGE),
      hasExamples: info.hasExamples,
      pruning: { minCount, maxWords, sentences },
      packing,
    };
  }
}
