import type { Command } from 'commander';
import type { ShowOptions } from '../../api/show.ts';
import { type SourceFlags, whileCounting } from '../counting.ts';
import { examples, option } from '../options.ts';
import { printResult } from '../print.ts';
import type { ShowFlags } from '../text/show.ts';

export function defineShow(program: Command): void {
  program
    .command('show')
    .summary("show a verb's frames, heads and alternations, or how two verbs differ")
    .description("Shows a verb's frames, prepositions, heads and alternations; or two verbs side by side.")
    .argument('<verb...>', 'one or two verbs in their dictionary form; with --compare, a whole class')
    .option('--frame <name>', 'one frame in full, such as na: its PPs, and the heads and noun classes of each slot')
    .addOption(option.compare())
    .addOption(option.top())
    .addOption(option.source())
    .addOption(option.lang())
    .addOption(option.model())
    .addOption(option.json())
    .addHelpText(
      'after',
      examples(
        'show load',
        'show admire amuse',
        'show reden --lang de --frame np',
        'show express --source biology.parquet --compare built-in',
      ),
    )
    .action(async (verbs: string[], flags: ShowOptions & ShowFlags & SourceFlags & { json?: boolean }) => {
      const [{ show }, { showText }] = await Promise.all([import('../../api/show.ts'), import('../text/show.ts')]);
      const result = await whileCounting(flags, (counting) => show(verbs, { ...flags, ...counting }));
      printResult(result, flags, () => showText(result, flags));
    });
}
