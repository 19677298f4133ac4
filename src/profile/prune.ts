import { hashText } from './hash.ts';
import type { Pruning } from './profile.ts';
import { emptyColumns, type Names, sliceColumns, type VerbRows } from './rows.ts';
import { isWithheld } from './withheld.ts';

/** The share of a verb's rows that context words can always claim; heads and linked words come first for the rest. */
const CONTEXT_SHARE = 0.35;

/** Among words seen equally often, every verb prefers the same ones, the short and so common, to keep their overlap. */
function commonest(rows: number[], limit: number, { word, count }: VerbRows, { words }: Names): number[] {
  if (rows.length <= limit) return rows;
  const ranked = rows.map((row) => {
    const text = words.text(word[row]);
    return { row, tieBreak: text.length * 2 ** 32 + (hashText(text) >>> 0) };
  });
  ranked.sort((a, b) => count[b.row] - count[a.row] || a.tieBreak - b.tieBreak);
  return ranked.slice(0, limit).map(({ row }) => row);
}

/** Adds the words that go into the empty word of their role, so that every total stays. */
export function prune(rows: VerbRows, names: Names, pruning: Pruning): VerbRows {
  const { minCount = 1, maxWords = Infinity, sentences = true } = pruning;
  if (minCount === 1 && maxWords === Infinity && sentences) return rows;
  const { role, word, count } = rows;
  const stays = new Uint8Array(role.length);
  const heads: number[] = [];
  const context: number[] = [];
  for (let row = 0; row < role.length; row++) {
    const { kind } = names.roles[role[row]];
    if (kind !== 'head' && kind !== 'link' && kind !== 'context') stays[row] = 1;
    else if (!sentences && isWithheld(names.roles[role[row]], names.words.text(word[row]))) continue;
    else if (word[row] !== 0 && count[row] >= minCount) (kind === 'context' ? context : heads).push(row);
  }
  const reserved = Math.min(context.length, Math.floor(maxWords * CONTEXT_SHARE));
  const keptHeads = commonest(heads, maxWords - reserved, rows, names);
  for (const row of keptHeads.concat(commonest(context, maxWords - keptHeads.length, rows, names))) stays[row] = 1;

  const pruned = emptyColumns(role.length);
  let length = 0;
  const append = (from: number, wordId: number, total: number): void => {
    pruned.role[length] = role[from];
    pruned.word[length] = wordId;
    pruned.count[length++] = total;
  };
  for (let start = 0, end = 0; start < role.length; start = end) {
    let rest = 0;
    for (; end < role.length && role[end] === role[start]; end++) if (!stays[end]) rest += count[end];
    if (rest > 0) append(start, 0, rest);
    for (let row = start; row < end; row++) if (stays[row]) append(row, word[row], count[row]);
  }
  return { ...rows, ...sliceColumns(pruned, 0, length) };
}
