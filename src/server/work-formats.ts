import { z } from 'zod';
import { freshId, predecessors } from './class-list.ts';
import { type ClassId, difference, type Step, type Work } from './work.ts';

export const VERSION = 2;

const text = z.string();
const texts = z.array(text);
const pairs = z.array(z.tuple([text, text]));
const classes = z.array(z.tuple([text, texts]));
const placements = z.array(z.tuple([text, z.int()]));

/** The fields that every version has. */
const common = z.object({
  label: text,
  asked: text,
  // A fingerprint and not a path, so that a work file from elsewhere cannot make the server read outside its folder.
  corpus: z.union([
    z.object({ builtIn: text }),
    z.object({
      counts: text.regex(/^[\da-f]+$/),
      sources: texts,
      lang: text.optional(),
      model: text.optional(),
      reading: z.object({ textColumn: text, lemmas: text, metadata: text, where: texts }).partial().optional(),
      warnings: texts.optional(),
    }),
  ]),
  settings: z.object({
    method: text,
    space: text.optional(),
    k: z.int().optional(),
    assignAll: z.boolean().optional(),
  }),
  randomSeed: z.int(),
  verbs: texts,
  wholeLexicon: z.boolean(),
  corrected: z.boolean(),
  notes: pairs,
  gold: classes,
  choiceOfK: z
    .object({ k: z.int(), clarity: z.enum(['clear', 'fairly clear', 'unclear']), range: z.tuple([z.int(), z.int()]) })
    .nullable(),
  before: z.object({ label: text, corpus: text.optional(), classes }).nullable(),
});

const step2 = common.extend({
  offered: texts,
  added: texts,
  classes: z.array(z.object({ id: z.int(), name: text, named: z.boolean(), verbs: texts })),
  pins: placements,
  rejections: placements,
  seconds: z.array(z.tuple([text, z.int().nullable()])),
});

/** Version 1 knows classes by their names. An empty name takes a second class away. */
const step1 = common.extend({ classes, named: texts, pins: pairs, rejections: pairs, seconds: pairs });
type Step1 = z.infer<typeof step1>;

const workOf = <Shape extends z.ZodRawShape>(step: z.ZodObject<Shape>) =>
  z.object({ revision: z.int(), current: step, past: z.array(step.partial()), future: z.array(step.partial()) });

/** Gives each class the id that it had in the step before. */
function upgradeStep({ named, ...step }: Step1, previous?: Step): Step {
  const members = new Map<string, readonly string[]>(step.classes);
  for (const [, name] of [...step.pins, ...step.rejections, ...step.seconds])
    if (name && !members.has(name)) members.set(name, []);
  const continued = predecessors(previous?.classes ?? [], [...members]);
  let next = freshId(previous?.classes ?? []);
  const ids = new Map([...members.keys()].map((name, place) => [name, continued[place]?.id ?? next++]));
  const idOf = (name: string): ClassId => ids.get(name) as ClassId;
  const [listed, wasListed] = [new Set(step.verbs), new Set(previous?.verbs)];
  const brought =
    previous && /^(Moved|Started) /.test(step.label) ? step.verbs.filter((verb) => !wasListed.has(verb)) : [];
  return {
    ...step,
    offered: [],
    added: [...(previous?.added ?? []).filter((verb) => listed.has(verb)), ...brought],
    classes: [...members].map(([name, verbs]) => ({ id: idOf(name), name, named: named.includes(name), verbs })),
    pins: step.pins.map(([verb, name]) => [verb, idOf(name)]),
    rejections: step.rejections.map(([verb, name]) => [verb, idOf(name)]),
    seconds: step.seconds.map(([verb, name]) => [verb, name ? idOf(name) : null]),
  };
}

/** The steps of one side of the history in full, the nearest first. */
function unfold(current: Step1, side: readonly Partial<Step1>[]): Step1[] {
  const steps = [current];
  for (const changes of side.toReversed()) steps.push({ ...(steps.at(-1) as Step1), ...changes });
  return steps.slice(1);
}

function upgrade({ revision, current, past, future }: Work<Step1>): Work {
  const steps: Step[] = [];
  for (const step of [...unfold(current, past).reverse(), current, ...unfold(current, future)])
    steps.push(upgradeStep(step, steps.at(-1)));
  const now = past.length;
  return {
    revision,
    current: steps[now],
    past: past.map((_, i) => difference(steps[i], steps[i + 1])),
    future: future.map((_, i) => difference(steps[now + i + 1], steps[now + i])).reverse(),
  };
}

/** For each version of the work file, what reads it as today's. It gives nothing for a file that is not sound. */
export const READERS = new Map<unknown, (saved: unknown) => Work | undefined>([
  [1, (saved) => workOf(step1).transform(upgrade).safeParse(saved).data],
  [2, (saved) => workOf(step2).safeParse(saved).data],
]);
