import { entry } from '../../src/core/maps.ts';
import type { Sentence } from '../../src/corpus/sentence.ts';
import { wordsOf } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { splitFrame } from '../../src/grammar/frames.ts';
import type { Model } from '../../src/parser/model.ts';
import { createParser } from '../../src/parser/parser.ts';
import { readParagraphs } from '../triples/paragraphs.ts';
import { labelledFrames } from './labels.ts';
import { table, useReader } from './uses.ts';

/** One word that either side takes for a verb. The side that does not has no frame. */
export interface Comparison {
  labelled?: string;
  found?: string;
  /** The word in its paragraph, for reading. */
  readonly context: string;
}

/** Treebanks do not tell a quotation from another clause with no conjunction. */
const comparable = (frame: string): string => splitFrame(frame).base.replace('q', 's-2');

const CONTEXT = 70;

/** Sets our frames beside a treebank's own. Ours come from its raw text or, with `trees`, from its trees. */
export async function compareFrames(treebank: string, model: Model, { trees = false } = {}): Promise<Comparison[]> {
  const vocabulary = new Vocabulary();
  const usesOf = useReader(model.language, vocabulary);
  const verbs = new Map<string, Comparison>();
  const verbAt = (sentence: Sentence, word: number, paragraph: number, offset: number): Comparison => {
    const text = sentence.text();
    const start = sentence.start[word];
    const context = `${text.slice(Math.max(0, start - CONTEXT), start)}*${text.slice(start, start + CONTEXT)}`;
    return entry(verbs, `${paragraph} ${offset + start}`, () => ({ context }));
  };
  const find = (sentence: Sentence, paragraph: number, offset: number): void => {
    for (const { word, frame } of usesOf(sentence)) verbAt(sentence, word, paragraph, offset).found = comparable(frame);
  };

  const paragraphs = await readParagraphs(treebank, vocabulary, (sentence, paragraph, offset) => {
    for (const [word, frame] of labelledFrames(wordsOf(sentence), model.language))
      verbAt(sentence, word, paragraph, offset).labelled = frame;
    if (trees) find(sentence, paragraph, offset);
  });
  if (!trees) {
    const parser = createParser(model, vocabulary);
    for (const [at, text] of paragraphs.entries()) parser.add(text, (sentence, start) => find(sentence, at, start));
    parser.finish();
  }
  return [...verbs.values()].filter(({ labelled }) => labelled !== '');
}

export interface FrameScore {
  readonly labelled: number;
  readonly right: number;
  readonly precision: number;
  readonly recall: number;
}

/** Of one frame, or of all together. */
export function scoreFrame(verbs: readonly Comparison[], frame?: string): FrameScore {
  const counts = (other?: string): boolean => other !== undefined && other === (frame ?? other);
  const labelled = verbs.filter((verb) => counts(verb.labelled)).length;
  const found = verbs.filter((verb) => counts(verb.found));
  const right = found.filter((verb) => verb.found === verb.labelled).length;
  return { labelled, right, precision: right / found.length, recall: right / labelled };
}

/** The commonest frame first. */
export function frameTable(verbs: readonly Comparison[]): string {
  const frames = [...new Set(verbs.flatMap(({ labelled }) => labelled ?? []))];
  const scores = [undefined, ...frames].map((frame) => ({ frame, ...scoreFrame(verbs, frame) }));
  return table(
    ['Frame', 'In the treebank', 'Found', 'Precision', 'Recall'],
    scores
      .sort((a, b) => b.labelled - a.labelled)
      .map(({ frame = 'all', labelled, right, precision, recall }) => [
        frame,
        `${labelled}`,
        `${right}`,
        precision,
        recall,
      ]),
  );
}
