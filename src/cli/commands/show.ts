import { showSchema } from '../../api/schemas/verbs.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { printResult } from '../print.ts';

export const showCommand = command(showSchema, {
  summary: "show a verb's frames, heads and alternations, or how two verbs differ",
  description: "Shows a verb's frames, prepositions, heads and alternations; or two verbs side by side.",
  examples: [
    'show load',
    'show admire amuse',
    'show reden --lang de --frame np',
    'show express --source biology.parquet --compare built-in',
  ],
  async run(verbs, options) {
    const [{ show }, { showText }] = await Promise.all([import('../../api/show.ts'), import('../text/show.ts')]);
    const result = await whileCounting((hooks) => show(verbs, { ...hooks, ...options }));
    printResult(result, options, () => showText(result, options));
  },
});
