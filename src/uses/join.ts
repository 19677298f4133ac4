import type { Database } from '../io/database/database.ts';
import { joined, type Sql, sql, unionOf } from '../io/database/sql.ts';
import { checkSentenceCount, type TableName, type UseTables } from './tables.ts';

/** Several corpora's tables as one's. The documents and sentences of each are numbered on from those before it. */
export async function joinTables(database: Database, parts: readonly UseTables[]): Promise<UseTables> {
  if (parts.length === 1) return parts[0];
  const shifted: Record<TableName, Sql[]> = { uses: [], sentences: [], documents: [] };
  let [documents, sentences] = [0, 0];
  for (const part of parts) {
    const ids = [
      sql`(document_id + ${documents})::INTEGER AS document_id`,
      sql`(sentence_id + ${sentences})::INTEGER AS sentence_id`,
    ];
    shifted.uses.push(sql`SELECT * REPLACE (${joined(ids)}) FROM ${part.uses}`);
    shifted.sentences.push(sql`SELECT * REPLACE (${joined(ids)}) FROM ${part.sentences}`);
    shifted.documents.push(sql`SELECT * REPLACE (${ids[0]}) FROM ${part.documents}`);
    const [last] = await database.rows<Record<'document' | 'sentence', number | null>>(
      sql`SELECT max(document_id) AS document, max(sentence_id) AS sentence FROM ${part.sentences}`,
    );
    documents += (last.document ?? -1) + 1;
    sentences += (last.sentence ?? -1) + 1;
    checkSentenceCount(sentences);
  }
  return { uses: unionOf(shifted.uses), sentences: unionOf(shifted.sentences), documents: unionOf(shifted.documents) };
}
