import { type Classification, type Matrix, verbsOf } from '../shapes.ts';
import type { Kind, Option } from './schema.ts';

/** A kind whose values pass as they are. */
export const kindOf = <Value>(expected: string, test: (given: Value) => boolean): Kind<Value> => ({
  expected,
  read: (given) => (test(given) ? given : undefined),
});

const isText = (given: unknown): given is string => typeof given === 'string' && given !== '';

/** Of any realm, and not a Map, a promise or the like, whose contents `Object.entries` would miss. */
export const isRecord = (given: unknown): given is Record<string, unknown> =>
  Object.prototype.toString.call(given) === '[object Object]';

export const text = kindOf<string>('a text', isText);
export const path = kindOf<string>('a path', isText);

/** The name of an entry, such as a measure. Its table is too slow to load here, and checks the name with `named`. */
export const entryName = <Name extends string = string>(): Kind<Name> => kindOf<Name>('a name', isText);

const truth: Kind<boolean> = { ...kindOf('true or false', (given) => typeof given === 'boolean'), words: 'none' };

/** An option that is off unless it is given. */
export const toggle = (help: string): Option<boolean, boolean> => ({ ...truth, help });

export function wholeNumber(least: number, most?: number): Kind<number> {
  const range = most === undefined ? `, ${least} or more` : ` from ${least} to ${most}`;
  const test = (given: number): boolean => Number.isSafeInteger(given) && given >= least && given <= (most ?? given);
  return { ...kindOf(`a whole number${range}`, test), fromWord: (word) => (/^\d+$/.test(word) ? Number(word) : word) };
}

export const decimal: Kind<number> = {
  ...kindOf('a number, 0 or more, such as 0.5', (given) => Number.isFinite(given) && given >= 0),
  fromWord: (word) => (/^\d*[.,]?\d+$/.test(word) ? Number(word.replace(',', '.')) : word),
};

export const oneOf = <const Choice extends string | number>(...choices: Choice[]): Kind<Choice> => ({
  ...kindOf(`one of: ${choices.join(', ')}`, (given) => choices.includes(given)),
  fromWord: (word) => choices.find((choice) => String(choice) === word) ?? word,
  choices,
});

/** `plural` names the items, such as `paths`. */
export function listOf<Given, Value>(
  item: Kind<Given, Value>,
  plural: string,
): Kind<readonly Given[], readonly Value[]> {
  return {
    expected: `a list of ${plural}`,
    words: 'several',
    fromWord: item.fromWord,
    read(given) {
      const values = Array.isArray(given) ? Array.from(given, item.read) : [undefined];
      return values.every((value) => value !== undefined) ? values : undefined;
    },
  };
}

export const paths = listOf(path, 'paths');
export const names = listOf(text, 'names');

export const callback = <Argument>(): Kind<(argument: Argument) => void> =>
  kindOf('a function', (given) => typeof given === 'function');

export const signal = kindOf<AbortSignal>('an AbortSignal', (given) => given instanceof AbortSignal);

/** A value, or the path of a file that holds one. */
export const orPath = <Given, Value>({ expected, read }: Kind<Given, Value>): Kind<Given | string, Value | string> => ({
  expected: `a path, or ${expected}`,
  read: (given) => (typeof given === 'string' ? path.read(given) : read(given)),
});

/** A verb, or a result's entry for one. */
const verb: Kind<string | { readonly verb: string }, string> = {
  expected: 'a verb',
  read: (given) => text.read(typeof given === 'object' ? given?.verb : given),
};

export const verbList = listOf(verb, 'verbs');

/** Each class's verbs by its name, as a Map or a record; or a result's `classes`. */
export type Classes =
  | Classification
  | Readonly<Record<string, readonly string[]>>
  | readonly { readonly name: string; readonly verbs: readonly string[] }[];

function entriesOf(given: Classes): (readonly [string, readonly string[]])[] | undefined {
  if (given instanceof Map) return [...given];
  if (Array.isArray(given)) return Array.from(given, (each) => [each?.name, each?.verbs]);
  return isRecord(given) ? Object.entries(given as Record<string, string[]>) : undefined;
}

export const classes: Kind<Classes, Classification> = {
  expected: "a Map or a record of each class's verbs, or a list of { name, verbs } with distinct names",
  read(given) {
    const entries = entriesOf(given);
    const found = new Map<string, readonly string[]>();
    for (const [name, members] of entries ?? []) {
      const verbs = verbList.read(members);
      if (typeof name !== 'string' || verbs === undefined || found.has(name)) return undefined;
      found.set(name, verbs);
    }
    return entries && found;
  },
};

/** Classes serve as a list of their verbs, as a table of classes does. */
export const verbs: Kind<Parameters<typeof verbList.read>[0] | Classes, readonly string[]> = {
  expected: 'a list of verbs, or classes of them',
  read(given) {
    const classed = classes.read(given as Classes);
    return classed ? verbsOf(classed) : verbList.read(given as string[]);
  },
};

export const matrix = kindOf<Matrix>(
  'a matrix: { verbs, features, values }, with a value for each verb and feature',
  (given) =>
    Array.isArray(given?.verbs) &&
    Array.isArray(given.features) &&
    given.values?.length === given.verbs.length * given.features.length &&
    given.values instanceof Float64Array,
);
