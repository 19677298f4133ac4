import { indexSchema } from '../../api/schemas/corpus.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const indexCommand = command(indexSchema, {
  summary: 'keep every use of a corpus, to search and to narrow',
  description:
    'Reads a corpus and saves every use of every verb, with its sentence and document, as an index: a folder of ' +
    'Parquet tables that serves as the source of any other command. If it is stopped, the same command goes on from ' +
    'where it had come to.',
  examples: ['index my-corpus --out my-index', 'index novels --metadata novels.xlsx --lang de --out novels-index'],
  async run(sources, options) {
    const [{ index }, { profileText }] = await Promise.all([
      import('../../api/index-corpus.ts'),
      import('../text/profile.ts'),
    ]);
    const summary = await whileCounting((hooks) => index(sources, { ...hooks, ...options }), {
      label: 'Indexing',
      isResumable: !sources.includes('-'),
    });
    printResult({ out: options.out, ...summary }, options, profileText);
  },
});
