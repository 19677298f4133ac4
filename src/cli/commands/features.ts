import type { Command } from 'commander';
import type { FeaturesOptions } from '../../api/features.ts';
import { counted } from '../../core/wording.ts';
import { type SourceFlags, whileCounting } from '../counting.ts';
import { withDescription } from '../description.ts';
import { type Entries, listInHelp } from '../entries.ts';
import { examples, option } from '../options.ts';
import { printResult } from '../print.ts';

async function entries(): Promise<Entries> {
  const [{ spaces }, { valueKinds, variants }] = await Promise.all([
    import('../../study/spaces.ts'),
    import('../../features/values.ts'),
  ]);
  const auto = { description: "the default method's dimensions, which have numbers for names" };
  return { Spaces: { auto, ...spaces }, Values: valueKinds, Variants: variants };
}

export function defineFeatures(program: Command): void {
  const command = program
    .command('features')
    .summary('write a table of verbs by features')
    .description('Writes a table of verbs by features, for "cluster", a spreadsheet, R or Python.')
    .argument(
      '[source...]',
      'corpus files or folders, - for standard input, or a profile (default: the built-in profile)',
    )
    .requiredOption('--out <matrix>', 'the file to write: CSV, or TSV or xlsx if its name ends so')
    .option('--space <name>', 'the features (default: auto)')
    .addOption(option.verbs())
    .addOption(option.lang())
    .addOption(option.model())
    .addOption(option.workers())
    .addOption(option.randomSeed())
    .addOption(option.json())
    .optionsGroup("Varying the thesis's spaces:")
    .option('--values <name>', 'freq, prob or bin (default: prob)')
    .option('--variant <name>', 'a change to the frequencies first (default: original)')
    .option('--without-frames <frame...>', 'delete these frames with their refinements, such as nd ndp, or "x*"');
  listInHelp(withDescription(command), entries)
    .addHelpText(
      'after',
      examples(
        'features --space stevenson-joanis --verbs verbs.txt --out features.csv',
        'features romane.parquet --space frames-pp --pps all --values freq --out frames.xlsx',
        'features --lang de --space frames-pp-pref --slots n na --noun-classes 3 --out preferences.csv',
      ),
    )
    .action(async (sources: string[], flags: FeaturesOptions & SourceFlags & { out: string; json?: boolean }) => {
      const { features } = await import('../../api/features.ts');
      const { matrix, space, missing } = await whileCounting(flags, (counting) =>
        features(sources, { ...flags, ...counting }),
      );
      const { out } = flags;
      const size = `${counted(matrix.verbs.length, 'verb')} by ${counted(matrix.features.length, 'feature')}`;
      printResult(
        { out, space, verbs: matrix.verbs, features: matrix.features, missing },
        flags,
        () => `Wrote ${out}: ${size}.`,
      );
    });
}
