import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { FileMetaData } from 'hyparquet';
import { parquetMetadata } from 'hyparquet/src/metadata.js';
import { InputError } from '../../core/errors.ts';
import { type LemmaJudgement, NO_JUDGEMENT } from '../../lemmas/judgement.ts';
import { offsetsOf } from '../pick.ts';
import type { ProfileInfo } from '../profile.ts';
import { CHECKSUM_DIGITS, checksumOffset, checksumText, FORMAT_VERSION, KEY, MAGIC, type VerbList } from './layout.ts';

export interface Group {
  /** Its first row in the file. */
  readonly start: number;
  readonly rows: number;
  /** Where in the file each column starts, and where the last one ends. */
  readonly bounds: readonly number[];
  readonly codec?: string;
  /** For each column. */
  readonly isNullable: readonly boolean[];
}

/** What the footer of a sound profile says. */
export interface ProfileFile {
  readonly path: string;
  readonly info: ProfileInfo;
  readonly checksum: string;
  readonly groups: readonly Group[];
  readonly verbLists: readonly VerbList[];
  /** Format 1 has none, and no forms to learn one from. */
  readonly lemmas: LemmaJudgement;
}

/** The footer's length and the closing magic bytes. */
const TRAILER = 8;
const CHUNK = 2 ** 20;

export function readBytes(descriptor: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
}

export function withDescriptor<Result>(path: string, use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, 'r');
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function checksumOf(descriptor: number, footer: Buffer, footerStart: number): string {
  const chunk = Buffer.allocUnsafe(CHUNK);
  let crc = 0;
  for (let at = 0; at < footerStart; at += CHUNK) {
    crc = crc32(chunk.subarray(0, readSync(descriptor, chunk, 0, Math.min(CHUNK, footerStart - at), at)), crc);
  }
  const digits = checksumOffset(footer);
  return checksumText(crc32(Buffer.from(footer).fill('0', digits, digits + CHECKSUM_DIGITS), crc));
}

export interface Footer {
  readonly footer: Buffer;
  readonly start: number;
  readonly metadata: FileMetaData;
  readonly values: Record<string, string>;
}

export function readFooter(descriptor: number): Footer | undefined {
  const { size } = fstatSync(descriptor);
  const trailer = readBytes(descriptor, Math.max(size - TRAILER, 0), size);
  if (trailer.toString('latin1', 4) !== MAGIC) return undefined;
  const start = size - TRAILER - trailer.readUInt32LE();
  if (start < MAGIC.length) return undefined;
  const footer = readBytes(descriptor, start, size);
  try {
    const metadata = parquetMetadata(footer, { geoparquet: false });
    const values = Object.fromEntries((metadata.key_value_metadata ?? []).map(({ key, value = '' }) => [key, value]));
    return { footer, start, metadata, values };
  } catch {
    return undefined;
  }
}

/** Reads a profile's footer, and checks every byte of the file against its checksum. */
export function inspectProfile(descriptor: number, path: string): ProfileFile {
  const refusal = (problem: string, remedy: string): InputError => new InputError(problem, remedy, { file: path });
  const damaged = refusal('This profile is cut off or altered.', 'Copy it again, or count the corpus again.');
  const found = readFooter(descriptor);
  if (!found) throw damaged;
  const { footer, start, metadata, values } = found;

  if (!(KEY.format in values || KEY.checksum in values)) {
    throw refusal('This Parquet file is not a Verbarium profile.', 'If it holds a corpus, save that as JSON Lines.');
  }
  if (Number(values[KEY.format]) > FORMAT_VERSION) {
    throw refusal(`This profile has format ${values[KEY.format]}, from a later release.`, 'Upgrade Verbarium.');
  }
  const checksum = values[KEY.checksum];
  if (checksum?.length !== CHECKSUM_DIGITS || checksum !== checksumOf(descriptor, footer, start)) throw damaged;

  const isNullable = metadata.schema.slice(1).map(({ repetition_type }) => repetition_type === 'OPTIONAL');
  const offsets = offsetsOf(metadata.row_groups.map(({ num_rows }) => Number(num_rows)));
  const groups = metadata.row_groups.map(({ columns, num_rows }, group) => ({
    start: offsets[group],
    rows: Number(num_rows),
    codec: columns[0].meta_data?.codec,
    isNullable,
    bounds: [...columns, metadata.row_groups[group + 1]?.columns[0]].map((next) =>
      Number(next?.meta_data?.dictionary_page_offset ?? start),
    ),
  }));
  const lemmas = KEY.lemmas in values ? JSON.parse(values[KEY.lemmas]) : NO_JUDGEMENT;
  return {
    path,
    info: JSON.parse(values[KEY.info]),
    checksum,
    groups,
    lemmas,
    verbLists: JSON.parse(values[KEY.lexicon]),
  };
}

export const inspectFile = (path: string): ProfileFile =>
  withDescriptor(path, (descriptor) => inspectProfile(descriptor, path));

/** Nothing if the file is not a whole profile. */
export function soundProfile(path: string): ProfileFile | undefined {
  try {
    return inspectFile(path);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
