import { CLI, type Figure, leastMilliseconds } from '../shared.ts';

const ROUNDS = 20;
const EMPTY = ['-e', ''];
const COMMANDS = [['--help'], ['show', 'load'], ['similar', 'stroll'], ['similar', 'spray', 'smear', 'splash']];

export default async function* (): AsyncIterable<Figure> {
  const runs = [EMPTY, ...COMMANDS.map((command) => [CLI, ...command])];
  const [empty, ...times] = leastMilliseconds(runs, ROUNDS);
  for (const [i, time] of times.entries())
    yield {
      name: `\`${COMMANDS[i].join(' ')}\`, against an empty Node start`,
      ours: `${time.toFixed(0)} ms, ${(time / empty).toFixed(1)} times as long`,
      peer: `${empty.toFixed(0)} ms`,
    };
}
