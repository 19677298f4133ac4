// A command's schema is all that the command line, the library and the server know of its options. Every command loads
// every schema, so schemas import only types from the code that they describe. Zod would double the time to start.

/** What an option may hold. `Given` is what a caller writes, and `Value` what the code behind the check gets. */
export interface Kind<Given = never, Value = Given> {
  /** Ends the sentence "It must be ...". */
  readonly expected: string;
  /** `undefined` for what is not of this kind. The parameter's type is only what a typed caller is held to. */
  readonly read: (given: Given) => Value | undefined;
  /** Whether its flag takes no word, several, or one each time that it is given. By default, just one. */
  readonly words?: 'none' | 'several' | 'repeated';
  /** A word of the command line as a caller would write it. */
  readonly fromWord?: (word: string) => unknown;
  readonly choices?: readonly (string | number)[];
}

export interface Option<Given = never, Value = unknown> extends Kind<Given, Value> {
  /** Without it the option has no flag. */
  readonly help?: string;
  /** What the help calls its value, such as `file`. */
  readonly placeholder?: string;
  /** Its heading in the help. */
  readonly group?: string;
  readonly required?: boolean;
  /** The value of its flag when no word follows that. */
  readonly preset?: string;
  /** Another property that sets it. */
  readonly alias?: string;
  /** It is on by default, and its alias, which names the flag, turns it off. */
  readonly negated?: boolean;
}

export type Options = Readonly<Record<string, Option>>;

export interface Schema {
  readonly name: string;
  /** What comes before the options: the command's argument, and the function's first. */
  readonly argument: Option;
  readonly options: Options;
}

export type GivenTo<Of> = Of extends { read: (given: infer Given) => unknown } ? Given : never;
export type ValueOf<Of> = Of extends { read: (given: never) => infer Value } ? Exclude<Value, undefined> : never;

type Mandatory<Of> = { [Name in keyof Of]: Of[Name] extends { required: true } ? Name : never }[keyof Of];
type Shaped<Of, Values extends Record<keyof Of, unknown>> = Readonly<Partial<Values> & Pick<Values, Mandatory<Of>>>;
type Aliases<Of> = {
  readonly [Name in keyof Of as Of[Name] extends { alias: infer Alias extends string } ? Alias : never]?: GivenTo<
    Of[Name]
  >;
};

/** The options as a caller writes them. */
export type Given<Of extends Options> = Shaped<Of, { [Name in keyof Of]: GivenTo<Of[Name]> }> & Aliases<Of>;

/** The options once they are checked: each under its own name, and in one form. */
export type Checked<Of extends Options> = Shaped<Of, { [Name in keyof Of]: ValueOf<Of[Name]> }>;

/** An option that the command line has too. A bare kind is an option of the library alone. */
export const flag = <Given, Value>(
  kind: Kind<Given, Value>,
  placeholder: string,
  help: string,
): Option<Given, Value> => ({ ...kind, placeholder, help });

export const required = <Of extends Option>(option: Of): Of & { required: true } => ({ ...option, required: true });

export const aliased = <Of extends Option, Alias extends string>(alias: Alias, option: Of): Of & { alias: Alias } => ({
  ...option,
  alias,
});

export const grouped = <Of extends Options>(group: string, options: Of): Of =>
  Object.fromEntries(Object.entries(options).map(([name, option]) => [name, { ...option, group }])) as Options as Of;
