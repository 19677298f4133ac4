import { type Command, Option as Flag } from 'commander';
import { flagOf } from '../core/options.ts';
import type { Checked, Option, Schema, ValueOf } from '../core/schema/schema.ts';
import { type Entries, entriesText } from './entries.ts';
import { warn } from './print.ts';

/** What the command line adds to a command's schema. */
interface Presentation<Of extends Schema, Needed extends keyof Checked<Of['options']>> {
  readonly summary: string;
  readonly description: string;
  readonly examples: readonly string[];
  /** Options that the function can do without, as it returns its result, and the command cannot. */
  readonly requires?: readonly Needed[];
  /** Tables of named entries for the help. They load only when this command is run, so others start sooner. */
  readonly entries?: () => Promise<Entries>;
  /** Calls the command's function, and prints its result. */
  run(
    argument: ValueOf<Of['argument']>,
    options: Checked<Of['options']> & Required<Pick<Checked<Of['options']>, Needed>>,
  ): Promise<void>;
}

export const examples = (...commands: string[]): string =>
  `\nExample${commands.length > 1 ? 's' : ''}:\n${commands.map((command) => `  verbarium ${command}`).join('\n')}`;

function term({ placeholder, words }: Option, isOptional: boolean): string {
  const name = `${placeholder}${words === 'several' ? '...' : ''}`;
  return isOptional ? `[${name}]` : `<${name}>`;
}

function flagFor(property: string, option: Option): Flag {
  const { help, words, choices, preset, group, fromWord = String } = option;
  const name = flagOf((option.negated && option.alias) || property);
  const flag = new Flag(
    words === 'none' ? name : `${name} ${term(option, preset !== undefined)}`,
    choices ? `${help}; one of: ${choices.join(', ')}` : help,
  );
  if (group !== undefined) flag.helpGroup(group);
  if (preset !== undefined) flag.preset(preset);
  if (words === 'none') return flag;
  return flag.argParser((word, earlier: unknown) => {
    const value = fromWord(word);
    if (words !== undefined) return [...((earlier ?? []) as unknown[]), value];
    if (earlier !== undefined && earlier !== value) warn(`${name} is given twice. Only the last counts: ${word}.`);
    return value;
  });
}

/** Builds a command's flags, its parsing and its help from its schema. */
export const command =
  <Of extends Schema, Needed extends keyof Checked<Of['options']> = never>(
    schema: Of,
    { summary, description, requires = [], entries, run, ...presentation }: Presentation<Of, Needed>,
  ) =>
  (program: Command): void => {
    const { name, argument } = schema;
    const defined = program.command(name).summary(summary).description(description);
    defined.argument(term(argument, !argument.required), argument.help);
    for (const [property, option] of Object.entries(schema.options))
      if (option.help !== undefined) defined.addOption(flagFor(property, option));

    program.hook('preSubcommand', async (_, chosen) => {
      if (chosen !== defined) return;
      if (entries) defined.addHelpText('after', entriesText(await entries()));
      defined.addHelpText('after', examples(...presentation.examples));
    });

    defined.action(async (first: unknown, flags: object) => {
      const { check } = await import('../core/schema/check.ts');
      const needed = requires.map((property) => [property, { ...schema.options[property as string], required: true }]);
      const options = { ...schema.options, ...Object.fromEntries(needed) };
      await run(...(check({ ...schema, options }, first, flags) as Parameters<typeof run>));
    });
  };
