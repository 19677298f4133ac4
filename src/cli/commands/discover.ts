import { discoverSchema } from '../../api/schemas/classes.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const discoverCommand = command(discoverSchema, {
  summary: 'find verb classes, and write a report on them',
  description: 'Finds the verb classes of a corpus, and writes classes.csv, result.json and report.html.',
  examples: [
    'discover my-corpus --out classes',
    'discover --verbs verbs.txt -k 8 --out classes',
    'discover --lang de --seeds seeds.xlsx --verbs verbs.txt --assign-all --out classes',
  ],
  requires: ['out'],
  entries: async () => ({ Methods: (await import('../../study/methods.ts')).methods }),
  async run(sources, options) {
    const [{ discover }, { discoverText }] = await Promise.all([
      import('../../api/discover.ts'),
      import('../text/discover.ts'),
    ]);
    const result = await whileCounting((hooks) => discover(sources, { ...hooks, ...options }));
    printResult(result, options, () => discoverText(result, options.out));
  },
});
