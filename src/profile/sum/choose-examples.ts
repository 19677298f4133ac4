import type { Database } from '../../io/database/database.ts';
import { identifier, joined, parquet, type Sql, sql, unionOf } from '../../io/database/sql.ts';
import { SLOTS, type UseTables } from '../../uses/tables.ts';
import { headsOf } from './aggregate.ts';

const OF_A_VERB = 20;
const OF_A_FRAME = 3;
/** In characters. No real sentence is cut. */
const LONGEST_SENTENCE = 20_000;
/** DuckDB cannot spill strings that it is joining, so examples are gathered in batches of about this size. */
const BATCH_BYTES = 50e6;

const commonest = (within: Sql, key: Sql): Sql =>
  sql`row_number() OVER (PARTITION BY ${within} ORDER BY count(*) DESC, ${key})`;

/**
 * Which frames, and which heads of a slot, get examples. What a whole corpus keeps by `rank`, each part of it keeps too,
 * so profiles merge exactly; a frequent head has many chances to be among the first. The commonest, by `count`, are those
 * that a verb's page lists, but to know them takes all the uses.
 */
const CHOICES = {
  rank: {
    frames: sql`true`,
    heads: sql`row_number() OVER (PARTITION BY lemma, slot ORDER BY min(place), word) <= if(slot IN ('subject', 'object'), 70, 20)`,
  },
  count: {
    frames: sql`${commonest(sql`lemma`, sql`frame`)} <= 12 OR ${commonest(sql`lemma, split_part(frame, ':', 1)`, sql`frame`)} = 1`,
    // A PP that is rare for its verb has one example.
    heads: sql`${commonest(sql`lemma, slot`, sql`min(place), word`)} <= CASE
      WHEN slot IN ('subject', 'object') THEN 25
      WHEN sum(count(*)) OVER (PARTITION BY lemma, slot) >= 0.02 * sum(count(*)) OVER (PARTITION BY lemma) THEN 12
      ELSE 1 END`,
  },
};
export type HeadOrder = keyof typeof CHOICES;

/** Orders uses by rank, and tells apart those whose ranks are equal by chance. Copies of one sentence share it. */
const PLACE = sql`(rank::BIGINT << 32) + (hash(frame, start) >> 32)::BIGINT AS place`;

/** The `lemma` and `place` of each verb's first uses, of each chosen frame's first, and of the first with each chosen head. */
const chosen = (uses: Sql, heads: Sql, order: HeadOrder): Sql => sql`(
  WITH firsts AS MATERIALIZED (
    SELECT lemma, min(DISTINCT place, ${OF_A_VERB}) AS places, ${CHOICES[order].frames} AS is_chosen FROM ${uses} GROUP BY lemma, frame)
  SELECT lemma, unnest(min(place, ${OF_A_VERB})) AS place FROM (SELECT lemma, unnest(places) AS place FROM firsts) GROUP BY lemma
  UNION SELECT lemma, unnest(places[:${OF_A_FRAME}]) FROM firsts WHERE is_chosen
  UNION SELECT lemma, min(place) FROM ${heads} GROUP BY lemma, slot, word QUALIFY ${CHOICES[order].heads})`;

/** The chosen uses, each with the JSON of a `StoredExample`. */
function examplesAmong(tables: UseTables, order: HeadOrder): Sql {
  const uses = sql`(SELECT *, ${PLACE} FROM ${tables.uses} WHERE frame IS NOT NULL)`;
  const heads = SLOTS.map((slot) => {
    const [word, ...rest] = ['', '_class', '_head_start', '_head_end'].map((field) => identifier(slot + field));
    return sql`if(${word} IS NULL, [], [json_array(${slot}, ${word}, ${joined(rest)})])`;
  });
  return sql`
    SELECT lemma, frame, place, json_object(
      'rank', rank,
      'heads', ${joined(heads, ' || ')} ||
        [json_array('pp:' || pp.preposition, pp.head, pp.class, pp.head_start, pp.head_end) FOR pp IN pps],
      'text', left(sentence, ${LONGEST_SENTENCE}),
      'verb', [start, "end"],
      'links', [json_array(link.link, link.word, link.class, link.start, link.end) FOR link IN links],
      'markers', markers,
      'file', file,
      'document', replace(document, file || '#', ''))::VARCHAR AS example
    FROM ${uses} SEMI JOIN ${chosen(uses, headsOf(uses, sql`lemma, place`), order)} USING (lemma, place)
    JOIN (SELECT sentence_id, sentence FROM ${tables.sentences}) USING (sentence_id)
    JOIN (SELECT document_id, file, document FROM ${tables.documents}) USING (document_id)`;
}

const storedIn = (profiles: readonly string[]): Sql => sql`
  SELECT lemma, frame, ${PLACE}, example FROM (
    SELECT *, (example ->> 'rank')::INTEGER AS rank, (example ->> '$.verb[0]')::INTEGER AS start FROM (
      SELECT verb AS lemma, frame, unnest(string_split(examples[2:-2], e',\n')) AS example
      FROM ${parquet(...profiles)} WHERE examples <> ''))`;

const STORED_HEADS = sql`(
  SELECT lemma, place, head[1] AS slot, head[2] AS word
  FROM (SELECT lemma, place, unnest(from_json(example -> 'heads', '[["VARCHAR"]]')) AS head FROM candidates))`;

/** Fills the table `examples`: for each verb and frame, a JSON array with one example on each line. */
export async function chooseExamples(
  database: Database,
  tables: UseTables | undefined,
  profiles: readonly string[],
  order: HeadOrder,
): Promise<void> {
  const parts = [
    ...(tables ? [examplesAmong(tables, order)] : []),
    ...(profiles.length > 0 ? [storedIn(profiles)] : []),
  ];
  await database.run(sql`CREATE TABLE candidates AS FROM ${unionOf(parts)}`);
  if (profiles.length + Number(Boolean(tables)) > 1)
    await database.run(sql`
      CREATE OR REPLACE TABLE candidates AS
      FROM candidates SEMI JOIN ${chosen(sql`candidates`, STORED_HEADS, 'rank')} USING (lemma, place)`);
  const [{ bytes }] = await database.rows<{ bytes: number }>(sql`SELECT sum(strlen(example)) AS bytes FROM candidates`);
  const batches = Math.ceil(bytes / BATCH_BYTES);
  for (let batch = 0; batch < batches; batch++)
    await database.run(sql`
      INSERT INTO examples
      SELECT lemma, 'frame', frame, '[' || string_agg(example, e',\n' ORDER BY place) || ']'
      FROM (SELECT lemma, frame, place, min(example) AS example FROM candidates WHERE hash(lemma) % ${batches} = ${batch} GROUP BY ALL)
      GROUP BY lemma, frame`);
  await database.run(sql`DROP TABLE candidates`);
}
