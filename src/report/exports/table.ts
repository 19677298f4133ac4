import type { MissingVerb } from '../../classes/discovery.ts';
import type { Overview } from '../overview.ts';

export type ExportRow = readonly (string | number)[];

const twoPlaces = (value: number): number => Math.round(value * 100) / 100;

export const EXPORT_COLUMNS = ['verb', 'class', 'confidence', 'uses', 'seed', 'second', 'broader', 'note'];

const LACKING = 'Not in the corpus.';

/** Whether the text of a `note` cell is ours, and not the user's. */
export const isRemark = (note: string): boolean => note.startsWith(LACKING);

/** A header, then one row a verb: class by class, the surest first, and last the verbs that the corpus lacks. */
export function verbTable({ classes, verbs, missing, run }: Overview): ExportRow[] {
  const seededIn = new Map(
    Object.entries(run.seeds ?? {}).flatMap(([name, seeds]) => seeds.map((verb) => [verb, name] as const)),
  );
  const remark = ({ verb, suggestion }: MissingVerb): string => {
    if (seededIn.has(verb)) return `${LACKING} A seed of ${seededIn.get(verb)}.`;
    return suggestion ? `${LACKING} Did you mean ${suggestion}?` : LACKING;
  };
  const listed = new Map(verbs.map((entry) => [entry.verb, entry]));
  return [
    EXPORT_COLUMNS,
    ...classes.flatMap(({ name, broader, verbs: members }) =>
      members
        .flatMap((verb) => listed.get(verb) ?? [])
        .map(({ verb, confidence, uses, seed, second = '', note = '' }) => [
          ...[verb, name, twoPlaces(confidence), uses],
          ...[seed ? 'yes' : '', second, broader, note],
        ]),
    ),
    ...missing.map((entry) => [entry.verb, '', '', 0, '', '', '', remark(entry)]),
  ];
}
