import { InputError } from '../errors.ts';
import { audience, commandName, optionName } from '../options.ts';
import { chooseFrom, closestSpelling } from '../spelling.ts';
import { quoted } from '../wording.ts';
import { isRecord } from './kinds.ts';
import type { Checked, Option, Options, Schema, ValueOf } from './schema.ts';

function describe(given: unknown): string {
  if (typeof given === 'string') return given === '' ? 'empty' : quoted(given);
  if (typeof given === 'function') return 'a function';
  if (given instanceof Promise) return 'a promise (is an "await" missing?)';
  if (typeof given !== 'object' || given === null) return String(given);
  return Array.isArray(given) ? 'this list' : 'this object';
}

function remedyFor({ expected, choices, read }: Option, given: unknown): string {
  if (typeof given !== 'string') return `It must be ${expected}.`;
  if (choices?.every((choice) => typeof choice === 'string')) return chooseFrom(choices, given);
  return `It must be ${expected}${read([given] as never) === undefined ? '' : `, such as [${quoted(given)}]`}.`;
}

/** Checks one value. `name` is what a refusal calls it. */
export function checkValue<Of extends Option>(option: Of, given: unknown, name: string): ValueOf<Of> {
  if (given === undefined) throw new InputError(`${name} is missing.`, `Give ${option.help ?? option.expected}.`);
  const value = option.read(given as never);
  if (value !== undefined) return value as ValueOf<Of>;
  throw new InputError(`${name} cannot be ${describe(given)}.`, remedyFor(option, given));
}

function refuseUnknown(options: Options, typed: string, owner: string): never {
  const names = Object.entries(options).flatMap(([name, { alias }]) => (alias ? [name, alias] : [name]));
  const bare = typed.replace(/[-_ ]/g, '');
  const overlaps = (name: string): boolean =>
    Math.min(name.length, bare.length) > 2 &&
    (name.toLowerCase().includes(bare.toLowerCase()) || bare.toLowerCase().includes(name.toLowerCase()));
  const nearest = closestSpelling(bare, names) ?? names.find(overlaps);
  const all = Object.keys(options).map((name) => optionName(name));
  throw new InputError(
    `${owner} has no option ${quoted(typed)}.`,
    `${nearest ? `Did you mean ${optionName(nearest)}? ` : ''}Its options are: ${all.join(', ')}.`,
  );
}

function readOption(name: string, option: Option, given: Record<string, unknown>): unknown {
  const { alias, negated } = option;
  const read = (key: string): unknown => checkValue(option, given[key], optionName(key));
  const value = given[name] !== undefined || option.required ? read(name) : undefined;
  if (alias === undefined || given[alias] === undefined) return value;
  const other = negated ? !read(alias) : read(alias);
  if (value === undefined || JSON.stringify(value) === JSON.stringify(other)) return other;
  throw new InputError(`${optionName(name)} and ${optionName(alias)} disagree.`, 'Give only one of them.');
}

/** Refuses whatever is unknown, missing or of the wrong kind. An option that is `undefined` is not given. */
export function checkOptions<Of extends Options>(options: Of, given: unknown = {}, owner = 'This'): Checked<Of> {
  if (!isRecord(given))
    throw new InputError(`The options cannot be ${describe(given)}.`, 'Give an object, with a property for each.');
  const known = new Set(Object.entries(options).flatMap(([name, { alias }]) => [name, alias]));
  for (const [name, value] of Object.entries(given))
    if (value !== undefined && !known.has(name)) refuseUnknown(options, name, owner);
  const values = Object.entries(options).map(([name, option]) => [name, readOption(name, option, given)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** Checks a call of a command, and gives its argument and its options in the forms that the code behind it takes. */
export function check<Of extends Schema>(
  { name, argument, options }: Of,
  first: unknown,
  given: unknown,
): [argument: ValueOf<Of['argument']>, options: Checked<Of['options']>] {
  const command = commandName(name);
  const called = `The ${audience().at === 'library' ? 'first ' : ''}argument of ${command}`;
  const value = checkValue(argument, first ?? (argument.required ? undefined : []), called);
  if (argument.required && Array.isArray(value) && value.length === 0)
    throw new InputError(`${called} is an empty list.`, `Give ${argument.help}.`);
  return [value as ValueOf<Of['argument']>, checkOptions<Of['options']>(options, given, command)];
}
