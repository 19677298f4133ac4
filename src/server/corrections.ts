import { InputError, type Warn } from '../core/errors.ts';
import { quoted, someOf } from '../core/wording.ts';
import { classCalled, freshId, nameOf, withVerbs } from './class-list.ts';
import type { Correction } from './protocol.ts';
import { byClass, type ClassId, homesIn, type Placement, type Step, type WorkClass } from './work.ts';

/** What a correction needs besides the step. */
export interface Means {
  split(verbs: readonly string[]): [string[], string[]];
  /** Is told of each earlier decision that the correction overrides. */
  readonly warn: Warn;
}

type Edited<Type> = Extract<Correction, { type: Type }>;

const without = <Said extends readonly [string, unknown]>(said: readonly Said[], verb: string): Said[] =>
  said.filter(([other]) => other !== verb);

function existing({ classes }: Step, name: string): WorkClass {
  const found = classes.find((each) => each.name === name);
  if (!found) throw new InputError(`There is no class called ${quoted(name)} now.`, 'Choose another.');
  return found;
}

function requireFree({ classes }: Step, name: string, remedy: string, own?: WorkClass): void {
  const other = classCalled(withVerbs(classes), name);
  if (other && other !== own) throw new InputError(`There is a class called ${quoted(other.name)} already.`, remedy);
}

const OVERRIDDEN = {
  rejections: (verbs: string, name: string): string => `No longer kept out of ${name}: ${verbs}.`,
  seconds: (verbs: string, name: string): string => `${name} is no longer the second class of ${verbs}.`,
};

/** Withdraws the decisions of one kind that these placements contradict, and says so. */
function override(step: Step, kind: keyof typeof OVERRIDDEN, placements: Iterable<Placement>, warn: Warn): Step {
  const homes = new Map(placements);
  const isContrary = ([verb, id]: Step[typeof kind][number]): boolean => homes.get(verb) === id;
  const contrary = step[kind].filter(isContrary) as Placement[];
  for (const [id, verbs] of byClass(contrary)) warn(OVERRIDDEN[kind](someOf(verbs), quoted(nameOf(step, id))));
  return contrary.length === 0 ? step : { ...step, [kind]: step[kind].filter((said) => !isContrary(said)) };
}

/** Puts verbs in classes, whatever the user said before to the contrary. */
function place(step: Step, placements: readonly Placement[], warn: Warn): Step {
  const members = byClass(new Map([...homesIn(step.classes), ...placements]));
  return {
    ...override(override(step, 'rejections', placements, warn), 'seconds', placements, warn),
    classes: step.classes.map((each) => ({ ...each, verbs: members.get(each.id) ?? [] })),
  };
}

/** Pins verbs in classes, and lists those that were not listed. */
export function pin(step: Step, placements: readonly Placement[], warn: Warn): Step {
  const listed = new Set(step.verbs);
  const unlisted = placements.map(([verb]) => verb).filter((verb) => !listed.has(verb));
  return {
    ...place(step, placements, warn),
    verbs: unlisted.length > 0 ? [...step.verbs, ...unlisted] : step.verbs,
    pins: [...new Map([...step.pins, ...placements])],
  };
}

/** Gives a verb a second class, or with `null` none. */
export const giveSecond = (step: Step, verb: string, id: ClassId | null, warn: Warn): Step => ({
  ...override(step, 'rejections', id === null ? [] : [[verb, id]], warn),
  seconds: [...without(step.seconds, verb), [verb, id]],
});

export const writeNote = (step: Step, verb: string, note: string): Step => ({
  ...step,
  notes: [...without(step.notes, verb), ...(note ? [[verb, note] as const] : [])],
});

function move(step: Step, { verbs, to }: Edited<'move'>, warn: Warn): Step {
  const known = classCalled(step.classes, to);
  const target = known ?? { id: freshId(step.classes), name: to, named: true, verbs: [] };
  const classes = known ? step.classes : [...step.classes, target];
  const unlisted = verbs.filter((verb) => !step.verbs.includes(verb));
  const some = someOf(verbs, 4);
  const stay = verbs.every((verb) => target.verbs.includes(verb));
  const deed = stay ? `Pinned ${some} in` : `Moved ${some} to`;
  return {
    ...pin(
      { ...step, classes },
      verbs.map((verb) => [verb, target.id]),
      warn,
    ),
    added: [...step.added, ...unlisted],
    label: target.verbs.length === 0 ? `Started ${target.name} with ${some}` : `${deed} ${target.name}`,
  };
}

function reject(step: Step, { verb, class: name }: Edited<'reject'>, warn: Warn): Step {
  const { id, verbs } = existing(step, name);
  const isOther = (said: Placement): boolean => said[0] !== verb || said[1] !== id;
  const rejected: Step = {
    ...override(step, 'seconds', [[verb, id]], warn),
    label: `Rejected ${verb} from ${name}`,
    rejections: [...step.rejections.filter(isOther), [verb, id]],
    pins: step.pins.filter(isOther),
  };
  if (!verbs.includes(verb)) return rejected;
  if (step.added.includes(verb)) {
    if ([...step.notes, ...step.seconds].some(([other]) => other === verb))
      warn(`What you noted of ${verb} comes back if you add it again.`);
    const [listed, added] = [step.verbs, step.added].map((list) => list.filter((other) => other !== verb));
    return { ...rejected, verbs: listed, added };
  }
  const barred = [...rejected.rejections, ...rejected.seconds].filter(([other]) => other === verb);
  if (withVerbs(step.classes).every((each) => barred.some(([, from]) => from === each.id)))
    throw new InputError(`No other class is left for ${quoted(verb)}.`, 'Move it to a new class.');
  return rejected;
}

