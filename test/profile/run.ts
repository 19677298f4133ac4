import { join } from 'node:path';
import { merge } from '../../src/api/merge.ts';
import { count } from '../../src/profile/count.ts';
import { scratchFolder } from '../helpers.ts';

export const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);

const withWarnings =
  (command) =>
  async (sources: string[], options = {}) => {
    const warnings: string[] = [];
    const settings = { out: join(scratchFolder(), 'p.parquet'), workers: 1, ...options };
    const summary = await command(sources, { ...settings, warn: (message) => warnings.push(message) });
    return { ...summary, out: settings.out, warnings };
  };

/** Each gives the summary, with the profile's path and the warnings. */
export const counting = withWarnings(count);
export const merging = withWarnings(merge);
