// Remembers the vocabulary's ids of the fields lately seen, so that only a few in a hundred are looked up there.

/** Supplied by src/corpus/conll/lines.ts. */
declare function lookUp(start: usize, end: usize): i32;

// An entry is a key padded with zeros, then its length and its id.
const SHORT_KEY: usize = 16;
const SHORT_ENTRY: usize = 32;
const SHORT_BITS = 15;
const LONG_KEY: usize = 112;
const LONG_ENTRY: usize = 128;
const LONG_BITS = 11;

/** The golden ratio's fraction, in 64 bits. */
const MIX: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

const LONG_CACHE: usize = SHORT_ENTRY << SHORT_BITS;
export const CACHE_BYTES: usize = LONG_CACHE + (LONG_ENTRY << LONG_BITS);

/** The bytes from `at`, with zeros in place of those from `end` on. */
function keyAt(at: usize, end: usize): v128 {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return v128.and(v128.load(at), i8x16.lt_s(lanes, i8x16.splat(<i8>(end - at))));
}

function hashOf(key: v128, seed: u64): u64 {
  const low = (<u64>i64x2.extract_lane(key, 0) ^ seed) * MIX;
  return (rotl<u64>(low, 29) ^ <u64>i64x2.extract_lane(key, 1)) * MIX;
}

function remember(entry: usize, keyBytes: usize, start: usize, end: usize): i32 {
  const id = lookUp(start, end);
  for (let at = start; at < end; at += 16) v128.store(entry + at - start, keyAt(at, end));
  store<usize>(entry + keyBytes, end - start);
  store<i32>(entry + keyBytes, id, 4);
  return id;
}

function idOfLong(cache: usize, start: usize, end: usize): i32 {
  if (end - start > LONG_KEY) return lookUp(start, end);
  let hash: u64 = 0;
  for (let at = start; at < end; at += 16) hash = hashOf(keyAt(at, end), hash);
  const entry = cache + LONG_CACHE + <usize>(hash >> (64 - LONG_BITS)) * LONG_ENTRY;
  let difference = i8x16.splat(0);
  for (let at = start; at < end; at += 16)
    difference = v128.or(difference, v128.xor(keyAt(at, end), v128.load(entry + at - start)));
  if (v128.any_true(difference) || load<usize>(entry, LONG_KEY) !== end - start)
    return remember(entry, LONG_KEY, start, end);
  return load<i32>(entry, LONG_KEY + 4);
}

export function idOf(cache: usize, start: usize, end: usize): i32 {
  if (end - start > SHORT_KEY) return idOfLong(cache, start, end);
  const key = inline.always(keyAt(start, end));
  const entry = cache + <usize>(inline.always(hashOf(key, 0)) >> (64 - SHORT_BITS)) * SHORT_ENTRY;
  if (v128.any_true(v128.xor(key, v128.load(entry))) || load<usize>(entry, SHORT_KEY) !== end - start)
    return remember(entry, SHORT_KEY, start, end);
  return load<i32>(entry, SHORT_KEY + 4);
}
