// Rebuilds models/en.nouns.gz and models/de.nouns.gz: npx tsx scripts/nouns.ts nouns-wiktionary.tsv.xz
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '../src/core/limits.ts';
import { packageFile } from '../src/core/package-files.ts';
import { foldWord } from '../src/core/spelling.ts';
import { unpack } from '../src/io/packed/unpack.ts';
import { listFiles } from '../src/io/sources.ts';
import { decodeText } from '../src/io/text.ts';
import { NOUN_CLASSES, type NounClass, writeNounLexicon } from '../src/papers/schulte-im-walde/noun-classes.ts';
import { englishSenses } from './nouns/wordnet.ts';

function write(language: string, senses: readonly (readonly [string, NounClass])[]): void {
  const lexicon = new Map<string, NounClass[]>();
  for (const [noun, nounClass] of senses)
    lexicon.set(foldWord(noun), [...(lexicon.get(foldWord(noun)) ?? []), nounClass]);
  writeFileSync(packageFile(`models/${language}.nouns.gz`), gzipSync(writeNounLexicon(lexicon), { level: 9 }));
  console.log(`${language}: ${lexicon.size} nouns, ${senses.length} senses`);
}

async function germanSenses(path: string): Promise<[string, NounClass][]> {
  const [source] = await listFiles([path]);
  let table = '';
  for await (const file of unpack(source)) table += decodeText(await file.content.peek(LIMITS.tableBytes));
  const rows = table.split('\n').map((line) => line.split('\t'));
  return rows.flatMap(([noun, , , name]): [string, NounClass][] => {
    const nounClass = NOUN_CLASSES.find((known) => known === name);
    return nounClass === undefined || noun.includes(' ') ? [] : [[noun, nounClass]];
  });
}

write('en', englishSenses());
write('de', await germanSenses(process.argv[2]));
