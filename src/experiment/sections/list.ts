import { foldWord } from '../../core/spelling.ts';
import { labelsOf, type Plan } from '../plan.ts';
import type { Section } from '../spec/schema.ts';
import { usesOracle } from '../spec/set-up.ts';
import { orUnavailable, Unavailable } from '../unavailable.ts';
import { type Drawing, EMPTY, type ExhibitCell, headingsOf } from './exhibit.ts';
import { type Item, lists, type VerbListing } from './lists.ts';

/** A published list is text: names between commas, each perhaps with a number after it. */
function sharedWith(items: readonly Item[], published: string): string {
  const theirs = published.split(',').map((item) => foldWord(item.replace(/\s-?[\d.]+$/, '').trim()));
  const ours = new Set(items.map(({ name }) => foldWord(name)));
  return `${theirs.filter((name) => ours.has(name)).length} of ${theirs.length}`;
}

export function planList(section: Section<'list'>, plan: Plan): Drawing {
  const { needs, of }: VerbListing = lists[section.list];
  const rows = plan.places(section.rows);
  plan.checkPublished(section.published, rows);
  const setUps = rows.map(({ entries }) =>
    plan.setUp([section.with, ...entries, { score: 'pairF', show: 'result', reruns: 0 }], { run: needs === 'run' }),
  );
  if (needs === 'verb' && setUps.some(({ verb }) => verb === undefined))
    plan.refuse('has a row with no verb', 'Give an axis such as { verb: [load, spray] }.', 'rows');

  return async (lab) => {
    const cellsOf = async (row: number): Promise<ExhibitCell[]> => {
      const items = await orUnavailable(of(lab, setUps[row], section.top ?? 10));
      const published = section.published?.[row];
      const beside = (shared: string): ExhibitCell[] => (published ? [{ text: published }, { text: shared }] : []);
      if (items instanceof Unavailable) return [{ text: EMPTY, problem: items.message }, ...beside(EMPTY)];
      const text = items.map(({ name, figure }) => (figure ? `${name} ${figure}` : name)).join(', ');
      return [
        { text, oracle: needs === 'run' && usesOracle(setUps[row]) },
        ...beside(sharedWith(items, published ?? '')),
      ];
    };
    return {
      sheet: {
        headings: headingsOf(rows),
        columns: section.published ? [['Here'], ['Published'], ['In both']] : [[section.list]],
        rows: await Promise.all(rows.map(async (row, r) => ({ labels: labelsOf(row), cells: await cellsOf(r) }))),
      },
    };
  };
}
