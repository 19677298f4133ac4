import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { examples, option } from '../options.ts';
import { printResult } from '../print.ts';

export function defineExperiment(program: Command): void {
  program
    .command('experiment')
    .summary('rerun one of the two papers, or a study of your own')
    .description(
      'Runs a grid of clusterings and writes one page with its claims, tables and figures; each table as CSV and ' +
        'LaTeX; each figure as SVG; and every number in results.csv. If it is stopped, the same command goes on ' +
        "from where it had come to. The source may also be a folder with the thesis's frequency tables.",
    )
    .argument('<name|spec>', 'stevenson-joanis, schulte-im-walde, or a spec in a .yaml or .json file')
    .option('--out <folder>', 'where to write')
    .option('--print', 'print the spec, to copy and edit, and run nothing')
    .option('--only <id...>', 'do only these sections, or the claims')
    .addOption(option.source())
    .addOption(option.lang())
    .addOption(option.model())
    .addOption(option.workers())
    .addOption(option.randomSeed())
    .addOption(option.json())
    .addHelpText(
      'after',
      examples(
        'experiment stevenson-joanis --out sj',
        'experiment schulte-im-walde --source my-corpus.parquet --only claims table-5.30 --out siw',
        'experiment stevenson-joanis --print > my-study.yaml',
        'experiment my-study.yaml --out my-study',
      ),
    )
    .action(async (name: string, flags) => {
      const { out, only, source, randomSeed } = flags;
      if (flags.print) {
        const { content, text } = await (await import('../../experiment/spec/read.ts')).readSpec(name);
        return printResult(content, flags, () => text.trimEnd());
      }
      if (out === undefined) throw new InputError('The folder for the results is missing.', 'Name it with --out.');
      const [{ experiment }, { whileCounting }, { progressBar }, { experimentText }] = await Promise.all([
        import('../../experiment/experiment.ts'),
        import('../counting.ts'),
        import('../progress.ts'),
        import('../text/experiment.ts'),
      ]);
      const bar = progressBar('Running', 'runs');
      const onRuns: typeof bar.update = (progress) => (progress.share === 1 ? bar.clear() : bar.update(progress));
      const study = await whileCounting(flags, (options) =>
        experiment(name, { ...options, out, only, source, randomSeed, onRuns }).finally(bar.clear),
      );
      printResult(study, flags, experimentText);
    });
}
