import { once } from 'node:events';
import { parseSchema } from '../../api/schemas/corpus.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';

export const parseCommand = command(parseSchema, {
  summary: 'parse text, and print it as CoNLL-U',
  description:
    'Splits text into sentences and words, and prints their lemmas, tags and Universal Dependencies trees as ' +
    'CoNLL-U. Other commands parse for themselves: this one shows what they see.',
  examples: ['parse story.txt > story.conllu', 'parse conte.txt --model fr.model'],
  async run(sources, options) {
    const { parse } = await import('../../api/parse.ts');
    await whileCounting(
      async (hooks) => {
        // A bar would be drawn across the output.
        const onProgress = process.stdout.isTTY ? undefined : hooks.onProgress;
        for await (const piece of parse(sources, { ...hooks, ...options, onProgress })) {
          if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
        }
      },
      { label: 'Parsing' },
    );
  },
});
