// Turns lines of CoNLL into records of numbers. src/corpus/conll/lines.ts names their fields.
import { CACHE_BYTES, idOf } from './cache';

const TAB: u8 = 0x09;
const LF: u8 = 0x0a;
const SPACE: u8 = 0x20;
const HASH: u8 = 0x23;
const ZERO: u8 = 0x30;
const UNDERSCORE: u8 = 0x5f;

const BLANK = 0;
const COMMENT = -1;
const RECORD: usize = 56;
const BATCH: usize = 512;
const MOST_FIELDS = 257;

/** Where each field of the current line starts, and after the last, the next line. */
const STARTS: usize = 1024;
export const RECORDS: usize = 4096;
const CACHE: usize = 36864;
/** The caller puts the lines here, and leaves 32 bytes of room after them. */
export const INPUT: usize = CACHE + CACHE_BYTES;

function startOf(field: i32): usize {
  return load<usize>((<usize>field) << 2, STARTS);
}

function matches(block: v128, byte: u8): i32 {
  return i8x16.bitmask(i8x16.eq(block, i8x16.splat(byte)));
}

function split(line: usize): i32 {
  let count = 0;
  let ends = 0;
  let at = line - 16;
  store<usize>(STARTS, line);
  while (!ends) {
    at += 16;
    const block = v128.load(at);
    ends = inline.always(matches(block, LF));
    for (let tabs = inline.always(matches(block, TAB)) & (ends ^ (ends - 1)); tabs; tabs &= tabs - 1) {
      count += <i32>(count < MOST_FIELDS);
      store<usize>((<usize>count) << 2, at + ctz(tabs) + 1, STARTS);
    }
  }
  store<usize>((<usize>++count) << 2, at + ctz(ends) + 1, STARTS);
  return count;
}

function isBlank(start: usize, end: usize): bool {
  while (start < end && load<u8>(start) <= SPACE) start++;
  return start === end;
}

function idIn(field: i32): i32 {
  if (field < 0) return 0;
  let start = startOf(field);
  let end = startOf(field + 1) - 1;
  while (end > start && load<u8>(end - 1) <= SPACE) end--;
  if (start === end) return 0;
  while (load<u8>(start) <= SPACE) start++;
  if (end - start === 1 && load<u8>(start) === UNDERSCORE) return 0;
  return inline.always(idOf(CACHE, start, end));
}

function numberIn(field: i32): i32 {
  if (field < 0) return -1;
  let value = -1;
  for (let at = startOf(field), end = startOf(field + 1) - 1; at < end; at++) {
    const digit = <u32>load<u8>(at) - ZERO;
    if (digit < 10 && value < 10_000_000) value = 10 * max(value, 0) + digit;
    else if (load<u8>(at) > SPACE) return -1;
  }
  return value;
}

/** Fills in the records of a batch of lines, and the start of the line after it. Returns how many there are. */
// biome-ignore format: the columns
export function scan(
  line: usize, end: usize, width: i32,
  form: i32, lemma: i32, upos: i32, xpos: i32, feats: i32, head: i32, relation: i32, misc: i32,
): usize {
  let record = RECORDS;
  for (; line < end && record < RECORDS + BATCH * RECORD; record += RECORD) {
    let count = inline.always(split(line));
    const next = startOf(count);
    if (load<u8>(line) === HASH) count = COMMENT;
    else if (inline.always(isBlank(line, next))) count = BLANK;
    else if (count > width && isBlank(startOf(width), next)) count = width;
    store<usize>(record, line);
    store<i32>(record, count, 4);
    line = next;
    if (count <= BLANK) continue;
    store<i32>(record, inline.always(numberIn(0)), 8);
    if (count !== width) continue;
    store<i32>(record, inline.always(numberIn(head)), 12);
    store<i32>(record, inline.always(idIn(form)), 16);
    store<i32>(record, inline.always(idIn(lemma)), 20);
    store<i32>(record, inline.always(idIn(upos)), 24);
    store<i32>(record, inline.always(idIn(xpos)), 28);
    store<i32>(record, inline.always(idIn(feats)), 32);
    store<i32>(record, inline.always(idIn(relation)), 36);
    store<usize>(record, misc < 0 ? 0 : startOf(misc), 40);
    store<usize>(record, misc < 0 ? 0 : startOf(misc + 1), 44);
    store<usize>(record, startOf(form), 48);
    store<usize>(record, startOf(form + 1), 52);
  }
  store<usize>(record, line);
  return (record - RECORDS) / RECORD;
}

export function countLines(start: usize, end: usize): i32 {
  let lines = 0;
  for (; start + 16 <= end; start += 16) lines += popcnt(inline.always(matches(v128.load(start), LF)));
  for (; start < end; start++) lines += <i32>(load<u8>(start) === LF);
  return lines;
}
