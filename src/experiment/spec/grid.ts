import { z } from 'zod';
import { measurements } from '../measurements.ts';
import { listOf, number, record, text } from './fields.ts';
import { SETTING_NAMES, SETTINGS, type Settings } from './settings.ts';

/** Settings, which may stand for the mean or the best of a grid of others. */
export interface SettingsLayer extends Settings {
  readonly label?: string;
  readonly mean?: Grid;
  readonly best?: Grid;
}

/** One step along an axis, which `by` may divide further. */
export interface AxisEntry extends SettingsLayer {
  readonly label: string;
  readonly by?: Grid;
}

/** Its places are all the combinations of one entry from each axis. */
export type Grid = readonly { readonly name: string; readonly entries: readonly AxisEntry[] }[];

const MOST_STEPS = 10_000;

const isMapping = (value: unknown): value is object => value?.constructor === Object;

function labelOf(setting: string, value: unknown): string {
  if (setting === 'score') return measurements[value as keyof typeof measurements].label;
  if (value === null) return 'none';
  return Array.isArray(value) ? value.join(', ') : isMapping(value) ? JSON.stringify(value) : String(value);
}

const range = record({ from: number, to: number, step: number.positive('Give a number above 0.').default(1) })
  .transform(({ from, to, step }) => ({ from, step, length: Math.floor((to - from) / step + 1e-9) + 1 }))
  .refine(({ length }) => length >= 1 && length <= MOST_STEPS, `A range has from 1 to ${MOST_STEPS} steps.`)
  .transform(({ from, step, length }) => Array.from({ length }, (_, i) => Number((from + i * step).toPrecision(12))));

/** An item of an axis is a labelled entry, or a value of the setting that the axis is named after. */
function itemSchema(axis: string, item: unknown): z.ZodType<AxisEntry> {
  const setting = SETTING_NAMES.find((name) => name === axis);
  if (isMapping(item) && ('label' in item || setting !== 'verbs')) return entry;
  if (!setting)
    return z.never(`Name the axis after a setting (${SETTING_NAMES.join(', ')}), or give its entries a "label".`);
  const value: z.ZodType = SETTINGS[setting].nullable();
  return value.transform((parsed) => ({ label: labelOf(setting, parsed), [setting]: parsed }));
}

// Which schema an item has depends on its axis's name, and the axes must keep their order, so no z.object would do.
export const grid: z.ZodType<Grid> = z
  .record(z.string(), z.unknown(), 'Give axes with their values, as in { measure: [cosine, skew] }.')
  .transform((axes, context) => {
    const parse = <Value>(schema: z.ZodType<Value>, input: unknown, ...path: PropertyKey[]): Value[] => {
      const { success, data, error } = schema.safeParse(input, { reportInput: true });
      for (const issue of error?.issues ?? []) context.addIssue({ ...issue, path: [...path, ...issue.path] });
      return success ? [data] : [];
    };
    return Object.entries(axes).map(([name, given]) => {
      const [items = []] = parse<unknown[]>(isMapping(given) ? range : listOf(z.unknown()), given, name);
      return { name, entries: items.flatMap((item, i) => parse(itemSchema(name, item), item, name, i)) };
    });
  });

/** `null` takes back what an earlier layer set. */
const settings = Object.fromEntries(Object.entries(SETTINGS).map(([name, schema]) => [name, schema.nullish()]));
const layerFields = { ...settings, label: text.optional(), mean: grid.optional(), best: grid.optional() };

const checked = (shape: z.ZodRawShape): z.ZodType =>
  record(shape).refine(({ mean, best }) => !mean || !best, 'Give "mean" or "best", not both.');

export const plainSettings = record({ ...settings, label: text.optional() }) as z.ZodType<Settings>;
export const layer = checked(layerFields) as z.ZodType<SettingsLayer>;
const entry = checked({ ...layerFields, label: text, by: grid.optional() }) as z.ZodType<AxisEntry>;
