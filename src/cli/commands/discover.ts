import { type Command, Option } from 'commander';
import type { DiscoverOptions } from '../../api/discover.ts';
import { type SourceFlags, whileCounting } from '../counting.ts';
import { withDescription } from '../description.ts';
import { type Entries, listInHelp } from '../entries.ts';
import { examples, option, withClassing } from '../options.ts';
import { withPreparation } from '../preparation.ts';
import { printResult } from '../print.ts';

async function entries(): Promise<Entries> {
  return { Methods: (await import('../../study/methods.ts')).methods };
}

export function defineDiscover(program: Command): void {
  const command = program
    .command('discover')
    .summary('find verb classes, and write a report on them')
    .description('Finds the verb classes of a corpus, and writes classes.csv, result.json and report.html.')
    .argument(
      '[source...]',
      'corpus files or folders, - for standard input, or a profile (default: the built-in profile)',
    )
    .requiredOption('--out <folder>', 'where to write the results');
  withClassing(command)
    .addOption(option.compare())
    .option('--export <format...>', 'also write xlsx, verbnet, newick, svg or png')
    .option('--no-sentences', "leave the corpus's sentences out of the report")
    .optionsGroup('Varying a paper\'s method (the names are in "features --help" and "cluster --help"):');
  withPreparation(withDescription(command))
    .option('--algorithm <name>', 'how classes are found')
    .option('--linkage <name>', 'how a hierarchy compares clusters')
    .addOption(new Option('--refine <name>', 'reorganise the clusters afterwards').choices(['kmeans']))
    .option('--select <name>', 'the feature set')
    .addOption(option.oracle());
  listInHelp(command, entries)
    .addHelpText(
      'after',
      examples(
        'discover my-corpus --out classes',
        'discover --verbs verbs.txt -k 8 --out classes',
        'discover --lang de --seeds seeds.xlsx --verbs verbs.txt --assign-all --out classes',
      ),
    )
    .action(async (sources: string[], flags: DiscoverOptions & SourceFlags & { out: string; json?: boolean }) => {
      const [{ discover }, { discoverText }] = await Promise.all([
        import('../../api/discover.ts'),
        import('../text/discover.ts'),
      ]);
      const result = await whileCounting(flags, (counting) => discover(sources, { ...flags, ...counting }));
      printResult(result, flags, () => discoverText(result, flags.out));
    });
}
