/** Those that are less likely to stand within a cell come first. */
const SEPARATORS = ['\t', ';', ',', '|'];
/** The end of the sample may cut it off. */
const QUOTED_CELL = /(?<=(?:^|[\n\t;,|]) ?)"[^"]*(?:""[^"]*)*(?:"|$)/g;
/** So many lines of title may hold a separator that the table does not use. */
export const TITLE_LINES = 3;

/** The rows of a sample, well enough to tell their shape: a quoted cell loses its separators and line breaks. */
export const roughRows = (lines: readonly string[], separator: string): string[][] =>
  lines
    .join('\n')
    .replace(QUOTED_CELL, (cell) => cell.replaceAll(separator, ' ').replaceAll('\n', ' '))
    .split('\n')
    .map((line) => line.split(separator));

/** The separator under which a sample has the header that the caller looks for. */
export const headerSeparator = (
  lines: readonly string[],
  hasHeader: (rows: string[][], separator: string) => boolean,
): string | undefined => SEPARATORS.find((separator) => hasHeader(roughRows(lines, separator), separator));

/** The separator that divides most rows of a sample. */
export function guessSeparator(lines: readonly string[]): string | undefined {
  const trials = SEPARATORS.map((separator) => {
    const rows = roughRows(lines, separator).filter((cells) => cells.length > 1);
    return {
      separator,
      occurs: rows.length > 0,
      divided: rows.filter((cells) => cells.filter(Boolean).length > 1).length,
    };
  });
  const most = Math.max(...trials.map(({ divided }) => divided));
  const enough = Math.max(most / 2, most - TITLE_LINES);
  return trials.find(({ divided, occurs }) => occurs && divided >= enough)?.separator;
}
