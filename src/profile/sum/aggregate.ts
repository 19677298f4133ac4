import { identifier, type Sql, sql, unionOf } from '../../io/database/sql.ts';
import { SLOTS } from '../../uses/tables.ts';

/** The columns of a profile that say what a count is a count of, in the order by which it is sorted. */
export const KEY_COLUMNS = sql`verb, kind, frame, slot, tag, word`;

/** One row for each filled slot of each use, with the use's `columns`. */
export const headsOf = (uses: Sql, columns: Sql): Sql =>
  unionOf([
    ...SLOTS.map(
      (slot) => sql`
        SELECT ${columns}, ${slot} AS slot, ${identifier(`${slot}_class`)} AS tag, ${identifier(slot)} AS word
        FROM ${uses} WHERE ${identifier(slot)} IS NOT NULL`,
    ),
    sql`
      SELECT ${columns}, 'pp:' || pp.preposition AS slot, pp.class AS tag, pp.head AS word
      FROM (SELECT ${columns}, unnest(pps) AS pp FROM ${uses})`,
  ]);

/** Counts rows of `USES` into the rows of a profile. It is the only way from sentences to counts. */
export function countsOf(uses: Sql): Sql {
  const items = (list: string): Sql => sql`(SELECT lemma, unnest(${identifier(list)}) AS item FROM ${uses})`;
  const heads = headsOf(uses, sql`lemma, frame`);
  const kinds = {
    frame: sql`lemma, frame FROM ${uses} WHERE frame IS NOT NULL`,
    spelling: sql`lemma, spelling AS word FROM ${uses} WHERE frame IS NOT NULL`,
    form: sql`lemma, inflection AS slot, form AS word FROM ${uses} WHERE frame IS NOT NULL`,
    head: sql`* REPLACE (split_part(frame, ':', 1) AS frame) FROM ${heads}`,
    marker: sql`lemma, item AS slot FROM ${items('markers')}`,
    context: sql`lemma, item.class AS tag, item.word FROM ${items('context')}`,
    link: sql`* FROM ${unionOf([
      sql`SELECT lemma, item.link AS slot, item.class AS tag, item.word FROM ${items('links')}`,
      sql`
        SELECT base_verb AS lemma, 'directional' AS slot, item.class AS tag, item.word
        FROM (SELECT base_verb, unnest(links) AS item FROM ${uses} WHERE base_verb IS NOT NULL)
        WHERE item.link = 'particle'`,
    ])}`,
  };
  const counted = Object.entries(kinds).map(
    ([kind, facts]) =>
      sql`SELECT ${kind} AS kind, * FROM (SELECT *, count(*) AS count FROM (SELECT ${facts}) GROUP BY ALL)`,
  );
  return sql`(
    SELECT lemma AS verb, kind, coalesce(COLUMNS(['frame', 'slot', 'tag', 'word']), ''), count FROM ${unionOf(counted)})`;
}
