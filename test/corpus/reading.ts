import { openCorpus } from '../../src/corpus/corpus.ts';
import type { Sentence } from '../../src/corpus/sentence.ts';
import { reportSkipped } from '../../src/corpus/skipped.ts';
import { blockReader } from '../../src/corpus/visit.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { fileOf } from '../io/files.ts';

/** All that a worker would be shown of a corpus. */
export async function read(...sources: string[]) {
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  const corpus = await openCorpus(sources, { warn });
  const vocabulary = new Vocabulary();
  const visitBlock = blockReader(vocabulary);
  const items = [];
  const column = (sentence: Sentence, name: string) =>
    Array.from<number, string>(sentence[name].subarray(0, sentence.length), (id) => vocabulary.text(id)).join(' ');
  const sentenceOf =
    (kind: string) =>
    (sentence: Sentence, { document }) => {
      const text = sentence.text();
      const spans = Array.from({ length: sentence.length }, (_, i) => text.slice(sentence.start[i], sentence.end[i]));
      const tree = kind === 'tree' && {
        heads: [...sentence.head.subarray(0, sentence.length)],
        relations: column(sentence, 'relation'),
      };
      items.push({ kind, document, text, spans, lemmas: column(sentence, 'lemma'), ...tree });
    };
  const visitor = {
    paragraph: (text, { document }) => items.push({ kind: 'paragraph', document, text }),
    tokens: sentenceOf('tokens'),
    tree: sentenceOf('tree'),
  };
  const tallies = [];
  let blocks = 0;
  for await (const block of corpus.blocks()) {
    tallies.push(...visitBlock(structuredClone(block), visitor));
    blocks++;
  }
  reportSkipped(tallies, warn);
  return { items, texts: items.map(({ text }) => text), warnings, blocks, samples: corpus.samples };
}

export const readContent = (content: string | Uint8Array) => read(fileOf(content));

/** CoNLL-U from lines of `id form lemma upos head relation`. */
export const conllu = (text: string) =>
  text.replace(/^(\d\S*) (\S+) (\S+) (\S+) (\S+) (\S+)$/gm, '$1\t$2\t$3\t$4\t_\t_\t$5\t$6\t_\t_');

/** The same two sentences in each format. */
export const SAMPLES = {
  text: 'Müller loaded carts.\nBirds sang.\n',
  'CoNLL-U': conllu(`# newdoc id = d1
# text = Müller loaded carts.
1 Müller Müller PROPN 2 nsubj
2 loaded load VERB 0 root
3 carts cart NOUN 2 obj
4 . . PUNCT 2 punct

# text = Birds sang.
1 Birds bird NOUN 2 nsubj
2 sang sing VERB 0 root
3 . . PUNCT 2 punct

`),
  vertical: `<doc id="d1" title="A & B">\n<s>\nMüller\tNP\tMüller\nloaded\tVVD\tload\ncarts\tNNS\tcart\n<g/>\n.\tSENT\t.\n</s>
<s>\nBirds\tNNS\tbird\nsang\tVVD\tsing\n<g/>\n.\tSENT\t.\n</s>\n</doc>\n`,
  'BNC XML': `<bncDoc xml:id="d1"><teiHeader><title>Not text</title></teiHeader><wtext><p>
<s n="1"><w c5="NP0" hw="Müller">Müller </w><mw><w hw="load">loaded </w><w hw="cart">carts</w></mw><c c5="PUN">.</c></s>
<s n="2"><w hw="bird">Birds </w><gap desc="name"/><w hw="sing">sang</w><c c5="PUN">.</c></s></p></wtext></bncDoc>\n`,
  TEI: `<?xml version="1.0"?>\n<!-- <html> -->\n<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="d1">
<teiHeader><p>Not text</p></teiHeader><text xml:lang="en"><body><p>Müller <hi>lo</hi>a-<lb/>
ded<note>Not text</note> <choice><sic>crats</sic><corr>carts</corr></choice>.</p>
<lg><l>Birds</l><l>sa<pb break="no"/>ng.</l></lg></body></text></TEI>\n`,
  'TEI with tokens': `<TEI><text><p>\n<w lemma="Müller">Müller</w>\n<w lemma="load">loaded</w>\n<w lemma="cart" join="right">carts</w>
<pc>.</pc>\n<w lemma="bird">Birds</w>\n<w lemma="sing">sang</w><pc>.</pc></p></text></TEI>\n`,
  'JSON Lines': '{"id": "d1", "text": "Müller loaded carts."}\n{"meta": {}, "text": "Birds sang."}\n',
  Leipzig: '1\tMüller loaded carts.\n2\tBirds sang.\n',
  'text between doc tags': '<doc id="d1" url="x">\nMüller loaded carts.\n\nBirds sang.\n</doc>\n',
  'a table with a text column': 'id,text\n1,"Müller loaded carts."\n2,Birds sang.\n',
};
