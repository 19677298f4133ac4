import { constants, inflateSync } from 'node:zlib';

/** In bytes. A stream's dictionary stands just before it. */
const LONGEST_DICTIONARY = 2000;
const IMAGE = /\/Subtype\s*\/Image\b/;

/** What some bytes unpack to, with every layer of packing, or infinity if that is over `room`. */
function inflatedSize(bytes: Buffer, room: number): number {
  let inflated: Buffer;
  try {
    inflated = inflateSync(bytes, { maxOutputLength: Math.max(room, 1), finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? Number.POSITIVE_INFINITY : 0;
  }
  return inflated.length && inflated.length + inflatedSize(inflated, room - inflated.length);
}

/** Whether a PDF's deflated streams unpack to at most `limit` bytes. Its images do not count, as they stay packed. */
export function unpacksWithin(pdf: Buffer, limit: number): boolean {
  let room = limit;
  for (let at = pdf.indexOf('stream'); at >= 0 && room >= 0; at = pdf.indexOf('stream', at + 1)) {
    const before = pdf.toString('latin1', Math.max(at - LONGEST_DICTIONARY, 0), at);
    if (before.endsWith('end') || IMAGE.test(before.slice(before.lastIndexOf('obj') + 1))) continue;
    room -= inflatedSize(pdf.subarray(pdf.indexOf('\n', at) + 1), room);
  }
  return room >= 0;
}
