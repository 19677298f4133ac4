// A model file is a signature, a format version (32 bits), the SHA-256 of its content, and that content: the length of
// a JSON text (32 bits), the text, and the arrays to which it refers. Numbers are little-endian.
import { createHash } from 'node:crypto';
import { InputError } from '../core/errors.ts';
import { commandName, offPage } from '../core/options.ts';
import type { Knowledge } from './knowledge.ts';

const SIGNATURE = Buffer.from('VERBARIUM-PARSER');
const FORMAT_VERSION = 1;
const CHECKSUM_AT = SIGNATURE.length + 4;
const CONTENT_AT = CHECKSUM_AT + 32;

const ARRAYS = { Int8Array, Int32Array, Float32Array };
type NumberArray = Int8Array | Int32Array | Float32Array;
/** Stands for an array in the JSON. `at` counts bytes from the first array. */
interface ArrayPlace {
  readonly array: keyof typeof ARRAYS;
  readonly at: number;
  readonly length: number;
}

const aligned = (length: number): number => Math.ceil(length / 4) * 4;
const sha256 = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

export const isModelFile = (opening: Uint8Array): boolean => SIGNATURE.equals(opening.subarray(0, SIGNATURE.length));

export function encodeModel(knowledge: Knowledge): Uint8Array {
  const arrays = new Map<number, NumberArray>();
  let size = 0;
  const json = JSON.stringify(knowledge, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as NumberArray;
    const place: ArrayPlace = { array: array[Symbol.toStringTag], at: size, length: array.length };
    arrays.set(size, array);
    size += aligned(array.byteLength);
    return place;
  });
  const arraysAt = CONTENT_AT + 4 + aligned(Buffer.byteLength(json));
  const file = Buffer.alloc(arraysAt + size);
  file.set(SIGNATURE);
  file.writeUInt32LE(FORMAT_VERSION, SIGNATURE.length);
  file.writeUInt32LE(file.write(json, CONTENT_AT + 4), CONTENT_AT);
  for (const [at, { buffer, byteOffset, byteLength }] of arrays) {
    file.set(new Uint8Array(buffer, byteOffset, byteLength), arraysAt + at);
  }
  file.set(sha256(file.subarray(CONTENT_AT)), CHECKSUM_AT);
  return file;
}

/** Checks a model file, and copies its content to memory that threads can share. */
export function openModelFile(bytes: Uint8Array, file: string): { content: SharedArrayBuffer; checksum: string } {
  if (!isModelFile(bytes)) {
    throw new InputError(
      'This is not a parser model.',
      offPage(`Give a file made by ${commandName('train')}.`, 'Choose English or German.'),
      { file },
    );
  }
  const header = Buffer.concat([bytes.subarray(0, CONTENT_AT)], CONTENT_AT);
  const version = header.readUInt32LE(SIGNATURE.length);
  if (version > FORMAT_VERSION) {
    const problem = `This model has format version ${version}, and this release reads up to ${FORMAT_VERSION}.`;
    throw new InputError(problem, 'Update Verbarium, or train the model again with this release.', { file });
  }
  const checksum = sha256(bytes.subarray(CONTENT_AT));
  if (version === 0 || !checksum.equals(header.subarray(CHECKSUM_AT))) {
    throw new InputError('This model is cut off or has been altered.', 'Copy it again, or train it again.', { file });
  }
  const content = new SharedArrayBuffer(bytes.length - CONTENT_AT);
  new Uint8Array(content).set(bytes.subarray(CONTENT_AT));
  return { content, checksum: checksum.toString('hex') };
}

/** Its arrays are views of the content. */
export function decodeContent(content: SharedArrayBuffer): Knowledge {
  const bytes = Buffer.from(content);
  const length = bytes.readUInt32LE(0);
  // A reviver would be called for each of the lexicon's strings, which takes several times as long.
  const revive = (holder: Record<string, unknown>): unknown => {
    if (typeof holder.array === 'string') {
      const place = holder as unknown as ArrayPlace;
      return new ARRAYS[place.array](content as unknown as ArrayBuffer, 4 + aligned(length) + place.at, place.length);
    }
    if (Array.isArray(holder) && typeof holder[0] === 'string') return holder;
    for (const [name, value] of Object.entries(holder)) {
      if (value && typeof value === 'object') holder[name] = revive(value as Record<string, unknown>);
    }
    return holder;
  };
  return revive(JSON.parse(bytes.toString('utf8', 4, 4 + length))) as Knowledge;
}
