import type { Command } from 'commander';
import type { SimilarOptions } from '../../api/similar.ts';
import { type SourceFlags, whileCounting } from '../counting.ts';
import { examples, option } from '../options.ts';
import { printResult } from '../print.ts';

export function defineSimilar(program: Command): void {
  program
    .command('similar')
    .summary('list the verbs that are like one verb, or like several')
    .description(
      'Ranks the lexicon by its similarity to a verb. Given several, it learns what they share and marks where their class ends.',
    )
    .argument('<verb...>', 'verbs in their dictionary form; quote one of two words')
    .option('--unlike <verb...>', 'verbs that do not belong')
    .addOption(option.top())
    .addOption(option.source())
    .addOption(option.lang())
    .addOption(option.model())
    .addOption(option.json())
    .addHelpText('after', examples('similar stroll', 'similar spray smear splash --top 30', 'similar freuen --lang de'))
    .action(async (verbs: string[], flags: SimilarOptions & SourceFlags & { json?: boolean }) => {
      const [{ similar }, { similarText }] = await Promise.all([
        import('../../api/similar.ts'),
        import('../text/similar.ts'),
      ]);
      printResult(
        await whileCounting(flags, (counting) => similar(verbs, { ...flags, ...counting })),
        flags,
        similarText,
      );
    });
}
