import { createRequire } from 'node:module';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../core/errors.ts';
import type { ByteReader, Chunks } from '../byte-reader.ts';

/** Told of each unpacked chunk as it is made. It throws to stop a file that unpacks without bounds. */
export type Meter = (bytes: number) => void;
type Decompress = (packed: ByteReader, meter: Meter, file: string) => Chunks;

export const CHUNK = 2 ** 16;
/** The kind of checksum, in a stream's header, that the library lacks. */
const XZ_SHA256 = 0x0a;
/** The library's codes for a checksum, a filter or a dictionary that it does not support. */
const XZ_UNSUPPORTED = /error code [2-46]$/;
/** The end of one xz stream and the start of the next, as `cat a.xz b.xz` leaves them. */
const XZ_SEAM = Buffer.from('YZ\xfd7zXZ\0', 'latin1');

export async function* metered(chunks: Chunks, meter: Meter): Chunks {
  for await (const chunk of chunks) {
    meter(chunk.length);
    yield chunk;
  }
}

async function* untilSeam(packed: ByteReader): AsyncGenerator<Buffer> {
  for (let seam = -1; seam < 0; ) {
    const ahead = await packed.peek(CHUNK + XZ_SEAM.length);
    if (ahead.length === 0) return;
    seam = ahead.indexOf(XZ_SEAM);
    const chunk = ahead.subarray(0, seam < 0 ? CHUNK : seam + 'YZ'.length);
    packed.skip(chunk.length);
    yield chunk;
  }
}

async function* unxz(packed: ByteReader, file: string): Chunks {
  const { XzReadableStream }: typeof import('xz-decompress') = createRequire(import.meta.url)('xz-decompress');
  // The library stops in silence at the end of the first stream.
  do {
    const check = (await packed.peek(8))[7];
    const chunks = untilSeam(packed);
    const pull = async (stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(value);
    };
    const unpacked = new XzReadableStream(new ReadableStream({ pull }, { highWaterMark: 0 }));
    try {
      yield* unpacked.values({ preventCancel: true });
    } catch (error) {
      if (!XZ_UNSUPPORTED.test(String(error))) throw error;
      const option = check === XZ_SHA256 ? 'a SHA-256 checksum' : 'a filter or a large dictionary';
      throw new InputError(`This xz file was packed with ${option}, which Verbarium cannot read.`, 'Unpack it first.', {
        file,
      });
    } finally {
      // Cancelling frees the decoder for the next file, but throws if that has just reached the end by itself.
      await unpacked.cancel().catch(() => {});
    }
  } while ((await packed.peek(CHUNK)).some((byte) => byte !== 0));
}

/** The library is pushed to, and calls back at once, however much it has to give. */
async function* bunzip2(packed: Chunks, meter: Meter): Chunks {
  const ready: Uint8Array[] = [];
  const decoder = (await import('unbzip2-stream')).default().on('data', (chunk: Uint8Array) => {
    meter(chunk.length);
    ready.push(chunk);
  });
  for await (const chunk of packed) {
    decoder.write(chunk);
    yield* ready.splice(0);
  }
  decoder.end();
  yield* ready;
}

export const DECOMPRESSORS = {
  gzip: (packed, meter) =>
    metered(
      pipeline(Readable.from(packed, { highWaterMark: 1 }), createGunzip({ chunkSize: CHUNK }), () => {}),
      meter,
    ),
  xz: (packed, meter, file) => metered(unxz(packed, file), meter),
  bzip2: bunzip2,
  async *zstd(packed, meter, file) {
    yield* metered((await import('./zstd.ts')).unzstd(packed, file), meter);
  },
} satisfies Record<string, Decompress>;
