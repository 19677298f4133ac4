import { z } from 'zod';
import { chooseFrom } from '../../core/spelling.ts';

// The message of each of these is the remedy: what the field may hold.

export const oneOf = <const Value extends string | number>(values: readonly Value[]): z.ZodLiteral<Value> =>
  z.literal(values, { error: ({ input }) => chooseFrom(values.map(String), String(input ?? '')) });

export const nameIn = <Table extends object>(table: Table): z.ZodLiteral<keyof Table & string> =>
  oneOf(Object.keys(table) as (keyof Table & string)[]);

export const record = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? chooseFrom(Object.keys(shape), issue.keys[0])
        : 'Give fields with their values, as in { measure: cosine }.',
  });

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, 'Give a list, as in [a, b].').min(1, 'List at least one.');

export function wholeNumber(least: number, most = 1e9): z.ZodNumber {
  const remedy = `Give a whole number from ${least} to ${most}.`;
  return z.int(remedy).min(least, remedy).max(most, remedy);
}

export const number = z.number('Give a number.');
export const flag = z.boolean('Give true or false.');

/** YAML reads `11` as a number, though it may name a class. */
export const text = z.union([z.string().min(1), z.number()], 'Give some text.').transform(String);
