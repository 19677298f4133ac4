import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { checksum } from '../../src/io/checksum.ts';

const STAMP_FILE = 'build/lexicons.stamp';

/** Stores the lexicon of each built-in profile, unless neither the profiles nor the code that learns it has changed. */
export async function buildLexicons(): Promise<void> {
  // These need the kernels, which are not there when the build starts.
  const { lexiconToStore } = await import('../../src/study/lexicon.ts');
  const { LEXICON_FOLDER, lexiconFile } = await import('../../src/study/stored-lexicon.ts');
  const { BUILT_IN_LANGUAGES } = await import('../../src/parser/languages.ts');
  const { openSource } = await import('../../src/profile/source.ts');

  const readers = await Promise.all(BUILT_IN_LANGUAGES.map((language) => openSource([], { language })));
  const code = await build({
    entryPoints: ['src/study/lexicon.ts'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    minify: true,
  });
  const stamp = checksum(code.outputFiles[0].text);
  const built = [STAMP_FILE, ...readers.map(lexiconFile)].every((file) => existsSync(file));
  if (built && readFileSync(STAMP_FILE, 'utf8') === stamp) return;

  rmSync(LEXICON_FOLDER, { recursive: true, force: true });
  mkdirSync(LEXICON_FOLDER, { recursive: true });
  for (const reader of readers) writeFileSync(lexiconFile(reader), await lexiconToStore(reader));
  writeFileSync(STAMP_FILE, stamp);
}
