import { InputError } from '../../core/errors.ts';
import { chooseFrom } from '../../core/spelling.ts';
import { quoted } from '../../core/wording.ts';
import { allOf, identifier, joined, type Sql, sql } from '../../io/database/sql.ts';
import type { UseQuery } from './filter.ts';
import { askedPps, USE_COLUMNS } from './table.ts';

/** The figures of a group of matching uses. Its own columns come before them. */
export interface FrequencyRow extends Readonly<Record<string, unknown>> {
  readonly count: number;
  /** In a million tokens of the documents that have the row's fields. */
  readonly per_million: number;
  readonly documents: number;
  /** One less Gries's DP over those documents: 1 is spread as evenly as the text is, and near 0 is in one place. */
  readonly dispersion: number;
  /** All the uses that have the row's values, matching or not; and the share of them that match. */
  readonly uses: number;
  readonly share: number;
  readonly log_dice: number;
  /** Dunning's G², negative where the row has fewer matches than chance would give it. */
  readonly log_likelihood: number;
}

export interface Grouping {
  readonly by: readonly string[];
  readonly query: UseQuery;
  /** The matching uses, and all that might have matched. */
  readonly hits: Sql;
  readonly uses: Sql;
  readonly documents: Sql;
  readonly fields: readonly string[];
}

function columnsNamed(by: readonly string[], fields: readonly string[]): string[] {
  const known = [...Object.keys(USE_COLUMNS), ...fields];
  const columns = by
    .flatMap((list) => list.split(','))
    .map((typed) => {
      const column = known.find((name) => name === typed.trim().toLowerCase());
      if (column === undefined)
        throw new InputError(`There is no column called ${quoted(typed)}.`, chooseFrom(known, typed));
      return column;
    });
  return [...new Set(columns)];
}

/** A cell's term of G². */
const term = (observed: Sql, row: Sql, column: Sql): Sql =>
  sql`if(${observed} > 0, ${observed} * ln(${observed}::DOUBLE * all_uses / ${row} / ${column}), 0)`;

/** Counts the matching uses by some columns, with rates, dispersion and association. The commonest come first. */
export function frequencies({ by, query, hits, uses, documents, fields }: Grouping): Sql {
  const columns = columnsNamed(by, fields);
  const keys = joined(columns.map(identifier));
  const byFields = columns.filter((column) => fields.includes(column)).map(identifier);
  const values = columns.map((column) => sql`${USE_COLUMNS[column] ?? identifier(column)} AS ${identifier(column)}`);
  const isByPp = columns.some((column) => /^pp(_|$)/.test(column));
  // A use counts once for each different PP that it has, so that a row's count is what a search for that PP finds.
  const keyed = (rows: Sql, pps: Sql): Sql => sql`(
    SELECT ${isByPp ? sql`DISTINCT sentence_id, start,` : sql``} document_id, ${joined(values)}
    FROM ${isByPp ? sql`(SELECT *, unnest(if(len(${pps}) = 0, [NULL], ${pps})) AS item FROM ${rows})` : rows}
    ${byFields.length > 0 ? sql`JOIN ${documents} USING (document_id)` : sql``})`;
  const same = (table: Sql, names: readonly Sql[]): Sql =>
    allOf(names.map((name) => sql`found.${name} IS NOT DISTINCT FROM ${table}.${name}`));
  const [count, others] = [sql`count`, sql`(all_hits - count)`];
  const [rest, misses] = [sql`(all_uses - uses)`, sql`(all_uses - all_hits)`];
  return sql`
    WITH found AS (
      SELECT ${keys}, tokens, count(*) AS here, sum(count(*)) OVER (PARTITION BY ${keys})::BIGINT AS count
      FROM ${keyed(hits, askedPps(query))} JOIN (SELECT document_id, tokens FROM ${documents}) USING (document_id)
      GROUP BY ${keys}, document_id, tokens),
    sizes AS (SELECT ${joined([...byFields, sql`sum(tokens) AS size`])} FROM ${documents} GROUP BY ALL),
    spread AS (
      SELECT ${joined(columns.map((column) => sql`found.${identifier(column)}`))}, count, size, count(*) AS documents,
        sum(least(here / count, tokens / size)) AS dispersion
      FROM found JOIN sizes ON ${same(sql`sizes`, byFields)} GROUP BY ALL),
    bases AS (SELECT ${keys}, count(*) AS uses FROM ${keyed(uses, sql`pps`)} GROUP BY ALL),
    totals AS (SELECT (SELECT count(*) FROM ${hits}) AS all_hits, (SELECT count(*) FROM ${uses}) AS all_uses)
    SELECT ${joined(columns.map((column) => sql`found.${identifier(column)}`))}, count,
      round(1e6 * count / size, 3) AS per_million, documents, round(dispersion, 3) AS dispersion,
      uses, round(count / uses, 4) AS share, round(14 + log2(2 * count / (all_hits + uses)), 2) AS log_dice,
      round(if(count / uses < all_hits / all_uses, -2, 2) * (
        ${term(count, sql`uses`, sql`all_hits`)} + ${term(sql`(uses - count)`, sql`uses`, misses)} +
        ${term(others, rest, sql`all_hits`)} + ${term(sql`(${rest} - ${others})`, rest, misses)}), 2) AS log_likelihood
    FROM spread found JOIN bases ON ${same(sql`bases`, columns.map(identifier))}, totals
    ORDER BY count DESC, ${joined(columns.map((column) => sql`found.${identifier(column)}`))}`;
}
