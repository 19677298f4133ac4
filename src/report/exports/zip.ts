import { zipSync } from 'fflate';

/** `unzip` takes the names in an archive from DOS for a code page, even if they are marked as UTF-8. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** With a fixed date, so that the same files give the same bytes. */
export const zipped = (files: Record<string, Uint8Array>): Uint8Array =>
  zipSync(files, { ...FROM_UNIX, mtime: new Date(2000, 0, 1) });
