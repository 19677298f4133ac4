#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { setAudience } from '../core/options.ts';
import { examples } from './command.ts';
import { clusterCommand } from './commands/cluster.ts';
import { countCommand } from './commands/count.ts';
import { discoverCommand } from './commands/discover.ts';
import { evaluateCommand } from './commands/evaluate.ts';
import { experimentCommand } from './commands/experiment.ts';
import { exploreCommand } from './commands/explore.ts';
import { featuresCommand } from './commands/features.ts';
import { findCommand } from './commands/find.ts';
import { indexCommand } from './commands/index-corpus.ts';
import { mergeCommand } from './commands/merge.ts';
import { parseCommand } from './commands/parse.ts';
import { showCommand } from './commands/show.ts';
import { similarCommand } from './commands/similar.ts';
import { trainCommand } from './commands/train.ts';
import { hanging, note } from './print.ts';

const EXIT_OUR_FAULT = 1;
const EXIT_BAD_INPUT = 2;

setAudience(() => ({ at: 'terminal' }));

const program = new Command('verbarium')
  .description('Finds the semantic verb classes of a language in a corpus.')
  .version(manifest.version)
  .addHelpText('after', examples('discover my-corpus --out classes', 'similar spray load', 'explore'))
  .configureHelp({
    subcommandTerm: (command) => command.name(),
    // Commander's own stops wrapping in a narrow terminal.
    formatItem: (term, termWidth, description) => hanging(`  ${term}`.padEnd(termWidth + 4), description),
  })
  .exitOverride();

for (const define of [
  discoverCommand,
  exploreCommand,
  showCommand,
  similarCommand,
  findCommand,
  indexCommand,
  countCommand,
  mergeCommand,
  featuresCommand,
  clusterCommand,
  evaluateCommand,
  experimentCommand,
  parseCommand,
  trainCommand,
])
  define(program);

function fail(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (error instanceof InputError) {
    note(`Error: ${error.message}`);
    return EXIT_BAD_INPUT;
  }
  note(
    `Verbarium failed, through no fault of yours. Please report this:\n${error instanceof Error ? error.stack : error}`,
  );
  return EXIT_OUR_FAULT;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code === 'EPIPE') process.exit(0);
  process.exit(
    fail(new InputError(`The output could not be written (${error.code}).`, 'Check that the disk has room.')),
  );
});

/** Commander's own `help COMMAND` runs no hooks, so it would lack the lists of entries, and suggests nothing. */
function withHelpAsOption(args: readonly string[]): readonly string[] {
  const [first, name] = args;
  if (first !== 'help' || name === undefined) return args;
  return program.commands.some((command) => command.name() === name) ? [name, '--help'] : [name];
}

try {
  await program.parseAsync(withHelpAsOption(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  process.exitCode = fail(error);
}
