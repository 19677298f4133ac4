import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ClusterFileOptions } from '../../api/cluster.ts';
import { type Entries, listInHelp } from '../entries.ts';
import { examples, option, wholeNumber } from '../options.ts';
import { preparationEntries, withPreparation } from '../preparation.ts';
import { printResult, warn } from '../print.ts';

async function entries(): Promise<Entries> {
  const [{ algorithms }, { linkages }, { selectors }] = await Promise.all([
    import('../../papers/algorithms.ts'),
    import('../../cluster/linkages.ts'),
    import('../../papers/selectors.ts'),
  ]);
  return { ...(await preparationEntries()), Algorithms: algorithms, Linkages: linkages, 'Feature sets': selectors };
}

function bits(text: string): number {
  if (/^\d*[.,]?\d+$/.test(text)) return Number(text.replace(',', '.'));
  throw new InvalidArgumentError('It must be a number, such as 0.5.');
}

export function defineCluster(program: Command): void {
  const command = program
    .command('cluster')
    .summary('cluster any table of verbs by features')
    .description('Clusters a table of verbs by features, yours or one from "features", by any set-up of either paper.')
    .argument('<matrix>', 'a CSV, TSV or xlsx table: a verb and its numbers on each row')
    .addOption(option.k())
    .addOption(option.verbs())
    .addOption(option.gold())
    .option('--out <file>', 'write the classes as a verb,class table')
    .addOption(option.randomSeed())
    .addOption(option.json())
    .optionsGroup('Comparing verbs:');
  withPreparation(command)
    .optionsGroup('Clustering:')
    .option('--algorithm <name>', 'how classes are found (default: hierarchy)')
    .option('--linkage <name>', 'how a hierarchy compares clusters (default: ward)')
    .addOption(new Option('--refine <name>', 'reorganise the clusters afterwards').choices(['kmeans']))
    .option('--starts <number>', 'starts of k-means (default: 50 at random, or 10 by k-means++)', wholeNumber(1))
    .option('--from <file>', 'classes for k-means to start from')
    .optionsGroup('Selecting features:')
    .option('--select <name>', 'the feature set (default: full, or seed with --seeds)')
    .addOption(option.seeds())
    .option('--features <number>', 'how many to keep from a ranking or at random (default: 3 a class)', wholeNumber(1))
    .option('--threshold <bits>', 'the least mutual information to keep', bits)
    .option('--class-names <name...>', "the English paper's classes in this task, for the linguistic set")
    .optionsGroup('Learning from the answers:')
    .addOption(option.oracle())
    .option('--objective <score>', 'the score to raise, such as app or pairF (default: adjustedRand)')
    .option('--folds <number>', "folds in the tree's cross-validation (default: 10)", wholeNumber(2))
    .option('--repeats <number>', 'how often to cross-validate (default: 50)', wholeNumber(1))
    .option('--trials <number>', 'trees to boost; 1 for no boosting (default: 10)', wholeNumber(1))
    .optionsGroup('Reporting:')
    .option('--top <number>', 'predominant features to list for each class (default: 5)', wholeNumber(1))
    .option('--neighbours <number>', "list each verb's nearest verbs, and the mutually nearest pairs", wholeNumber(1))
    .option('--distances <file>', 'write the distance from each verb to each other')
    .addOption(new Option('--silhouette [name]', 'give the mean silhouette').preset('usual'));
  listInHelp(command, entries)
    .addHelpText(
      'after',
      examples(
        'cluster table.csv -k 10 --out classes.csv',
        'cluster frames.csv -k 14 --values prob --measure skew --linkage ward --refine kmeans',
        'cluster table.csv --seeds seeds.csv --gold gold.csv',
        'cluster table.csv --algorithm tree --oracle gold.csv',
      ),
    )
    .action(async (matrix: string, flags: ClusterFileOptions & { json?: boolean }) => {
      const [{ clusterFile }, { clusterText }] = await Promise.all([
        import('../../api/cluster.ts'),
        import('../text/cluster.ts'),
      ]);
      printResult(await clusterFile(matrix, { ...flags, warn }), flags, clusterText);
    });
}
