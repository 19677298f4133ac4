// How large each network is, and what it is shown. All figures were chosen on the treebanks' dev splits.
import type { NetworkSize } from '../network/encoder.ts';
import type { EncodedSentence } from './examples.ts';
import type { Course } from './network.ts';

/** The network of every model: as large as its speed allows. */
export const STUDENT: NetworkSize = { layers: 1, units: 48, taggerWidth: 32, attacherWidth: 64 };
/** Several times slower and more accurate. It parses raw text for the student to learn from. */
const TEACHER: NetworkSize = { layers: 2, units: 96, taggerWidth: 96, attacherWidth: 128 };

/** Words of raw text that the teacher parses, for each word of the treebank and in all. */
const PARSED_PER_WORD = 20;
const MOST_PARSED = 3_000_000;
const STUDENT_EPOCHS = 10;

/** The training of one network. */
export interface Stage extends Omit<Course, 'epochs'> {
  /** Passes over the treebank. */
  readonly epochs: number;
  /** Words of raw text that the network of the stage before parses for this one. */
  readonly parsedWords?: number;
}

/** Each network but the last is the teacher of the next. */
export type Curriculum = readonly Stage[];

export function defaultCurriculum(treebankWords: number, hasRawText: boolean, epochs?: number): Curriculum {
  // A small treebank is read many times, and a very large one a few.
  const fitting = epochs ?? Math.min(Math.max(Math.round(3.5e6 / treebankWords), 4), 24);
  // Even a tiny treebank must give some steps in each epoch.
  const batch = Math.min(300, treebankWords / 20);
  if (!hasRawText) return [{ size: STUDENT, dropout: 0.2, rate: 0.01, batch, epochs: fitting }];
  const parsedWords = Math.min(PARSED_PER_WORD * treebankWords, MOST_PARSED);
  return [
    { size: TEACHER, dropout: 0.25, rate: 0.006, batch, epochs: fitting },
    { size: STUDENT, dropout: 0.1, rate: 0.008, batch: 1.5 * batch, epochs: epochs ?? STUDENT_EPOCHS, parsedWords },
  ];
}

/** Each epoch has the whole treebank, and its own share of what the teacher parsed. */
export function courseOf(
  stage: Stage,
  treebank: readonly EncodedSentence[],
  parsed: readonly EncodedSentence[],
): Course {
  const share = parsed.length / stage.epochs;
  const epochs = Array.from({ length: stage.epochs }, (_, epoch) => [
    ...treebank,
    ...parsed.slice(epoch * share, (epoch + 1) * share),
  ]);
  return { ...stage, epochs };
}
