import type { Command } from 'commander';
import { examples, option, wholeNumber } from '../options.ts';
import { printResult, warn } from '../print.ts';
import type { ProgressBar } from '../progress.ts';

export function defineTrain(program: Command): void {
  program
    .command('train')
    .summary('make a parser for a new language from a treebank')
    .description(
      'Learns to split, tag, lemmatise and parse a language from a Universal Dependencies treebank, and saves a ' +
        'model that "parse", "count" and "discover" take as --model.',
    )
    .argument('<treebank...>', 'CoNLL-U files, or folders of them')
    .requiredOption('--out <model>', 'the file to write')
    .option('--dev <file>', 'another part of the treebank, to score the parser on')
    .option('--raw <path...>', 'plain text in the language: a better parser, in about ten times as long')
    .option('--irregular <file>', 'irregular verbs that the treebank may lack, one a line: sing sang sung')
    .option('--lang <code>', "the treebank's language (default: from a name such as fr_sequoia-ud-train)")
    .option('--epochs <number>', 'passes over the treebank (default: to suit its size)', wholeNumber(1))
    .addOption(option.randomSeed())
    .addOption(option.json())
    .addHelpText('after', examples('train fr_sequoia-ud-train.conllu --dev fr_sequoia-ud-dev.conllu --out fr.model'))
    .action(async (treebanks: string[], flags) => {
      const [{ train }, { progressBar }, { trainingText }] = await Promise.all([
        import('../../api/train.ts'),
        import('../progress.ts'),
        import('../text/train.ts'),
      ]);
      let shown: { stage: string; bar: ProgressBar } | undefined;
      const summary = await train(treebanks, {
        ...flags,
        language: flags.lang,
        warn(message) {
          shown?.bar.clear();
          warn(message);
        },
        onProgress({ stage, ...progress }) {
          if (shown?.stage !== stage) {
            shown?.bar.clear();
            shown = { stage, bar: progressBar(stage, 'words') };
          }
          shown.bar.update(progress);
        },
      }).finally(() => shown?.bar.clear());
      printResult(summary, flags, trainingText);
    });
}
