import type { ShowResult, VerbPage } from '../../api/show.ts';
import type { SlotSketch } from '../../classes/explain/findings.ts';
import { isOfDerivedForm, shareOf } from '../../classes/explain/share.ts';
import { counted } from '../../core/wording.ts';
import { percent } from '../../report/wording.ts';
import { bold, dim, sections, table, wrap } from '../print.ts';
import { descriptionsText, framesText, frameText } from './thesis-tables.ts';
import { comparisonText, corporaText } from './traits.ts';

export interface ShowFlags {
  readonly frame?: string;
  readonly top?: number;
}

const EXAMPLES = 5;

const title = ({ verb, uses }: VerbPage): string => `${bold(verb)}  ${counted(uses, 'use')}`;

function slotSize({ slot, count, uses: filling }: SlotSketch, uses: number): string {
  if (filling === undefined) return counted(count, isOfDerivedForm(slot) ? 'participle' : 'word');
  return `${filling}, ${percent(shareOf({ slot, count: filling }, uses))} of uses`;
}

function slotText(slot: SlotSketch, uses: number, top: number): string {
  const { label, heads } = slot;
  const commonest = heads.slice(0, top).map(({ word, count }) => `${word} ${count}`);
  const typical = heads
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.logDice - a.logDice)
    .slice(0, top);
  return [
    `${bold(label)}  ${dim(slotSize(slot, uses))}`,
    commonest.length > 0 && wrap(`by count: ${commonest.join(', ')}`, 2),
    typical.length > 0 &&
      wrap(`by logDice: ${typical.map(({ word, logDice }) => `${word} ${logDice.toFixed(1)}`).join(', ')}`, 2),
  ]
    .filter(Boolean)
    .join('\n');
}

function examplesText({ examples, tables }: VerbPage): string {
  const frames = tables.withPps.flatMap(({ name }) => examples.find(({ frame }) => frame === name) ?? []);
  const lines = frames
    .slice(0, EXAMPLES)
    .map(({ frame, text, file }) => `${frame}  ${dim(file)}\n${wrap(text.replace(/\p{Cc}/gu, ' '), 2)}`);
  return lines.length === 0 ? '' : [bold('Examples'), ...lines].join('\n');
}

function pageText(page: VerbPage, language: string, top: number): string {
  const { uses, prepositions, alternations, slots } = page;
  const listed = prepositions.slice(0, top).map((each) => `${each.label} ${percent(shareOf(each, uses))}`);
  const alternating = alternations.map(({ label, overlap, heads }) =>
    wrap(`${label} (overlap ${overlap.toFixed(2)}): ${heads.join(', ')}`, 2),
  );
  return sections(
    title(page),
    framesText(page.tables, language, top),
    listed.length > 0 && `${bold('Prepositions')}\n${wrap(listed.join(', '), 2)}`,
    slots.map((slot) => slotText(slot, uses, Math.min(top, 8))).join('\n'),
    alternating.length > 0 && [bold('Alternations'), ...alternating].join('\n'),
    descriptionsText(page.tables, top),
    examplesText(page),
  );
}

function sideBySideText(pages: readonly VerbPage[], top: number): string {
  const names = pages.map(({ verb }) => verb);
  const shares = (heading: string, list: 'frames' | 'prepositions'): string => {
    const labels = [...new Set(pages.flatMap((page) => page[list].map(({ label }) => label)))];
    const rows = labels.map((label) => ({
      label,
      shares: pages.map((page) => {
        const found = page[list].find((each) => each.label === label);
        return found ? shareOf(found, page.uses) : 0;
      }),
    }));
    rows.sort((a, b) => Math.max(...b.shares) - Math.max(...a.shares));
    return table(
      [heading, ...names],
      rows.slice(0, top).map(({ label, shares }) => [label, ...shares.map(percent)]),
    );
  };
  return sections(pages.map(title).join('    '), shares('Frame', 'frames'), shares('Preposition', 'prepositions'));
}

export function showText({ language, verbs, comparison, corpora }: ShowResult, { frame, top = 10 }: ShowFlags): string {
  if (corpora) return sections(bold(corpora.verbs.join(', ')), corporaText(corpora));
  if (frame !== undefined)
    return sections(...verbs.map((page) => sections(title(page), frameText(page.tables, language, top))));
  if (!comparison) return pageText(verbs[0], language, top);
  return sections(sideBySideText(verbs, top), comparisonText(comparison, [verbs[0].verb, verbs[1].verb]));
}
