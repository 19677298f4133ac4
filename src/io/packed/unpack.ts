import { createReadStream } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { LIMITS, MEGABYTE } from '../../core/limits.ts';
import { ByteReader, type Chunks } from '../byte-reader.ts';
import { nameOfSource, type SourceFile, STANDARD_INPUT } from '../sources.ts';
import { fileError } from '../system-errors.ts';
import { type Member, openZip, tarMembers } from './archives.ts';
import { CHUNK, DECOMPRESSORS, metered } from './compression.ts';
import { isHidden, SIGNATURE_BYTES, type Signature, signatureOf } from './signatures.ts';

/** A file with no compression or archive left around it. Its content lasts until the next one is asked for. */
export interface PlainFile {
  /** A member of an archive is `archive.zip/member`. */
  readonly file: string;
  /** Found in a folder or an archive, not named by the user. */
  readonly found: boolean;
  /** Absent for plain text. Office documents are zip archives, but are left whole. */
  readonly kind?: Signature | 'xlsx' | 'docx' | 'office';
  readonly content: ByteReader;
}

const UNPACK_FIRST = 'Unpack it first, if you trust it.';

function damaged(error: unknown, file: string): unknown {
  const worded = fileError(error, file, 'read');
  if (worded instanceof InputError) return worded;
  return new InputError(
    'This archive is cut off or damaged.',
    'Download or copy it again. If other programs can open it, unpack it with one.',
    { file },
  );
}

async function* guarded<Item>(items: AsyncIterable<Item>, file: string): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw damaged(error, file);
  }
}

function officeKind(names: readonly string[]): PlainFile['kind'] {
  if (names.includes('xl/workbook.xml')) return 'xlsx';
  if (names.some((name) => /^word\/document\d*\.xml$/.test(name))) return 'docx';
  return names.includes('[Content_Types].xml') || names.includes('mimetype') ? 'office' : undefined;
}

/** The plain files within a source, however they are packed. `onRead` is told how much of the source has been read. */
export function unpack(source: SourceFile, onRead?: (bytes: number) => void): AsyncGenerator<PlainFile> {
  const name = nameOfSource(source.path);
  let [packed, unpacked] = [0, 0];
  const countPacked = (bytes: number): void => {
    packed += bytes;
    onRead?.(packed);
  };
  const countUnpacked = (bytes: number): void => {
    unpacked += bytes;
    if (unpacked > LIMITS.freeExpansionBytes && unpacked > packed * LIMITS.expansion) {
      const problem = `This unpacks to more than ${LIMITS.expansion} times its size, which no real text does.`;
      throw new InputError(problem, UNPACK_FIRST, { file: name });
    }
  };

  async function* open(chunks: Chunks, file: string, found: boolean, around: Signature[]): AsyncGenerator<PlainFile> {
    const content = new ByteReader(guarded(chunks, file));
    try {
      const kind = signatureOf(await content.peek(SIGNATURE_BYTES));
      if (!kind || !(kind in DECOMPRESSORS || kind === 'tar' || kind === 'zip'))
        return yield { file, found, kind, content };
      // The xz library decodes one stream at a time, and would wait for itself.
      if (around.length === LIMITS.archiveDepth || (kind === 'xz' && around.includes(kind)))
        throw new InputError('This lies too deep within other archives.', UNPACK_FIRST, { file });
      const inside = [...around, kind];
      const openMember = async function* (member: Member): AsyncGenerator<PlainFile> {
        if (!member.name.split('/').some(isHidden)) yield* open(member.content, `${file}/${member.name}`, true, inside);
      };

      if (kind === 'tar') for await (const member of guarded(tarMembers(content), file)) yield* openMember(member);
      else if (kind === 'zip') {
        const path = around.length === 0 && source.size !== undefined ? source.path : undefined;
        const zip = await openZip(content, file, path).catch((error) => Promise.reject(damaged(error, file)));
        try {
          const office = officeKind(zip.names);
          if (office) return yield { file, found, kind: office, content };
          for (const member of zip.members(path === undefined ? () => {} : countPacked))
            yield* openMember({ ...member, content: metered(member.content, countUnpacked) });
        } finally {
          zip.close();
        }
      } else
        yield* open(
          DECOMPRESSORS[kind as keyof typeof DECOMPRESSORS](content, countUnpacked, file),
          file,
          found,
          inside,
        );
    } finally {
      await content.close();
    }
  }

  async function* stored(): Chunks {
    const highWaterMark = Math.min(source.size || MEGABYTE, MEGABYTE);
    const stream = source.path === STANDARD_INPUT ? process.stdin : createReadStream(source.path, { highWaterMark });
    // Large reads are quicker, but progress and expansion are measured by what has been handed on.
    for await (const chunk of stream)
      for (let at = 0; at < chunk.length; at += CHUNK) yield chunk.subarray(at, at + CHUNK);
  }

  return open(metered(stored(), countPacked), name, source.found, []);
}
