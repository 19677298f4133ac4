import { countSchema } from '../../api/schemas/corpus.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const countCommand = command(countSchema, {
  summary: 'count a corpus into a profile, which other commands read at once',
  description:
    'Reads a corpus and saves how each verb is used in it, as a profile: one Parquet file that serves as the ' +
    'source of any other command. If a count is stopped, the same command goes on from where it had come to.',
  examples: ['count my-corpus --out my-corpus.parquet', 'count romane.zip --lang de --out romane.parquet'],
  async run(sources, options) {
    const [{ count }, { profileText }] = await Promise.all([
      import('../../api/count.ts'),
      import('../text/profile.ts'),
    ]);
    const summary = await whileCounting((hooks) => count(sources, { ...hooks, ...options }), {
      isResumable: !sources.includes('-'),
    });
    printResult({ out: options.out, ...summary }, options, profileText);
  },
});
