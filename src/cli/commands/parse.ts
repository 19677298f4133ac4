import { once } from 'node:events';
import type { Command } from 'commander';
import { examples, option } from '../options.ts';

export function defineParse(program: Command): void {
  program
    .command('parse')
    .summary('parse text, and print it as CoNLL-U')
    .description(
      'Splits text into sentences and words, and prints their lemmas, tags and Universal Dependencies trees as ' +
        'CoNLL-U. Other commands parse for themselves: this one shows what they see.',
    )
    .argument('<source...>', 'corpus files, folders of them, or - for standard input')
    .addOption(option.lang())
    .addOption(option.model())
    .addOption(option.workers())
    .addOption(option.json())
    .addHelpText('after', examples('parse story.txt > story.conllu', 'parse conte.txt --model fr.model'))
    .action(async (sources: string[], flags) => {
      const [{ parse }, { whileCounting }] = await Promise.all([
        import('../../api/parse.ts'),
        import('../counting.ts'),
      ]);
      await whileCounting(
        flags,
        async (options) => {
          // A bar would be drawn across the output.
          const onProgress = process.stdout.isTTY ? undefined : options.onProgress;
          for await (const piece of parse(sources, { ...options, onProgress, json: flags.json })) {
            if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
          }
        },
        { label: 'Parsing' },
      );
    });
}
