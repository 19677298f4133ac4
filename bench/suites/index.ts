import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { openSource } from '../../src/profile/source.ts';
import { gigabytes, measure, measureCount } from '../count/measure.ts';
import { conlluSample } from '../count/samples.ts';
import { CLI, cached, data, type Figure, leastMilliseconds, peer } from '../shared.ts';

const CONLLU_SENTENCES = 50_000;
const LEVIN = ['--verbs', data('en/gold/levin-13.tsv'), '-k', '13', '--out', cached('discover')];

/** Each with the same question for `peers/conllu_find.py`. */
const SEARCHES = [
  ['fire', ['fire', '--object', 'gun']],
  ['frame', ['--frame', 'nad', '--by', 'verb']],
  ['give', ['give', '--out', cached('give.csv')]],
] as const;

/** `BENCH_INDEX` names an index of the English corpus with its genres, in place of making one. */
export default async function* (): AsyncIterable<Figure> {
  const index = process.env.BENCH_INDEX ?? cached('en-index');
  if (process.env.BENCH_INDEX === undefined || !existsSync(index)) {
    const args = [data('en/corpus'), '--metadata', data('en/genres.csv'), '--workers', '1'];
    const { cpuSeconds, size, peakMemory } = await measureCount(args, undefined, 'index', index);
    yield {
      name: '`index` of the English corpus',
      ours: `${cpuSeconds.toFixed(0)} CPU s, ${gigabytes(size)} on disk, ${gigabytes(peakMemory)} of memory`,
    };
  }

  const { words } = (await openSource([index])).info;
  const commands = SEARCHES.map(([, args]) => [CLI, 'find', ...args, '--source', index]);
  const [empty, ...times] = leastMilliseconds([['-e', ''], ...commands], 5);
  for (const [i, [question, args]] of SEARCHES.entries()) {
    // The peer would take minutes over the whole corpus, and keeps an even pace.
    const rate = peer<number>('conllu_find.py', await conlluSample(), String(CONLLU_SENTENCES), question);
    yield {
      name: `\`find ${args.slice(0, 3).join(' ')}\`, against \`conllu\``,
      ours: `${times[i].toFixed(0)} ms, ${(times[i] / empty).toFixed(1)} times an empty start`,
      peer: `${(words / rate).toFixed(0)} s`,
      ratio: (1000 * words) / rate / times[i],
    };
  }
  for (const where of [[], ['--where', 'genre=fiction'], ['--where', 'genre=science']]) {
    const { seconds } = await measure(['discover', index, ...LEVIN, ...where], text);
    yield { name: `\`discover\`, 260 verbs, from the index ${where.join(' ')}`, ours: `${seconds.toFixed(1)} s` };
  }
}
