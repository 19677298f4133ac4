import { similarSchema } from '../../api/schemas/verbs.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const similarCommand = command(similarSchema, {
  summary: 'list the verbs that are like one verb, or like several',
  description:
    'Ranks the lexicon by its similarity to a verb. Given several, it learns what they share and marks where their class ends.',
  examples: ['similar stroll', 'similar spray smear splash --top 30', 'similar freuen --lang de'],
  async run(verbs, options) {
    const [{ similar }, { similarText }] = await Promise.all([
      import('../../api/similar.ts'),
      import('../text/similar.ts'),
    ]);
    printResult(await whileCounting((hooks) => similar(verbs, { ...hooks, ...options })), options, similarText);
  },
});
