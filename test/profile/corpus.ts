import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parquetReadObjects } from 'hyparquet';
import { seededRandom } from '../../src/core/random.ts';
import { Database } from '../../src/io/database/database.ts';
import { sql } from '../../src/io/database/sql.ts';
import { writeProfile } from '../../src/profile/file/write.ts';

const letters = (n: number) => n.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));

/** Made-up English clauses in CoNLL-U, with words as unevenly frequent as real ones. Each 2,400 or so fill a block. */
export function madeUpSentences(sentences: number, seed = 1): string[] {
  const random = seededRandom(seed);
  const word = (stem: string, types: number) => stem + letters(Math.floor(types ** random()));
  return Array.from({ length: sentences }, () => {
    const words = [
      ['the', 'DET', 2, 'det'],
      [word('näh', 500), 'NOUN', 3, 'nsubj'],
      [word('va', 60), 'VERB', 0, 'root'],
    ];
    if (random() < 0.6) words.push(['the', 'DET', 5, 'det'], [word('thing', 2000), 'NOUN', 3, 'obj']);
    if (random() < 0.5) {
      words.push(
        [random() < 0.7 ? 'with' : 'onto', 'ADP', words.length + 2, 'case'],
        [word('place', 50), 'NOUN', 3, 'obl'],
      );
    }
    words.push(['.', 'PUNCT', 3, 'punct']);
    const lines = words.map(([form, tag, head, relation], i) =>
      [i + 1, form, form, tag, '_', '_', head, relation, '_', '_'].join('\t'),
    );
    return `# text = ${words.map(([form]) => form).join(' ')}\n${lines.join('\n')}\n\n`;
  });
}

export function saveCorpus(folder: string, name: string, sentences: string[]) {
  const path = join(folder, name);
  writeFileSync(path, sentences.join(''));
  return path;
}

/** A profile's rows as a general Parquet reader sees them. */
export async function parquetRows(path: string) {
  const file = new Uint8Array(readFileSync(path)).buffer;
  const rows = await parquetReadObjects({ file, compressors: { GZIP: (bytes) => gunzipSync(bytes) } });
  return rows.map((row) => ({ ...row, count: Number(row.count) }));
}

export const sameBytes = (a: string, b: string) => readFileSync(a).equals(readFileSync(b));

/** A profile with no rows, which says this of itself. */
export async function saveEmptyProfile(path: string, info: object) {
  const database = await Database.open({ scratch: `${path}.scratch` });
  const rows = sql`SELECT '' verb, '' kind, '' frame, '' slot, '' tag, '' word, 0::BIGINT count, '' examples LIMIT 0`;
  await writeProfile(database, rows, path, { info, lexicon: [] }, 'quick');
  database.close();
}
