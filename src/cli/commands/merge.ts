import { mergeSchema } from '../../api/schemas/corpus.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const mergeCommand = command(mergeSchema, {
  summary: 'add profiles or indexes up, or make a profile smaller',
  description:
    'Adds profiles or indexes of one language up, as if their corpora had been counted together. Indexes make an ' +
    'index, unless the name of the output ends in .parquet. A profile can leave out rare heads and context words; ' +
    'frames and all totals stay. Prune only in the last merge.',
  examples: [
    'merge novels.parquet news.parquet --out both.parquet',
    'merge novels-index news-index --out both-index',
    'merge both.parquet --min-count 2 --no-sentences --out small.parquet',
  ],
  async run(profiles, options) {
    const [{ merge }, { profileText }] = await Promise.all([
      import('../../api/merge.ts'),
      import('../text/profile.ts'),
    ]);
    const summary = await whileCounting((hooks) => merge(profiles, { ...hooks, ...options }), { label: 'Merging' });
    printResult({ out: options.out, ...summary }, options, profileText);
  },
});
