import { closeSync, openSync, writeSync } from 'node:fs';
import type { Database } from '../../io/database/database.ts';
import type { Sql } from '../../io/database/sql.ts';
import { CHECKSUM_DIGITS, checksumOffset, FORMAT_VERSION, KEY } from './layout.ts';
import { checksumOf, type Footer, readFooter } from './open.ts';

/** A profile that is pruned is made to be passed on, so its size matters more than the time to write it. */
const PACKING = {
  small: { compression: 'gzip', rowsPerGroup: 3 * 2 ** 16 },
  quick: { compression: 'snappy', rowsPerGroup: 2 ** 14 },
} as const;

/** Writes a profile's sorted rows, with some values as JSON in its metadata, and then its checksum. */
export async function writeProfile(
  database: Database,
  rows: Sql,
  path: string,
  values: Partial<Record<keyof typeof KEY, unknown>>,
  packing: keyof typeof PACKING,
): Promise<void> {
  const entries = Object.entries({ format: FORMAT_VERSION, ...values }).map(([key, value]) => [
    KEY[key as keyof typeof KEY],
    JSON.stringify(value),
  ]);
  const metadata = { ...Object.fromEntries(entries), [KEY.checksum]: '0'.repeat(CHECKSUM_DIGITS) };
  // Where several threads end their row groups varies, and the same counts should give the same bytes.
  await database.onOneThread(() =>
    database.writeParquet(rows, path, { ...PACKING[packing], metadata, isAllDictionaries: true }),
  );
  const descriptor = openSync(path, 'r+');
  try {
    const { footer, start } = readFooter(descriptor) as Footer;
    writeSync(descriptor, checksumOf(descriptor, footer, start), start + checksumOffset(footer));
  } finally {
    closeSync(descriptor);
  }
}
