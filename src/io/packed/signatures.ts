// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the signatures are bytes
import { basename } from 'node:path';

/** How each kind of file that is not plain text begins, as Latin-1. */
const SIGNATURES = {
  gzip: /^\x1f\x8b\x08/,
  xz: /^\xfd7zXZ\0/,
  bzip2: /^BZh[1-9](1AY&SY|\x17rE8P\x90)/,
  zstd: /^(\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/,
  zip: /^PK(\x03\x04|\x05\x06)/,
  tar: /^.{257}ustar(\0| {2}\0)/s,
  otherArchive: /^(7z\xbc\xaf|Rar!\x1a)/,
  pdf: /^\s*%PDF-/,
  oldOffice: /^\xd0\xcf\x11\xe0/,
  rtf: /^\{\\rtf/,
  parquet: /^PAR1/,
  utf16: /^(\xff\xfe(?!\0\0)|\xfe\xff)/,
  // Real text has a stray control character now and then, but never several within a few lines. CHAT marks times with 0x15.
  binary: /^\0|([\0-\x08\x0e-\x14\x16-\x1a\x1c-\x1f].*?){4}/s,
} as const;

export type Signature = keyof typeof SIGNATURES;
export const SIGNATURE_BYTES = 512;

export function signatureOf(head: Buffer): Signature | undefined {
  const start = head.toString('latin1', 0, SIGNATURE_BYTES);
  return (Object.keys(SIGNATURES) as Signature[]).find((name) => SIGNATURES[name].test(start));
}

/** What systems and editors leave beside users' files, unseen by them. */
export const isHidden = (path: string): boolean =>
  /^(\.(?!\.?$)|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(basename(path));
