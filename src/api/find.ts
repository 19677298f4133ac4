import { InputError } from '../core/errors.ts';
import { once } from '../core/once.ts';
import { optionName } from '../core/options.ts';
import { DEFAULT_RANDOM_SEED } from '../core/random.ts';
import { check } from '../core/schema/check.ts';
import type { Checked, Given, GivenTo } from '../core/schema/schema.ts';
import type { Database } from '../io/database/database.ts';
import { type Sql, sql } from '../io/database/sql.ts';
import { checkOutput } from '../io/output.ts';
import { reading } from '../io/system-errors.ts';
import { agreedLanguage, claimsOf } from '../language/claims.ts';
import { withIndex } from '../profile/open-index.ts';
import { usesOfVerbs } from '../study/verb-uses.ts';
import { fieldsOf } from '../uses/documents.ts';
import { readManifest, tablesOfIndex } from '../uses/folder.ts';
import { concordance, type FoundUse } from '../uses/query/concordance.ts';
import { filterOf } from '../uses/query/filter.ts';
import { type FrequencyRow, frequencies } from '../uses/query/frequencies.ts';
import { checkLabels } from '../uses/query/labels.ts';
import { tableOfUses } from '../uses/query/table.ts';
import { narrowed } from '../uses/query/where.ts';
import { findSchema } from './schemas/uses.ts';

export type FindOptions = Given<typeof findSchema.options>;
type CheckedFindOptions = Checked<typeof findSchema.options>;

export interface FindResult {
  /** How many uses match. */
  readonly count: number;
  /** Without `by` or `out`: the sample, or else the `top` that are easiest to read; in the order of the corpus. */
  readonly uses?: readonly FoundUse[];
  /** With `by` and no `out`: the `top` commonest groups. */
  readonly groups?: readonly FrequencyRow[];
  /** With `by` or `out`: how many rows the whole table has. */
  readonly rows?: number;
}

const DEFAULT_TOP = 25;
/** More would not fit into memory as objects. */
const MOST_LISTED = 500_000;

/** Only the keys are sorted, as whole rows are wide. */
const first = (hits: Sql, order: Sql, limit: number): Sql => sql`(
  FROM ${hits} SEMI JOIN (SELECT sentence_id, start, lemma FROM ${hits} ORDER BY ${order}, sentence_id, start LIMIT ${limit})
  USING (sentence_id, start, lemma))`;

async function search(
  database: Database,
  index: string,
  verbs: readonly string[],
  options: CheckedFindOptions,
): Promise<FindResult> {
  const { by, out, sample, top = sample ?? DEFAULT_TOP, randomSeed = DEFAULT_RANDOM_SEED, where = [] } = options;
  const { language } = await readManifest(index);
  agreedLanguage([...claimsOf(options), { by: index, language }]);
  const { lemmas, warn } = options;
  const open = once(async () =>
    (await import('../profile/source.ts')).openSource([index], { language: options.language, lemmas, warn }),
  );
  const mayNameVerbs = [...(options.link ?? []), ...(options.pp ?? [])].some((condition) => condition.includes(':'));
  const query = { ...options, merged: mayNameVerbs ? (await open()).lemmas.merged : [] };
  const filter = filterOf(query, language);
  const whole = tablesOfIndex(index, options.participles ? ['participles'] : ['uses']);
  const { all, ofVerbs } = await usesOfVerbs(database, whole.uses, verbs, open, lemmas !== undefined);
  const tables = await narrowed(database, { ...whole, uses: all }, where);
  const fields = await fieldsOf(database, tables.documents);

  const matching = sql`(FROM ${tables.uses} WHERE ${ofVerbs} AND ${filter})`;
  const [{ count }] = await database.rows<{ count: number }>(sql`SELECT count(*) AS count FROM ${matching}`);
  if (count === 0) await checkLabels(database, whole.uses, options);
  const hits =
    sample === undefined
      ? matching
      : first(matching, sql`hash((hash(sentence_id, start) >> 1) + ${randomSeed}::UBIGINT)`, sample);
  const grouped = by && frequencies({ ...tables, by, query, hits, fields });
  if (out !== undefined) {
    const { writeQuery } = await import('../io/tables/write-query.ts');
    return { count, rows: await writeQuery(database, grouped ?? tableOfUses(hits, tables, fields, query), out) };
  }
  if (Math.min(top, count) > MOST_LISTED)
    throw new InputError('So many uses cannot be listed at once.', `Write them to a table with ${optionName('out')}.`);
  if (grouped) {
    const rows = await database.run(sql`CREATE TABLE grouped AS ${grouped}`);
    return { count, rows, groups: await database.rows(sql`FROM grouped LIMIT ${top}`) };
  }
  const shown = top >= Math.min(count, sample ?? count) ? hits : first(hits, sql`rank`, top);
  return { count, uses: await concordance(database, shown, { ...tables, sentences: whole.sentences }, fields, query) };
}

/** Finds the uses of some verbs, or of all, that have certain frames, words or markers; or counts them by some columns. */
export async function find(listed?: GivenTo<typeof findSchema.argument>, given?: FindOptions): Promise<FindResult> {
  const [verbs, options] = check(findSchema, listed, given);
  const { source = [], out } = options;
  if (out !== undefined) await checkOutput(out, { inputs: [...source, options.lemmas, options.metadata] });
  return withIndex(source, options, async (index, scratch) => {
    const { Database } = await import('../io/database/database.ts');
    const database = await Database.open({ ...options, scratch });
    return reading(index, () => search(database, index, verbs, options)).finally(() => database.close());
  });
}
