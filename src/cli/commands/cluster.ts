import { clusterSchema } from '../../api/schemas/tables.ts';
import { command } from '../command.ts';
import { preparationEntries } from '../entries.ts';
import { printResult, warn } from '../print.ts';

export const clusterCommand = command(clusterSchema, {
  summary: 'cluster any table of verbs by features',
  description: 'Clusters a table of verbs by features, yours or one from "features", by any set-up of either paper.',
  examples: [
    'cluster table.csv -k 10 --out classes.csv',
    'cluster frames.csv -k 14 --values prob --measure skew --linkage ward --refine kmeans',
    'cluster table.csv --seeds seeds.csv --gold gold.csv',
    'cluster table.csv --algorithm tree --oracle gold.csv',
  ],
  async entries() {
    const [{ algorithms }, { linkages }, { selectors }] = await Promise.all([
      import('../../papers/algorithms.ts'),
      import('../../cluster/linkages.ts'),
      import('../../papers/selectors.ts'),
    ]);
    return { ...(await preparationEntries()), Algorithms: algorithms, Linkages: linkages, 'Feature sets': selectors };
  },
  async run(matrix, options) {
    const [{ clusterFile }, { clusterText }] = await Promise.all([
      import('../../api/cluster.ts'),
      import('../text/cluster.ts'),
    ]);
    printResult(await clusterFile(matrix, { ...options, warn }), options, clusterText);
  },
});
