// Reads corpora grown from some parsed text, with one worker: npx tsx bench/scale.ts count|index TEXT.conllu MILLIONS_OF_WORDS...
import { mkdirSync, readFileSync } from 'node:fs';
import { growingCorpus } from './count/growing-corpus.ts';
import { gigabytes, measureCount } from './count/measure.ts';
import { cached } from './shared.ts';

mkdirSync(cached(''), { recursive: true });
const [command, text, ...sizes] = process.argv.slice(2);
const parsed = readFileSync(text);

console.log(
  '| Tokens | Verbs | Rows | CPU time a token | Peak memory | Runs on disk | Result |\n|---|---|---|---|---|---|---|',
);
for (const millions of sizes) {
  const corpus = growingCorpus(parsed, Number(millions) * 1e6);
  const { summary, cpuSeconds, peakMemory, peakRuns, size } = await measureCount(
    ['-', '--workers', '1'],
    corpus,
    command,
  );
  const cells = [
    ...[summary.words, summary.verbs, summary.rows].map((number) => number.toLocaleString('en')),
    `${((1e6 * cpuSeconds) / summary.words).toFixed(2)} µs`,
    ...[peakMemory, peakRuns, size].map(gigabytes),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
