import { InputError } from '../core/errors.ts';
import { foldWord } from '../core/spelling.ts';
import { counted, quoted, someOf } from '../core/wording.ts';
import type { Correction } from './protocol.ts';
import { byClass, type Classes, homesIn, type Placement, type Step } from './work.ts';

type Split = (verbs: readonly string[]) => [string[], string[]];
type Change = Partial<Step> & Pick<Step, 'label'>;

const VERBS_IN_A_NAME = 3;

const except = (placements: readonly Placement[], verb: string, name?: string): Placement[] =>
  placements.filter((placement) => placement[0] !== verb || (name !== undefined && placement[1] !== name));

function membersOf({ classes }: Step, name: string): readonly string[] {
  const members = new Map(classes).get(name);
  if (!members) throw new InputError(`There is no class called ${quoted(name)} now.`, 'Choose another.');
  return members;
}

/** Names that differ only in case or spaces would be one name in a spreadsheet. */
export const classCalled = (classes: Classes, name: string): string | undefined =>
  classes.find(([other]) => foldWord(other) === foldWord(name))?.[0];

/** Pins verbs in classes, which need not exist yet. What the user said before to the contrary is dropped. */
export function pin(step: Step, placements: readonly Placement[]): Step {
  const homes = new Map(placements);
  const contrary = ([verb, name]: Placement): boolean => homes.get(verb) === name;
  const members = byClass(new Map([...homesIn(step.classes), ...homes]));
  const listed = new Set(step.verbs);
  const added = [...homes.keys()].filter((verb) => !listed.has(verb));
  const names = new Set([...step.classes.map(([name]) => name), ...members.keys()]);
  return {
    ...step,
    verbs: added.length > 0 ? [...step.verbs, ...added] : step.verbs,
    classes: [...names].flatMap((name) => (members.has(name) ? [[name, members.get(name) ?? []] as const] : [])),
    pins: [...new Map([...step.pins, ...homes])],
    rejections: step.rejections.filter((placement) => !contrary(placement)),
    seconds: step.seconds.filter((placement) => !contrary(placement)),
  };
}

/** Gives one class's verbs, and all that was said of it, to another name, which may be that of another class. */
function relabel(step: Step, from: string, to: string): Step {
  const follow = (placements: Iterable<Placement>): Placement[] =>
    [...placements].map(([verb, name]) => [verb, name === from ? to : name]);
  const homes = new Map(follow(homesIn(step.classes)));
  const rejections = new Map(follow(step.rejections).map((placement) => [JSON.stringify(placement), placement]));
  const elsewhere = ([verb, name]: Placement): boolean => homes.get(verb) !== name;
  return {
    ...step,
    classes: [...byClass(homes)],
    named: step.named.filter((name) => name !== from),
    pins: follow(step.pins),
    rejections: [...rejections.values()].filter(elsewhere),
    seconds: follow(step.seconds).filter(elsewhere),
  };
}

function nameAfter(classes: Classes, verbs: readonly string[]): string {
  let name = verbs.slice(0, VERBS_IN_A_NAME).join(', ');
  while (classCalled(classes, name)) name += '′';
  return name;
}

/** A class that is called after its verbs is called after others, once one of those has left it. */
export function renewNames(step: Step): Step {
  const rejected = byClass(step.rejections);
  let renewed = step;
  for (const [name, verbs] of step.classes) {
    const staying = verbs.filter((verb) => !rejected.get(name)?.includes(verb));
    const fits = name
      .replace(/′+$/, '')
      .split(', ')
      .every((verb) => staying.includes(verb));
    if (!fits && staying.length > 0 && !step.named.includes(name))
      renewed = relabel(renewed, name, nameAfter(renewed.classes, staying));
  }
  return renewed;
}

