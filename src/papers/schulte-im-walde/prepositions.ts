import { Bag } from '../../features/counts.ts';
import { listed } from '../../grammar/word-lists.ts';
import type { Subcategorisation } from './subcategorisation.ts';

export const PP_CHOICES = ['argument', 'chosen', 'all'] as const;
export type PpChoice = (typeof PP_CHOICES)[number];

const withCase = (name: string, prepositions: string): string[] =>
  listed(prepositions).map((word) => `${name}.${word}`);

/** The German `chosen` list is the thesis's (5.1.2). It does not list its argument PPs, so the other three are ours. */
const LISTS: Readonly<Record<string, Record<'argument' | 'chosen', readonly string[]>>> = {
  de: {
    chosen: [
      ...withCase('Akk', 'an auf bis durch für gegen in ohne um unter vgl über'),
      ...withCase('Dat', 'ab an auf aus bei in mit nach seit unter von vor zu zwischen über'),
      ...withCase('Gen', 'wegen während'),
      'Nom.vgl',
    ],
    argument: [
      ...withCase('Akk', 'an auf für gegen in um vgl über'),
      ...withCase('Dat', 'an auf aus bei in mit nach unter von vor zu'),
      'Nom.vgl',
    ],
  },
  en: {
    chosen: [
      ...listed(`about across after against along among around as at before between by down during for from in into
        like of off on onto over through to under upon with`),
      'out of',
    ],
    argument: [...listed('about against as at for from in into of off on onto over to upon with'), 'out of'],
  },
};

/** The PPs that refine the frames. A language with no list takes the 30 most frequent with these verbs, or 15. */
export function choosePps(verbs: readonly Subcategorisation[], language: string, choice: PpChoice): readonly string[] {
  if (choice !== 'all' && Object.hasOwn(LISTS, language)) return LISTS[language][choice];
  const seen = new Bag();
  for (const { pps } of verbs) for (const bag of pps.values()) for (const [pp, count] of bag) seen.add(pp, count);
  return seen
    .ranked()
    .slice(0, { argument: 15, chosen: 30, all: undefined }[choice])
    .map(([pp]) => pp)
    .sort();
}
