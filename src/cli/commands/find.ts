import { findSchema } from '../../api/schemas/uses.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const findCommand = command(findSchema, {
  summary: 'list, count or export the uses that have certain frames and words',
  description:
    'Prints a concordance of the matching uses, with the verb and its slots marked; or counts them by some columns, ' +
    'with rates, dispersion and association; or writes either as a table.',
  examples: [
    'find fire --object gun,rifle --source my-index',
    'find give --frame nad nap:to --source my-index --out give.csv',
    'find --object way --pp "*" --by verb --source my-index',
    'find --voice passive --by genre --source my-index',
  ],
  async run(verbs, options) {
    const [{ find }, { findText }] = await Promise.all([import('../../api/find.ts'), import('../text/find.ts')]);
    const result = await whileCounting((hooks) => find(verbs, { ...hooks, ...options }), { label: 'Indexing' });
    printResult(result, options, () => findText(result, options));
  },
});
