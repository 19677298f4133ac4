import { resolve } from 'node:path';

export type SqlValue = string | number | boolean | null | readonly string[] | readonly number[];

/** A statement, or a piece of one. Values stay apart from its text, so that users' words are never read as SQL. */
export class Sql {
  constructor(readonly parts: readonly (string | { readonly value: SqlValue })[]) {}
}

/** Each value in the template is bound as a parameter, and each `Sql` is spliced in. */
export const sql = (texts: TemplateStringsArray, ...values: readonly (Sql | SqlValue)[]): Sql =>
  new Sql(
    texts.raw.flatMap((text, i) => {
      const value = values[i];
      return i === values.length ? [text] : [text, ...(value instanceof Sql ? value.parts : [{ value }])];
    }),
  );

/** Our own text as SQL. Never for what a user gave. */
export const raw = (text: string): Sql => new Sql([text]);

export const identifier = (name: string): Sql => raw(`"${name.replaceAll('"', '""')}"`);

export const joined = (pieces: readonly Sql[], separator = ', '): Sql =>
  new Sql(pieces.flatMap(({ parts }, i) => (i === 0 ? parts : [separator, ...parts])));

export const unionOf = (queries: readonly Sql[]): Sql =>
  sql`(${joined(
    queries.map((query) => sql`(${query})`),
    ' UNION ALL BY NAME ',
  )})`;

/** The rows of some Parquet files. DuckDB would read `*` in a path as a pattern, and `a=b` as a column. */
export function parquet(...paths: string[]): Sql {
  const literal = paths.map((path) => resolve(path).replace(/[*?[]/g, '[$&]'));
  return sql`read_parquet(${literal}, hive_partitioning = false)`;
}

export const allOf = (tests: readonly Sql[]): Sql => sql`(${joined([sql`true`, ...tests], ' AND ')})`;
export const anyOf = (tests: readonly Sql[]): Sql => sql`(${joined([sql`false`, ...tests], ' OR ')})`;
