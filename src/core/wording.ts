/** `1,200`. `toLocaleString` takes 20 ms to start. */
export const grouped = (count: number): string => String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');

/** `1 file`, `1,200 files`. */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

/** `a, b, c and 7 more`. */
export function someOf(items: readonly string[], shown = 10): string {
  const more = items.length > shown ? ` and ${items.length - shown} more` : '';
  return items.slice(0, shown).join(', ') + more;
}

/** A user's text within a message: short, on one line, and with nothing that a terminal would obey. */
export const quoted = (text: string): string =>
  `"${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\p{Cc}/gu, ' ')}"`;
