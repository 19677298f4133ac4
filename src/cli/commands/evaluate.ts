import type { Command } from 'commander';
import type { EvaluateFileOptions } from '../../api/evaluate.ts';
import { listInHelp } from '../entries.ts';
import { examples, option } from '../options.ts';
import { preparationEntries, withPreparation } from '../preparation.ts';
import { printResult, sections, warn } from '../print.ts';

export function defineEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .summary('score classes against a gold standard')
    .description('Gives every score beside its chance baseline and its upper bound, and lists the misplaced verbs.')
    .argument('<classes>', 'a verb,class table; a verb with an empty class is scored as a class of its own')
    .addOption(option.gold().makeOptionMandatory())
    .option('--seeds <file>', 'the seeds that the classes were made from, which are then not scored')
    .addOption(option.randomSeed())
    .addOption(option.json())
    .optionsGroup('For the sum of squared errors and the silhouette:')
    .option('--matrix <file>', 'the table that was clustered')
    .option('--silhouette <name>', 'whose silhouette (default: usual)');
  listInHelp(withPreparation(command), async () => ({
    Scores: (await import('../../evaluate/scores.ts')).scores,
    ...(await preparationEntries()),
  }))
    .addHelpText(
      'after',
      examples('evaluate classes.csv --gold gold.csv', 'evaluate classes.csv --gold gold.csv --matrix table.csv'),
    )
    .action(async (classes: string, flags: EvaluateFileOptions & { json?: boolean }) => {
      const [{ evaluateFile }, { cohesionText, evaluationText, mistakesText }] = await Promise.all([
        import('../../api/evaluate.ts'),
        import('../text/evaluate.ts'),
      ]);
      printResult(await evaluateFile(classes, { ...flags, warn }), flags, (result) =>
        sections(evaluationText(result), cohesionText(result), mistakesText(result)),
      );
    });
}
