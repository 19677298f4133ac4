import { describePlace, InputError } from '../../core/errors.ts';
import { quoted, someOf } from '../../core/wording.ts';
import { belowTitle } from './headings.ts';
import { guessedEntries, headedEntries } from './layout.ts';
import { filledCells, type Row, type Table, type TableOptions, widthOf } from './table.ts';
import { distinctVerbs, tidyVerb, verbsIn } from './verbs.ts';

/** As in *get rid of*. */
const MOST_WORDS = 3;

const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);
const isLong = (cell: string): boolean => tidyVerb(cell).split(' ').length > MOST_WORDS;
const isTitle = (row: Row): boolean =>
  row.cells.some(
    (cell) =>
      hasLetter(cell) &&
      (/:$|^(words?|wort)$|\bverb(s|en|liste)?\b/i.test(cell) || (isLong(cell) && /[\p{Lu}\d]/u.test(cell))),
  );

/** A capitalised phrase with an empty line below it, above a list that has neither. */
const standsApart = ([top, ...rest]: readonly Row[]): boolean =>
  rest.length > 1 &&
  /^\p{Lu}/u.test(top.cells[0]) &&
  tidyVerb(top.cells[0]).includes(' ') &&
  rest.every(({ line, cells }, i) => line > top.line + 1 && line === rest[0].line + i && !/^\p{Lu}/u.test(cells[0]));

function unheadedVerbs(table: Table, { warn }: TableOptions): string[] {
  const { file } = table;
  const first = table.rows.findIndex((row, i) => !isTitle(row) && !(i === 0 && standsApart(table.rows)));
  const rows = first < 0 ? [] : table.rows.slice(first);
  const noteTitle = (title: readonly Row[]): void => {
    for (const row of title)
      warn?.(
        `${describePlace({ file, line: row.line })}Read ${quoted(filledCells(row).join(' '))} as a title, not as a verb.`,
      );
  };
  noteTitle(table.rows.slice(0, Math.max(first, 0)));
  // Counts, ranks and features are no verbs.
  const words = rows.map(({ cells }) => cells.filter((cell) => hasLetter(cell) && Number.isNaN(Number(cell))));
  const all = (lists: readonly string[][]): string[] =>
    lists
      .flat()
      .flatMap(verbsIn)
      .flatMap((verb) => (isLong(verb) ? verb.split(' ') : verb));
  if (rows.length === 1 || words.every((cells) => cells.length <= 1)) return all(words);
  const isMatrix = rows.slice(1).every((row, i) => words[i + 1].length === 1 && filledCells(row).length > 1);
  if (isMatrix) return all(words.slice(1));

  const body = belowTitle(rows);
  const guessed = guessedEntries({ ...table, rows }, { warn });
  if (guessed) {
    noteTitle(rows.slice(0, rows.length - body.length));
    const names = [...new Set(guessed.map(({ className }) => className))].filter(hasLetter);
    if (names.length > 0)
      warn?.(`${describePlace({ file })}Read ${someOf(names.map(quoted), 5)} as classes, not as verbs.`);
    return guessed.map(({ verb }) => verb);
  }
  if (table.separator === ', ' && (widthOf(rows) > 2 || rows.some((row) => filledCells(row).length === 1)))
    return all(words);
  const remedy = 'Write "verb" above that column, or put one verb on each line.';
  throw new InputError('It is not clear which column holds the verbs.', remedy, { file, line: body[0].line });
}

/** The verbs of a list, or of a table of classes or features: each once, in order, in small letters. */
export function verbListOf(table: Table, options: TableOptions = {}): string[] {
  const verbs = headedEntries(table, options)?.entries.map(({ verb }) => verb) ?? unheadedVerbs(table, options);
  if (verbs.length === 0)
    throw new InputError('There are no verbs here.', 'Put one verb on each line.', { file: table.file });
  return distinctVerbs(verbs);
}
