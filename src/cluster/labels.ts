import type { Points } from '../algebra/memory.ts';
import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import type { Classification, Matrix } from '../core/shapes.ts';

/** Each verb's cluster, numbered from 0. */
export type Labels = Int32Array;

/** The most verbs in one clustering. A hierarchy keeps a number for each pair, which is 1.6 GB at this size. */
export const MOST_VERBS = 20_000;

export function checkVerbCount(verbs: number): void {
  if (verbs === 0) throw new InputError('There are no verbs to cluster.', 'Give at least one.');
  if (verbs > MOST_VERBS)
    throw new InputError(
      `There are ${verbs} verbs, and a clustering takes at most ${MOST_VERBS}.`,
      `Choose some with ${optionName('verbs')}, or leave out the rarest.`,
    );
}

export function checkClusterCount(k: number, verbs: number): void {
  checkVerbCount(verbs);
  if (Number.isInteger(k) && k >= 1 && k <= verbs) return;
  const subject = verbs === 1 ? '1 verb' : `${verbs} verbs`;
  throw new InputError(`${subject} cannot make ${k} classes.`, `Choose a k from 1 to ${verbs}.`);
}

export const pointsOf = ({ verbs, features, values }: Matrix): Points => ({
  rows: verbs.length,
  columns: features.length,
  values,
});

/** The same partition, with its clusters numbered in order of their first verbs. */
export function renumber(labels: ArrayLike<number>): Labels {
  const numbers = new Map<number, number>();
  const renumbered = new Int32Array(labels.length);
  for (let verb = 0; verb < labels.length; verb++) {
    const number = numbers.get(labels[verb]) ?? numbers.size;
    numbers.set(labels[verb], number);
    renumbered[verb] = number;
  }
  return renumbered;
}

/** The rows of each cluster. A verb labelled −1 is in none. */
export function membersOf(labels: Labels): number[][] {
  const members: number[][] = [];
  for (let verb = 0; verb < labels.length; verb++) {
    while (members.length <= labels[verb]) members.push([]);
    if (labels[verb] >= 0) members[labels[verb]].push(verb);
  }
  return members;
}

/** The clusters as classes named 1, 2, 3 and so on. */
export const classesOf = (verbs: readonly string[], labels: Labels): Classification =>
  new Map(membersOf(renumber(labels)).map((rows, label) => [String(label + 1), rows.map((row) => verbs[row])]));
