import { exploreSchema } from '../../api/schemas/classes.ts';
import { command } from '../command.ts';
import { whileCounting } from '../counting.ts';
import { note, printResult } from '../print.ts';

export const exploreCommand = command(exploreSchema, {
  summary: 'read, correct and export classes in a browser',
  description: 'Serves the explorer to this computer only, and prints its address. Each step is saved at once.',
  examples: ['explore', 'explore my-corpus --verbs verbs.txt --work my-lexicon'],
  async run(sources, options) {
    const { explore } = await import('../../api/explore.ts');
    await whileCounting(async (hooks) => {
      const { address, work, resumed, ready, close } = await explore(sources, { ...hooks, ...options });
      printResult({ address, work }, options, () => `The explorer is at ${address}`);
      note(`${resumed ? 'Going on with the work' : 'Your work will be saved'} in ${work}. Press Ctrl-C to stop.`);
      await ready.catch((error) => close().then(() => Promise.reject(error)));
    });
  },
});
