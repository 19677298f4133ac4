import type { Warn } from './errors.ts';

/** Who reads a message, and so how it names options and commands. It is plain data, as it is sent to workers. */
export type Audience =
  | { readonly at: 'library' | 'terminal' }
  /** `controls` says, for each option that the page has a control for, what a message calls that control. */
  | { readonly at: 'page'; readonly controls: Readonly<Record<string, string>> };

let findAudience = (): Audience => ({ at: 'library' });

export const audience = (): Audience => findAudience();

/** A message is worded as it is made, so that nothing is ever replaced in text that may quote the user's. */
export function setAudience(find: () => Audience): void {
  findAudience = find;
}

const wordsOf = (property: string, separator: string): string =>
  property.replace(/[A-Z]/g, (capital) => separator + capital.toLowerCase());

/** An option on the command line: `assignAll` is `--assign-all`. */
export function flagOf(property: string): string {
  const name = property === 'language' ? 'lang' : wordsOf(property, '-');
  return `${name.length > 1 ? '--' : '-'}${name}`;
}

/**
 * Names an option, by its property, within a message; with a value, the option set to that. Call it when the message
 * is made, and not as a module loads.
 */
export function optionName(property: string, value?: string): string {
  const reader = audience();
  if (reader.at === 'page') {
    const control = reader.controls[property] ?? `the setting "${wordsOf(property, ' ')}"`;
    return value === undefined ? control : `"${value}" as ${control}`;
  }
  if (reader.at === 'terminal') return value === undefined ? flagOf(property) : `${flagOf(property)} ${value}`;
  return value === undefined ? `\`${property}\`` : `\`${property}: ${JSON.stringify(value)}\``;
}

/** Names a command within a message. The page has no commands, so such a message also needs `offPage`. */
export const commandName = (name: string): string =>
  audience().at === 'library' ? `\`${name}()\`` : `"verbarium ${name}"`;

/** Advice that takes a terminal or a program to follow, and what the page says in its place. */
export const offPage = (advice: string, onPage: string): string => (audience().at === 'page' ? onPage : advice);

/** Names those of some options that were given though they have nothing to act on. `on` is what they were given for, and why. */
export function warnOfIdle<Options extends { readonly warn?: Warn }>(
  options: Options,
  names: readonly (keyof Options & string)[],
  on: string,
): void {
  for (const name of names)
    if (options[name] !== undefined && options[name] !== false)
      options.warn?.(`${optionName(name)} has no effect on ${on}.`);
}
