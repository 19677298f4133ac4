import { readFileSync, symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { unpack } from '../../src/io/packed/unpack.ts';
import { listFiles } from '../../src/io/sources.ts';
import { fixture } from '../corpus/documents.ts';
import { fileOf, folderOf, fuzz, packed } from './files.ts';

// The fixtures were packed by Python's standard library and by libzstd.
const TEXTS = ['She loaded the cart.\n', 'Müller wiped the table.\n'];
const STREAMS = ['two-streams.gz', 'two-streams.xz', 'two-streams.bz2', 'two-streams.zst'];
const ARCHIVES = ['texts.zip', 'texts.tar.xz', 'zip-in.tar.bz2'];

async function contents(path: string) {
  const found = {};
  const [source] = await listFiles([path]);
  for await (const { file, content } of unpack(source)) found[basename(file)] = String(await content.peek(2 ** 26));
  return found;
}

test.each(STREAMS)('%s is told by its content, and read past the end of its first stream', async (name) => {
  expect(await contents(fileOf(readFileSync(packed(name)), 'plain.txt'))).toEqual({ 'plain.txt': TEXTS.join('') });
});

test.each(ARCHIVES)('%s gives its members, unpacked, without the hidden ones', async (name) => {
  expect(await contents(packed(name))).toEqual({ 'a.txt': TEXTS[0], 'ü.txt.gz': TEXTS[1] });
});

test.each([...STREAMS, ...ARCHIVES])('%s is refused when it is cut off', async (name) => {
  const bytes = readFileSync(packed(name));
  for (const length of [12, 20, bytes.length - 15, bytes.length - 5, bytes.length - 1])
    await expect(contents(fileOf(bytes.subarray(0, length))), `${length} bytes`).rejects.toThrow('cut off or damaged');
});

test('an altered member of a zip archive is refused', async () => {
  const bytes = readFileSync(packed('texts.zip'));
  bytes[48] ^= 1;
  await expect(contents(fileOf(bytes))).rejects.toThrow('cut off or damaged');
});

test.each(['bomb.xz', 'bomb.bz2', 'bomb.zst'])('%s is refused for its expansion', async (name) => {
  await expect(contents(packed(name))).rejects.toThrow('more than 500 times its size');
});

test('a zstd file that asks for a huge window is refused', async () => {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 1, 0, 0]);
  await expect(contents(fileOf(header))).rejects.toThrow('zstd -d --long');
});

test('archives nested without end are refused', async () => {
  const nested = Array.from({ length: 6 }).reduce<Buffer>((bytes) => gzipSync(bytes), Buffer.from('text'));
  await expect(contents(fileOf(nested))).rejects.toThrow('too deep');
});

test('a folder gives each file once, in order, whatever links lead to it', async () => {
  const folder = folderOf({ 'b/2.txt': '.', 'a.txt': '.', '.git/HEAD': '.', 'b/1.txt': '.' });
  symlinkSync(folder, join(folder, 'b', 'loop'), 'junction');
  const files = await listFiles([folder, join(folder, 'a.txt')]);
  expect(files.map(({ path }) => relative(folder, path))).toEqual(['a.txt', join('b', '1.txt'), join('b', '2.txt')]);
});

test.each([...STREAMS, ...ARCHIVES])('a mutated %s gives content or our own error', (name) =>
  fuzz(readFileSync(packed(name)), contents, 60),
);

test('a zstd file whose checksum is wrong is refused, in whichever frame', async () => {
  const damaged = readFileSync(fixture('damaged.txt.zst'));
  const sound = Buffer.from(damaged.toString('latin1').replace('goaded', 'loaded'), 'latin1');
  expect(await contents(fileOf(Buffer.concat([sound, sound])))).toEqual({
    file: 'The farmer loaded the cart with hay.\n'.repeat(2),
  });
  for (const bytes of [damaged, Buffer.concat([sound, damaged, sound])])
    await expect(contents(fileOf(bytes))).rejects.toThrow('cut off or damaged');
});

test('a sound xz file that we cannot read is refused with the true cause', async () => {
  await expect(contents(fixture('sha256.txt.xz'))).rejects.toThrow('packed with a SHA-256 checksum');
});
