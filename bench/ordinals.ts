// How often the German parser ends a sentence at an ordinal's dot: npx tsx bench/ordinals.ts [MODEL]
import { openCorpus } from '../src/corpus/corpus.ts';
import { Vocabulary } from '../src/corpus/vocabulary.ts';
import { loadModel } from '../src/parser/model.ts';
import { createParser } from '../src/parser/parser.ts';
import { data } from './shared.ts';

const KINDS = {
  'Before a month or Jahrhundert':
    /\b\d{1,2}\. (?=(Januar|Februar|März|April|Mai|Ju[nl]i|August|(Sept|Nov|Dez)ember|Oktober|Jahrhunderts?)\b)/g,
  'After an article, before any noun': /(?<=\b(de[mnrs]|die|das|[aiu]m|zu[mr]|vom|beim) )\d{1,3}\. (?=\p{Lu})/gu,
};

const parser = createParser(await loadModel({ lang: 'de', model: process.argv[2] }), new Vocabulary());
const kinds = Object.entries(KINDS).map(([name, pattern]) => ({ name, pattern, all: 0, split: 0 }));
for await (const { parts } of (await openCorpus([data('de/corpus')])).blocks()) {
  for (const paragraph of parts.flatMap((part) => (part.kind === 'text' ? part.paragraphs : []))) {
    if (!/\b\d{1,3}\. \p{Lu}/u.test(paragraph)) continue;
    const starts = new Set<number>();
    parser.parse(paragraph, (_, start) => starts.add(start));
    for (const kind of kinds) {
      for (const { index, 0: ordinal } of paragraph.matchAll(kind.pattern)) {
        kind.all++;
        if (starts.has(index + ordinal.length)) kind.split++;
      }
    }
  }
}
for (const { name, all, split } of kinds) console.log(`${name}: ${((100 * split) / all).toFixed(2)}% of ${all}`);
