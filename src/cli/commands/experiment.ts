import { experimentSchema } from '../../api/schemas/classes.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const experimentCommand = command(experimentSchema, {
  summary: 'rerun one of the two papers, or a study of your own',
  description:
    'Runs a grid of clusterings and writes one page with its claims, tables and figures; each table as CSV and ' +
    'LaTeX; each figure as SVG; and every number in results.csv. If it is stopped, the same command goes on ' +
    "from where it had come to. The source may also be a folder with the thesis's frequency tables.",
  examples: [
    'experiment stevenson-joanis --out sj',
    'experiment schulte-im-walde --source my-corpus.parquet --only claims table-5.30 --out siw',
    'experiment stevenson-joanis --print > my-study.yaml',
    'experiment my-study.yaml --out my-study',
  ],
  async run(name, options) {
    const { experiment } = await import('../../api/experiment.ts');
    if (options.print) {
      const { content, text } = await experiment(name, { ...options, print: true });
      return printResult(content, options, () => text.trimEnd());
    }
    const [{ progressBar }, { experimentText }] = await Promise.all([
      import('../progress.ts'),
      import('../text/experiment.ts'),
    ]);
    const bar = progressBar('Running', 'runs');
    const onRuns: typeof bar.update = (progress) => (progress.share === 1 ? bar.clear() : bar.update(progress));
    const study = await whileCounting((hooks) => experiment(name, { ...hooks, ...options, onRuns }).finally(bar.clear));
    printResult(study, options, experimentText);
  },
});
