import { resolve } from 'node:path';
import type { Origin } from '../../src/corpus/block.ts';
import { openCorpus } from '../../src/corpus/corpus.ts';
import { blockReader } from '../../src/corpus/visit.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';

export const fixture = (name: string) => resolve(import.meta.dirname, 'fixtures', name);

/** Each paragraph or sentence of a source, with what its visitor is told of its document. */
export async function visited(source: string, options = {}) {
  const visit = blockReader(new Vocabulary());
  const items = [];
  const paragraph = (text: string, { number, id, document, fields }: Origin) =>
    items.push({ text, number, id, document, fields });
  const sentence = ({ text }, origin: Origin) => paragraph(text(), origin);
  for await (const block of (await openCorpus([source], options)).blocks())
    visit(structuredClone(block), { paragraph, tokens: sentence, tree: sentence });
  return items;
}
