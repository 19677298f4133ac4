import type { Columns } from '../block.ts';

const SENTENCE = /(?:[ \t\r]*\S.*(?:\n|$))+\s*/g;

/** The stretches of sentences that have verbs, but hardly a lemma. A verb there would be counted under each form. */
export function lemmaGaps(bytes: Buffer, { lemma, upos }: Columns): { start: number; end: number }[] {
  if (upos === lemma + 1 && !bytes.includes('_\tVERB')) return [];
  const gaps: { start: number; end: number }[] = [];
  for (const { 0: sentence, index: start } of bytes.toString('latin1').replaceAll('\r', ' ').matchAll(SENTENCE)) {
    const words = sentence.match(/^\d+\t.*/gm)?.map((line) => line.split('\t')) ?? [];
    const lexical = words.filter((fields) => fields[upos] !== 'PUNCT');
    const bare = lexical.filter((fields) => fields[lemma] === '_');
    if (2 * bare.length <= lexical.length || !bare.some((fields) => fields[upos] === 'VERB')) continue;
    const last = gaps.at(-1);
    if (last?.end === start) last.end += sentence.length;
    else gaps.push({ start, end: start + sentence.length });
  }
  return gaps;
}
