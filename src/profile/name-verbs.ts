import { foldWord } from '../core/spelling.ts';
import type { Database } from '../io/database/database.ts';
import { sql } from '../io/database/sql.ts';
import type { ProfileReader } from './profile.ts';

/** Makes the tables `verbs`, the verb that each stored lemma is shown as, and `false_doubles`. */
export async function nameVerbs(database: Database, reader: ProfileReader): Promise<void> {
  const stored = [...reader.lexicon.map(({ verb }) => foldWord(verb)), ...reader.lemmas.merged.map(({ verb }) => verb)];
  const lemmas = stored.filter((lemma) => reader.verbOf(lemma) !== undefined);
  const verbs = lemmas.map((lemma) => reader.verbOf(lemma) as string);
  await database.run(sql`CREATE TABLE verbs AS SELECT unnest(${lemmas}) AS lemma, unnest(${verbs}) AS verb`);
  await database.run(sql`CREATE TABLE false_doubles AS SELECT unnest(${reader.lemmas.falseDoubles ?? []}::VARCHAR[])`);
}