function second(step: Step, { verb, class: name }: Edited<'second'>, warn: Warn): Step {
  if (!homesIn(step.classes).has(verb))
    throw new InputError(`${quoted(verb)} is in no class.`, 'Add it to a class first.');
  if (!name) return { ...giveSecond(step, verb, null, warn), label: `Took away the second class of ${verb}` };
  const { id, verbs } = existing(step, name);
  if (verbs.includes(verb))
    throw new InputError(`${quoted(name)} is the first class of ${quoted(verb)}.`, 'Choose another.');
  return { ...giveSecond(step, verb, id, warn), label: `Gave ${verb} the second class ${name}` };
}

/** The step itself if it has this note already, as when a request is sent again. */
function note(step: Step, { verb, note: typed, was }: Edited<'note'>): Step {
  const standing = new Map(step.notes).get(verb) ?? '';
  // Where another tab changed the note while this one was being typed, neither text is given up.
  const joined = standing.includes(typed) ? standing : `${standing}\n${typed}`;
  const text = standing === was || typed.includes(standing) ? typed : joined;
  if (text === standing) return step;
  return { ...writeNote(step, verb, text), label: `${text ? 'Saved' : 'Removed'} the note on ${verb}` };
}

/** Gives one class's verbs, and all that was said of it, to another. */
function absorb(step: Step, from: WorkClass, into: WorkClass, warn: Warn): Step {
  const follow = <Id>(said: readonly (readonly [string, Id])[]): [string, Id | ClassId][] =>
    said.map(([verb, id]) => [verb, id === from.id ? into.id : id]);
  const merged: Step = {
    ...step,
    classes: step.classes.filter(({ id }) => id !== from.id),
    pins: follow(step.pins),
    rejections: [...new Map(follow(step.rejections).map((said) => [JSON.stringify(said), said])).values()],
    seconds: follow(step.seconds),
  };
  const guests = merged.seconds.filter((said): said is Placement => said[1] === into.id);
  return place(
    override(merged, 'rejections', guests, warn),
    [...into.verbs, ...from.verbs].map((verb) => [verb, into.id]),
    warn,
  );
}

function rename(step: Step, { class: old, name }: Edited<'rename'>, warn: Warn): Step {
  const own = existing(step, old);
  requireFree(step, name, 'Choose another name, or merge the two.', own);
  const renamed = {
    ...step,
    classes: step.classes.map((each) => (each === own ? { ...own, name, named: true } : each)),
    label: `Renamed ${old} to ${name}`,
  };
  const empty = classCalled(step.classes, name);
  if (!empty || empty === own) return renamed;
  const verbs = byClass([...step.pins, ...step.rejections, ...step.seconds]).get(empty.id) ?? [];
  warn(`An empty class had this name. What you decided about it now holds for this one: ${someOf(verbs)}.`);
  return absorb(renamed, empty, own, warn);
}

function split(step: Step, name: string, means: Means): Step {
  const whole = existing(step, name);
  if (whole.verbs.length < 2) throw new InputError(`${quoted(name)} has only one verb.`, 'It cannot be split.');
  const halves = means.split(whole.verbs);
  const [kept, parted] = halves[0].includes(whole.verbs[0]) ? halves : halves.reverse();
  const fresh = { id: freshId(step.classes), name: '', named: false, verbs: parted };
  const refused = byClass(step.rejections).get(whole.id) ?? [];
  return {
    ...step,
    label: `Split ${name} in two`,
    classes: step.classes.flatMap((each) => (each === whole ? [{ ...whole, verbs: kept }, fresh] : each)),
    pins: step.pins.map(([verb, id]) => [verb, parted.includes(verb) ? fresh.id : id]),
    rejections: [...step.rejections, ...refused.map((verb) => [verb, fresh.id] as const)],
  };
}

/** The work with a correction made, before the other verbs are classed again. */
export function correct(step: Step, edit: Correction, means: Means): Step {
  const { warn } = means;
  switch (edit.type) {
    case 'move':
      return move(step, edit, warn);
    case 'start':
      requireFree(step, edit.name, 'Choose another name, or move the verbs to that class.');
      return move(step, { type: 'move', verbs: edit.verbs, to: edit.name }, warn);
    case 'unpin':
      return { ...step, label: `Unpinned ${edit.verb}`, pins: without(step.pins, edit.verb) };
    case 'reject':
      return reject(step, edit, warn);
    case 'allow': {
      const allowed = override(step, 'rejections', [[edit.verb, existing(step, edit.class).id]], () => {});
      return { ...allowed, label: `Allowed ${edit.verb} in ${edit.class} again` };
    }
    case 'second':
      return second(step, edit, warn);
    case 'note':
      return note(step, edit);
    case 'rename':
      return rename(step, edit, warn);
    case 'merge': {
      const [from, into] = [existing(step, edit.class), existing(step, edit.into)];
      if (from === into) throw new InputError('A class cannot be merged with itself.', 'Choose another.');
      return { ...absorb(step, from, into, warn), label: `Merged ${from.name} into ${into.name}` };
    }
    case 'split':
      return split(step, edit.class, means);
  }
}
