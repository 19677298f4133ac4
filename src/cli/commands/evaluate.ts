import { evaluateSchema } from '../../api/schemas/tables.ts';
import { command } from '../command.ts';
import { preparationEntries } from '../entries.ts';
import { printResult, sections, warn } from '../print.ts';

export const evaluateCommand = command(evaluateSchema, {
  summary: 'score classes against a gold standard',
  description: 'Gives every score beside its chance baseline and its upper bound, and lists the misplaced verbs.',
  examples: ['evaluate classes.csv --gold gold.csv', 'evaluate classes.csv --gold gold.csv --matrix table.csv'],
  entries: async () => ({ Scores: (await import('../../evaluate/scores.ts')).scores, ...(await preparationEntries()) }),
  async run(classes, options) {
    const [{ evaluateFile }, { cohesionText, evaluationText, mistakesText }] = await Promise.all([
      import('../../api/evaluate.ts'),
      import('../text/evaluate.ts'),
    ]);
    printResult(await evaluateFile(classes, { ...options, warn }), options, (result) =>
      sections(evaluationText(result), cohesionText(result), mistakesText(result)),
    );
  },
});
