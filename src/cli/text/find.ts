import type { FindResult } from '../../api/find.ts';
import { counted, grouped } from '../../core/wording.ts';
import type { FoundUse } from '../../uses/query/concordance.ts';
import type { FrequencyRow } from '../../uses/query/frequencies.ts';
import { bold, dim, sections, table, wrap } from '../print.ts';

const SIGNS: Readonly<Record<string, string>> = { subject: 'S', object: 'O', indirect: 'I' };
const KEY =
  '*verb*, [S subject], [O object], [I indirect object], [P noun phrase of a PP]. Passives are marked as actives are.';
/** Characters shown before the first marked word, and after the last. */
const MARGIN = 60;

/** A corpus's text may hold what a terminal would obey. */
const printable = (text: unknown): string => String(text ?? '').replace(/\p{Cc}/gu, ' ');

function marked({ sentence, start, end, spans }: FoundUse): string {
  const all = [{ slot: 'verb', start, end }, ...spans];
  // Where two stretches meet, one closes before the next opens; of two that nest, the outer opens first and closes last.
  const signs = all
    .flatMap(({ slot, start, end }) => {
      const isVerb = slot === 'verb' || slot === 'particle';
      return [
        { at: start, order: 1 / (end - start), text: isVerb ? '*' : dim(`[${SIGNS[slot] ?? 'P'} `) },
        { at: end, order: -1 / (end - start), text: isVerb ? '*' : dim(']') },
      ];
    })
    .sort((a, b) => a.at - b.at || a.order - b.order);
  const from = signs[0].at > MARGIN ? sentence.lastIndexOf(' ', signs[0].at - MARGIN) + 1 : 0;
  const to = sentence.indexOf(' ', signs[signs.length - 1].at + MARGIN);
  const pieces = signs.map(({ at, text }, i) => {
    const before = printable(sentence.slice(signs[i - 1]?.at ?? from, at));
    return (at === end ? bold(before) : before) + text;
  });
  const rest = printable(sentence.slice(signs[signs.length - 1].at, to < 0 ? undefined : to));
  return `${from > 0 ? '… ' : ''}${pieces.join('')}${rest}${to < 0 ? '' : ' …'}`;
}

function useText(use: FoundUse): string {
  const { verb, frame, voice, document } = use;
  const facts = [verb, frame, voice === 'passive' && voice, document].filter(Boolean).map(printable);
  return `${wrap(marked(use))}\n${dim(`    ${facts.join(', ')}`)}`;
}

const FIGURES: Readonly<Record<string, [heading: string, decimals: number]>> = {
  count: ['count', 0],
  per_million: ['per million', 1],
  documents: ['documents', 0],
  dispersion: ['dispersion', 2],
  uses: ['of uses', 0],
  share: ['share', 3],
  log_dice: ['logDice', 1],
  log_likelihood: ['G²', 0],
};

function groupsText(groups: readonly FrequencyRow[]): string {
  const columns = Object.keys(groups[0]);
  const cell = (column: string, value: unknown): string =>
    Object.hasOwn(FIGURES, column) ? Number(value).toFixed(FIGURES[column][1]) : printable(value ?? '(none)');
  return table(
    columns.map((column) => FIGURES[column]?.[0] ?? column),
    groups.map((group) => columns.map((column) => cell(column, group[column]))),
  );
}

export function findText(
  { count, uses = [], groups = [], rows = 0 }: FindResult,
  { out, sample, participles }: { out?: string; sample?: number; participles?: boolean },
): string {
  const drawn = sample !== undefined && sample < count ? `, of which ${grouped(sample)} were drawn at random` : '';
  const found = `Found ${counted(count, participles ? 'participle' : 'use')}${drawn}.`;
  if (out !== undefined) return `${found}\nWrote ${out}: ${counted(rows, 'row')}.`;
  const more = ' --top lists more, and --out writes them all.';
  if (groups.length > 0)
    return sections(
      groupsText(groups),
      wrap(found + (groups.length < rows ? ` These are ${groups.length} of ${counted(rows, 'row')}.${more}` : '')),
    );
  const cut =
    uses.length > 0 && uses.length < Math.min(count, sample ?? count)
      ? ` These ${uses.length} are the easiest to read.${more}`
      : '';
  return sections(uses.map(useText).join('\n'), uses.length > 0 && dim(wrap(KEY)), wrap(found + cut));
}
