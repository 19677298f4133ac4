import { Decompress } from 'fzstd';
import xxhash from 'xxhash-wasm';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { offPage } from '../../core/options.ts';
import type { ByteReader, Chunks } from '../byte-reader.ts';

const [FRAME, SKIPPABLE_FRAME] = [0xfd2fb528, 0x184d2a5];
const [SINGLE_SEGMENT, HAS_CHECKSUM] = [0x20, 0x04];
const REPEATED_BYTE = 1;

const hashes = await xxhash();

async function take(packed: ByteReader, size: number): Promise<Buffer> {
  const bytes = await packed.peek(size);
  if (bytes.length < size) throw new Error('The file is cut off.');
  packed.skip(size);
  return bytes;
}

/** A frame's header after its magic number, as in RFC 8878. */
async function takeHeader(packed: ByteReader, file: string): Promise<Buffer> {
  const [flags, window] = await packed.peek(2);
  const isSingle = (flags & SINGLE_SEGMENT) !== 0;
  if (!isSingle && 2 ** (10 + (window >> 3)) > LIMITS.zstdWindowBytes) {
    const remedy = offPage('Unpack it with "zstd -d --long=31".', 'Unpack it first.');
    throw new InputError('This was packed in a way that needs too much memory.', remedy, { file });
  }
  return take(packed, (isSingle ? 1 : 2) + [0, 1, 2, 4][flags & 3] + [Number(isSingle), 2, 4, 8][flags >> 6]);
}

/** The library checks no checksums and tells of no frame's end, so it is given a frame at a time, block by block. */
export async function* unzstd(packed: ByteReader, file: string): Chunks {
  while ((await packed.peek(1)).length > 0) {
    const magic = await take(packed, 4);
    if (magic.readUInt32LE() >>> 4 === SKIPPABLE_FRAME) {
      for (let left = (await take(packed, 4)).readUInt32LE(); left > 0; left -= 2 ** 16)
        await take(packed, Math.min(left, 2 ** 16));
      continue;
    }
    if (magic.readUInt32LE() !== FRAME) throw new Error('No frame starts here.');
    const header = await takeHeader(packed, file);
    const ready: Uint8Array[] = [];
    const hash = hashes.create64();
    const decoder = new Decompress((chunk) => {
      hash.update(chunk);
      ready.push(chunk);
    });
    decoder.push(Buffer.concat([magic, header]));
    for (let isLast = false; !isLast; ) {
      const block = (await packed.peek(3)).readUIntLE(0, 3);
      isLast = (block & 1) === 1;
      const size = 3 + (((block >> 1) & 3) === REPEATED_BYTE ? 1 : block >> 3);
      const isChecked = isLast && (header[0] & HAS_CHECKSUM) !== 0;
      const bytes = await take(packed, size + (isChecked ? 4 : 0));
      decoder.push(bytes, isLast);
      if (isChecked && bytes.readUInt32LE(size) !== Number(BigInt.asUintN(32, hash.digest())))
        throw new Error('The checksum is wrong.');
      yield* ready.splice(0);
    }
  }
}
