import { CLEAR_DOUBLE, DOUBLE, TRANSITIVE } from '../grammar/double-objects.ts';
import { identifier, joined, type Sql, sql } from '../io/database/sql.ts';
import { USES } from './tables.ts';

const OBJECT = Object.keys(USES).filter((column) => column.startsWith('object'));
const indirect = (column: string): string => column.replace('object', 'indirect');
const REVISED = ['frame', 'markers', ...OBJECT, ...OBJECT.map(indirect)].map(identifier);

/** Reads these lemmas' double objects as transitives, and hides the evidence. `as_parsed` keeps what a row loses. */
export function judgedUses(uses: Sql, falseDoubles: Sql): Sql {
  const isFalse = sql`frame = ${DOUBLE} AND lemma IN (FROM ${falseDoubles})`;
  const slots = OBJECT.map((column) => {
    const [object, first] = [column, indirect(column)].map(identifier);
    return sql`if(is_false, ${first}, ${object}) AS ${object}, if(is_false, NULL, ${first}) AS ${first}`;
  });
  return sql`(
    SELECT * EXCLUDE (is_false) REPLACE (
        if(is_false, ${TRANSITIVE}, frame) AS frame, [item FOR item IN markers IF item <> ${CLEAR_DOUBLE}] AS markers, ${joined(slots)}),
      if(is_false OR list_contains(markers, ${CLEAR_DOUBLE}), struct_pack(${joined(REVISED)}), NULL) AS as_parsed
    FROM (SELECT *, ${isFalse} AS is_false FROM ${uses}))`;
}

/** Undoes `judgedUses`, since only rows as they were parsed add up. */
export function parsedUses(uses: Sql): Sql {
  const restored = REVISED.map((column) => sql`if(as_parsed IS NULL, ${column}, as_parsed.${column}) AS ${column}`);
  return sql`(SELECT * EXCLUDE (as_parsed) REPLACE (${joined(restored)}) FROM ${uses})`;
}
