import { pipeline, Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import type { Entry } from 'yauzl';
import { InputError } from '../../core/errors.ts';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import type { ByteReader, Chunks } from '../byte-reader.ts';

export interface Member {
  readonly name: string;
  readonly content: Chunks;
}

export async function* tarMembers(archive: ByteReader): AsyncGenerator<Member> {
  const members = (await import('tar-stream')).extract();
  pipeline(Readable.from(archive, { highWaterMark: 1 }), members, () => {});
  for await (const member of members) {
    const chunks = (member as Chunks)[Symbol.asyncIterator]();
    // Without `return`, so that a reader that leaves a member early does not destroy the archive.
    const content: Chunks = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
    if (member.header.type === 'file') yield { name: member.header.name.replace(/^\.\//, ''), content };
    for await (const _ of content);
  }
}

export interface Zip {
  readonly names: readonly string[];
  /** As the index states it. A member that proves larger is an error. */
  readonly unpackedBytes: number;
  /** `onRead` is told of the packed bytes as they go by. */
  members(onRead: (bytes: number) => void): Generator<Member>;
  close(): void;
}

/** A zip has its index at the end, so it is read from its `path` where it has one, and otherwise held in memory. */
export async function openZip(archive: ByteReader, file: string, path?: string): Promise<Zip> {
  const { default: yauzl } = await import('yauzl');
  const held = path === undefined ? await archive.peek(LIMITS.heldZipBytes + 1) : Buffer.alloc(0);
  if (held.length > LIMITS.heldZipBytes) {
    const problem = `A zip archive in a pipe or in another archive may have ${inMegabytes(LIMITS.heldZipBytes)} at most.`;
    throw new InputError(problem, 'Save it as a file of its own.', { file });
  }
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (path === undefined ? yauzl.fromBufferPromise(held, options) : yauzl.openPromise(path, options));
  const entries: { name: string; entry: Entry }[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
    if (!name.endsWith('/')) entries.push({ name, entry });
  }

  async function* contentOf(entry: Entry, onRead: (bytes: number) => void): Chunks {
    if (!entry.canDecodeFileData())
      throw new InputError('This archive has a password or an unusual compression.', 'Unpack it first.', { file });
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      onRead((chunk.length * entry.compressedSize) / entry.uncompressedSize);
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('The checksum is wrong.');
  }

  return {
    names: entries.map(({ name }) => name),
    unpackedBytes: entries.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0),
    *members(onRead) {
      for (const { name, entry } of entries) yield { name, content: contentOf(entry, onRead) };
    },
    close: () => zip.close(),
  };
}
