import { InputError } from '../../core/errors.ts';
import { chooseFrom } from '../../core/spelling.ts';
import { quoted } from '../../core/wording.ts';
import { splitFrame } from '../../grammar/frames.ts';
import type { Database } from '../../io/database/database.ts';
import { type Sql, sql } from '../../io/database/sql.ts';
import { isPattern, splitCondition, type UseQuery } from './filter.ts';

const NAMED = 60;

/**
 * Refuses a preposition, link or marker that the corpus never has, which is likelier a slip than a finding. It reads
 * all the uses, so it is for a query that found none.
 */
export async function checkLabels(database: Database, uses: Sql, query: UseQuery): Promise<void> {
  const namesIn = (conditions: readonly string[] = []): string[] =>
    conditions.flatMap((each) => splitCondition(each).names);
  const inFrames = (query.frame ?? []).flatMap((list) => list.split(',')).flatMap((frame) => splitFrame(frame).pps);
  const kinds = [
    {
      kind: 'preposition',
      typed: [...namesIn(query.pp), ...inFrames],
      column: sql`[item.preposition FOR item IN pps]`,
    },
    { kind: 'link', typed: namesIn(query.link), column: sql`[item.link FOR item IN links]` },
    { kind: 'marker', typed: query.marker ?? [], column: sql`markers` },
  ];
  for (const { kind, typed, column } of kinds) {
    if (typed.length === 0) continue;
    const rows = await database.rows<{ label: string }>(
      sql`SELECT label FROM (SELECT unnest(${column}) AS label FROM ${uses}) GROUP BY label ORDER BY count(*) DESC, label`,
    );
    const labels = rows.map(({ label }) => label);
    const spellings = new Set(
      labels.flatMap((label) => [label, ...label.split('.')]).map((label) => label.toLowerCase()),
    );
    const isKnown = (name: string): boolean => spellings.has(name.toLowerCase());
    const unknown = typed.find((name) => !isPattern(name) && !name.startsWith('@') && !isKnown(name));
    if (unknown !== undefined)
      throw new InputError(`No use has the ${kind} ${quoted(unknown)}.`, chooseFrom(labels.slice(0, NAMED), unknown));
  }
}
