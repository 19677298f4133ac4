import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import { InputError } from '../../src/core/errors.ts';
import { scratchFolder } from '../helpers.ts';

/** One of the awkward files that stand for a kind. */
export const input = (name: string) => resolve(import.meta.dirname, '../fixtures/inputs', name);
export const packed = (name: string) => resolve(import.meta.dirname, 'fixtures', name);

export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (content: string | Uint8Array, name = 'file') => join(folderOf({ [name]: content }), name);

/** The ways in which editors save the same text. */
export const SAVINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'a byte-order mark and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'carriage returns alone': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'no final newline': (text) => Buffer.from(text.trimEnd()),
  'trailing spaces': (text) => Buffer.from(text.replaceAll('\n', ' \n')),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

// biome-ignore format: a list
const SPLICES = [
  '', '\n', '\n\n', '\r', '\t', ' ', ',', ';', '"', "'", '#', '_', '-', '.', ':', '0', '1', '99999999999', '1-9', '<', '>',
  '</s>', '<s>', '<w>', '&', '&#0;', '{', '}', '[', '\\', '\0', '\ufeff', 'ß', '𝔘', 'verb', 'class', '__proto__', '%',
].map((text) => Buffer.from(text));

/** A sample with a few stretches replaced, repeated or cut. */
function mutationsOf(sample: Uint8Array) {
  const place = fc.nat(sample.length);
  const splice = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...SPLICES) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 3 }) },
    { weight: 1, arbitrary: place.map((at) => sample.subarray(at, at + 30)) },
  );
  const edit = fc.tuple(place, fc.constantFrom(0, 0, 1, 1, 1, 2, 5, 20, sample.length), splice);
  return fc
    .array(edit, { minLength: 1, maxLength: 5 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, text]) => Buffer.concat([bytes.subarray(0, at), text, bytes.subarray(at + cut)]),
        sample,
      ),
    );
}

/** Reads mutations of a sample. Each must give a result or our own error. `FUZZ_RUNS` asks for a longer hunt. */
export async function fuzz(sample: Uint8Array, read: (file: string) => Promise<unknown>, runs = 60) {
  const file = fileOf('');
  const property = fc.asyncProperty(mutationsOf(sample), async (bytes) => {
    writeFileSync(file, bytes);
    await read(file).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
  });
  await fc.assert(property, { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? runs) });
}
