import { createRequire } from 'node:module';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { ByteReader, Chunks } from '../byte-reader.ts';

/** Told of each unpacked chunk as it is made. It throws to stop a file that unpacks without bounds. */
export type Meter = (bytes: number) => void;
type Decompress = (packed: ByteReader, meter: Meter, file: string) => Chunks;

export const CHUNK = 2 ** 16;
/** The flag of a zstd frame that states no window. */
const SINGLE_SEGMENT = 0x20;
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

async function* unxz(packed: ByteReader): Chunks {
  const { XzReadableStream }: typeof import('xz-decompress') = createRequire(import.meta.url)('xz-decompress');
  // The library stops in silence at the end of the first stream.
  do {
    const chunks = untilSeam(packed);
    const pull = async (stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(value);
    };
    const unpacked = new XzReadableStream(new ReadableStream({ pull }, { highWaterMark: 0 }));
    try {
      yield* unpacked.values({ preventCancel: true });
    } finally {
      // Cancelling frees the decoder for the next file, but throws if that has just reached the end by itself.
      await unpacked.cancel().catch(() => {});
    }
  } while ((await packed.peek(CHUNK)).some((byte) => byte !== 0));
}

/** Drives a decoder that is pushed to and calls back at once, however much it has to give. */
async function* pushed(
  packed: Chunks,
  meter: Meter,
  start: (emit: (chunk: Uint8Array) => void) => Promise<(chunk?: Uint8Array) => void>,
): Chunks {
  const ready: Uint8Array[] = [];
  const push = await start((chunk) => {
    meter(chunk.length);
    ready.push(chunk);
  });
  for await (const chunk of packed) {
    push(chunk);
    yield* ready.splice(0);
  }
  push();
  yield* ready;
}

export const DECOMPRESSORS = {
  gzip: (packed, meter) =>
    metered(
      pipeline(Readable.from(packed, { highWaterMark: 1 }), createGunzip({ chunkSize: CHUNK }), () => {}),
      meter,
    ),
  xz: (packed, meter) => metered(unxz(packed), meter),
  bzip2: (packed, meter) =>
    pushed(packed, meter, async (emit) => {
      const decoder = (await import('unbzip2-stream')).default().on('data', emit);
      return (chunk) => (chunk ? decoder.write(chunk) : decoder.end());
    }),
  zstd: (packed, meter, file) =>
    pushed(packed, meter, async (emit) => {
      const [, , , , flags, window] = await packed.peek(6);
      if (!(flags & SINGLE_SEGMENT) && 2 ** (10 + (window >> 3)) > LIMITS.zstdWindowBytes)
        throw new InputError(
          'This was packed in a way that needs too much memory.',
          'Unpack it with "zstd -d --long=31".',
          { file },
        );
      const decoder = new (await import('fzstd')).Decompress(emit);
      return (chunk) => decoder.push(chunk ?? new Uint8Array(), !chunk);
    }),
} satisfies Record<string, Decompress>;
