/** Which column of a table, or field of JSON Lines, holds the text. */
import { offPage, optionName } from '../../core/options.ts';
import { quoted, someOf } from '../../core/wording.ts';
import { type FormatOptions, type Refusal, shareOf } from './format.ts';

const PLAIN_NAMES = ['text', 'content', 'body', 'raw_content', 'full_text'];
/** The likeliest first. The later ones hold a title or a number as often as the text. */
const TEXT_NAMES = [...PLAIN_NAMES, 'article', 'sentence', 'utterance', 'document'];

export const nameKey = (name: string): string => name.replaceAll('"', '').trim().toLowerCase().normalize('NFC');

export const textNames = ({ textColumn }: FormatOptions): readonly string[] =>
  textColumn === undefined ? TEXT_NAMES : [nameKey(textColumn)];

export const nameTheText = (names: readonly string[]): string =>
  `It has ${someOf(names.map(quoted))}. If one holds text, ${offPage(`name it with ${optionName('textColumn')}`, 'rename it "text"')}.`;

/** The names under which the text is to be found, given a sample of the values under each name. */
export function chooseText(
  sample: ReadonlyMap<string, readonly string[]>,
  options: FormatOptions,
): readonly string[] | Refusal {
  const present = textNames(options).filter((name) => sample.has(name));
  if (options.textColumn !== undefined)
    return present.length > 0
      ? present
      : { is: `a table with no column headed ${quoted(options.textColumn)}`, remedy: nameTheText([...sample.keys()]) };
  // Our own tables of uses and of classes quote sentences, which were counted where they came from.
  if (sample.has('verb') && (['frame', 'start', 'end'].every((name) => sample.has(name)) || sample.has('confidence')))
    return {
      is: 'a table of results',
      remedy: offPage(
        `To read it as a corpus, give ${optionName('textColumn', present[0])}.`,
        'Give the corpus itself.',
      ),
    };
  const spaces = new Map([...sample].map(([name, values]) => [name, [...new Set(values)].join('').split(' ').length]));
  const most = Math.max(...spaces.values());
  const holdsText = (name: string): boolean => {
    const values = (sample.get(name) ?? []).filter(Boolean);
    const isProse = shareOf(values, (value) => value.includes(' ')) >= 0.5 && 2 * new Set(values).size > values.length;
    return spaces.get(name) === most || (PLAIN_NAMES.includes(name) && isProse);
  };
  const chosen = present.find(holdsText);
  if (chosen) return [chosen, ...PLAIN_NAMES.filter((name) => name !== chosen)];
  const wordiest = [...spaces].find(([, count]) => count === most)?.[0] ?? '';
  return {
    is: `a table whose text could be under ${quoted(present[0])} or ${quoted(wordiest)}`,
    remedy: offPage(`Say which with ${optionName('textColumn')}.`, 'Head the right one "text", and no other.'),
  };
}
