import { readdirSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { InputError } from '../core/errors.ts';
import { packageFile } from '../core/package-files.ts';
import { chooseFrom } from '../core/spelling.ts';
import { quoted } from '../core/wording.ts';

const SHELVES = {
  experiment: { folder: 'experiments', extension: '.yaml' },
  'gold standard': { folder: 'gold', extension: '.tsv' },
};

/** A bare name is that of a file that comes with Verbarium. Anything with a dot or a slash is a path, and has none. */
export function shippedFile(name: string, kind: keyof typeof SHELVES): string | undefined {
  if (/[./\\]/.test(name)) return undefined;
  const { folder, extension } = SHELVES[kind];
  const files = readdirSync(packageFile(folder)).filter((file) => extname(file) === extension);
  if (files.includes(name + extension)) return packageFile(`${folder}/${name}${extension}`);
  const names = files.map((file) => basename(file, extension));
  throw new InputError(
    `There is no built-in ${kind} called ${quoted(name)}.`,
    `${chooseFrom(names, name)} For a file of your own, give its extension, or start with ./`,
  );
}