function split(step: Step, name: string, part: Split): Change {
  const members = membersOf(step, name);
  if (members.length < 2) throw new InputError(`${quoted(name)} has only one verb.`, 'It cannot be split.');
  const halves = part(members).map((half) => members.filter((verb) => half.includes(verb)));
  const [kept, parted] = halves[0].includes(members[0]) ? halves : halves.reverse();
  const fresh = nameAfter(step.classes, parted);
  return {
    label: `Split ${counted(parted.length, 'verb')} off ${name}, as ${fresh}`,
    classes: step.classes.flatMap(
      (entry): Classes =>
        entry[0] === name
          ? [
              [name, kept],
              [fresh, parted],
            ]
          : [entry],
    ),
    pins: step.pins.map(([verb, home]) => [verb, parted.includes(verb) ? fresh : home]),
  };
}

/** What a correction changes in the work, before the other verbs are classed again. */
export function correct(step: Step, edit: Correction, part: Split): Change {
  switch (edit.type) {
    case 'move': {
      const homes = homesIn(step.classes);
      const to = classCalled(step.classes, edit.to);
      const moved = pin(
        step,
        edit.verbs.map((verb) => [verb, to ?? edit.to]),
      );
      const verbs = someOf(edit.verbs, 4);
      if (to === undefined)
        return { ...moved, named: [...step.named, edit.to], label: `Started ${edit.to} with ${verbs}` };
      const stay = edit.verbs.every((verb) => homes.get(verb) === to);
      return { ...moved, label: stay ? `Pinned ${verbs} in ${to}` : `Moved ${verbs} to ${to}` };
    }
    case 'unpin':
      return { label: `Unpinned ${edit.verb}`, pins: except(step.pins, edit.verb) };
    case 'reject': {
      membersOf(step, edit.class);
      const rejections: Placement[] = [...except(step.rejections, edit.verb, edit.class), [edit.verb, edit.class]];
      const refused = new Set(rejections.filter(([verb]) => verb === edit.verb).map(([, name]) => name));
      if (step.verbs.includes(edit.verb) && step.classes.every(([name]) => refused.has(name)))
        throw new InputError(`No other class is left for ${quoted(edit.verb)}.`, 'Move it to a new class.');
      const [pins, seconds] = [step.pins, step.seconds].map((said) => except(said, edit.verb, edit.class));
      return { label: `Rejected ${edit.verb} from ${edit.class}`, rejections, pins, seconds };
    }
    case 'allow':
      return {
        label: `Allowed ${edit.verb} in ${edit.class} again`,
        rejections: except(step.rejections, edit.verb, edit.class),
      };
    case 'second':
      if (edit.class && membersOf(step, edit.class).includes(edit.verb))
        throw new InputError(`${quoted(edit.class)} is the first class of ${quoted(edit.verb)}.`, 'Choose another.');
      return {
        label: edit.class
          ? `Gave ${edit.verb} the second class ${edit.class}`
          : `Took away the second class of ${edit.verb}`,
        seconds: [...except(step.seconds, edit.verb), [edit.verb, edit.class]],
        rejections: except(step.rejections, edit.verb, edit.class),
      };
    case 'note': {
      const standing = new Map(step.notes).get(edit.verb) ?? '';
      // Another tab changed the note while this one was being typed: neither text is given up.
      const note = standing === edit.was ? edit.note : `${standing}\n${edit.note}`.trim();
      const notes = except(step.notes, edit.verb);
      return { label: `Saved the note on ${edit.verb}`, notes: note ? [...notes, [edit.verb, note]] : notes };
    }
    case 'rename': {
      membersOf(step, edit.class);
      if ((classCalled(step.classes, edit.name) ?? edit.class) !== edit.class)
        throw new InputError(
          `There is a class called ${quoted(edit.name)} already.`,
          'Choose another name, or merge the two.',
        );
      const renamed = relabel(step, edit.class, edit.name);
      return { ...renamed, named: [...renamed.named, edit.name], label: `Renamed ${edit.class} to ${edit.name}` };
    }
    case 'merge':
      for (const name of [edit.class, edit.into]) membersOf(step, name);
      if (edit.class === edit.into) throw new InputError('A class cannot be merged with itself.', 'Choose another.');
      return { ...relabel(step, edit.class, edit.into), label: `Merged ${edit.class} into ${edit.into}` };
    case 'split':
      return split(step, edit.class, part);
  }
}
