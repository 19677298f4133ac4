import type { ConllColumns } from '../block.ts';

const SENTENCE = /(?:[ \t\r]*\S.*(?:\n|$))+\s*/g;

/** Fewer are slips, which any treebank has, and no reason to need a parser for its language. */
const MANY = 10;

/** The stretches of sentences whose verbs lack lemmas, if they are many or most. Each form would count as a verb. */
export function lemmaGaps(bytes: Buffer, { lemma, upos }: ConllColumns): { start: number; end: number }[] {
  if (upos === lemma + 1 && !bytes.includes('_\tVERB')) return [];
  const sentences = [...bytes.toString('latin1').replaceAll('\r', ' ').matchAll(SENTENCE)];
  const isBareVerb = (fields: string[]): boolean => fields[upos] === 'VERB' && fields[lemma] === '_';
  const lacking = sentences.filter(([text]) => text.match(/^\d+\t.*/gm)?.some((line) => isBareVerb(line.split('\t'))));
  if (lacking.length < MANY && 2 * lacking.length <= sentences.length) return [];
  const gaps: { start: number; end: number }[] = [];
  for (const { 0: text, index: start } of lacking) {
    const last = gaps.at(-1);
    if (last?.end === start) last.end += text.length;
    else gaps.push({ start, end: start + text.length });
  }
  return gaps;
}
