import { trainSchema } from '../../api/schemas/corpus.ts';
import { command } from '../command.ts';
import { printResult, warn } from '../print.ts';
import type { ProgressBar } from '../progress.ts';

export const trainCommand = command(trainSchema, {
  summary: 'make a parser for a new language from a treebank',
  description:
    'Learns to split, tag, lemmatise and parse a language from a Universal Dependencies treebank, and saves a ' +
    'model that "parse", "count" and "discover" take as --model.',
  examples: ['train fr_sequoia-ud-train.conllu --dev fr_sequoia-ud-dev.conllu --out fr.model'],
  async run(treebanks, options) {
    const [{ train }, { progressBar }, { trainingText }] = await Promise.all([
      import('../../api/train.ts'),
      import('../progress.ts'),
      import('../text/train.ts'),
    ]);
    let shown: { stage: string; bar: ProgressBar } | undefined;
    const summary = await train(treebanks, {
      ...options,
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
    printResult(summary, options, trainingText);
  },
});
