// Learning a lexicon takes seconds, which most commands cannot spare. So an index stores its own, and the build those
// of the built-in profiles: a line that says what it was learned from, three lines of JSON, and then the vectors.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { lazyBackground } from '../classes/explain/background.ts';
import type { Lexicon } from '../classes/lexicon.ts';
import { fromBytes, toBytes } from '../classes/space/bytes.ts';
import { once } from '../core/once.ts';
import { packageFile } from '../core/package-files.ts';
import type { ProfileReader } from '../profile/profile.ts';

export const LEXICON_FOLDER = 'dist/lexicons';
export const LEXICON_IN_INDEX = 'lexicon.bin';

export const lexiconFile = ({ checksum, index }: ProfileReader): string =>
  index === undefined ? packageFile(`${LEXICON_FOLDER}/${checksum}`) : join(index, LEXICON_IN_INDEX);

/** Another release may learn it otherwise, and then does so afresh. */
const stampOf = ({ checksum }: ProfileReader): string => `Verbarium ${manifest.version} ${checksum}`;

const columnsOf = (map: ReadonlyMap<string, number>): [string[], number[]] => [[...map.keys()], [...map.values()]];

function mapOf([keys, values]: [string[], number[]]): Map<string, number> {
  const map = new Map<string, number>();
  for (let i = 0; i < keys.length; i++) map.set(keys[i], values[i]);
  return map;
}

export function encodeLexicon(
  reader: ProfileReader,
  { entries, enoughUses, background, vectors }: Lexicon,
): Uint8Array {
  const lines = [
    stampOf(reader),
    { entries, enoughUses },
    columnsOf(background.shares),
    columnsOf(background.wordCounts),
  ];
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return Buffer.concat([Buffer.from(text), new Uint8Array(toBytes(vectors).buffer)]);
}

/** Each part is decoded when it is first read. */
export function storedLexicon(reader: ProfileReader): Lexicon | undefined {
  if (!existsSync(lexiconFile(reader))) return undefined;
  let rest = readFileSync(lexiconFile(reader));
  const [stamp, head, shares, wordCounts] = [0, 1, 2, 3].map(() => {
    const line = rest.subarray(0, rest.indexOf('\n'));
    rest = rest.subarray(line.length + 1);
    return () => JSON.parse(line.toString());
  });
  if (stamp() !== stampOf(reader)) return undefined;
  const { entries, enoughUses } = head();
  const background = lazyBackground(
    () => mapOf(shares()),
    () => mapOf(wordCounts()),
  );
  const vectors = once(() => fromBytes(new Int8Array(rest.buffer, rest.byteOffset, rest.length), entries.length));
  return {
    entries,
    enoughUses,
    background,
    get vectors() {
      return vectors();
    },
  };
}
