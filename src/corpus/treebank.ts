import { InputError, type Warn } from '../core/errors.ts';
import { listFiles } from '../io/sources.ts';
import type { Origin } from './block.ts';
import { ConllReader } from './conll/reader.ts';
import { ReadingLog, readParts } from './read-parts.ts';
import { type Sentence, UPOS_TAGS, type UposTag } from './sentence.ts';
import { reportSkipped, type SkipReport } from './skipped.ts';
import { Vocabulary } from './vocabulary.ts';

/** As in `Sentence`: `_` is the empty string, heads count from 0, and the words of a multiword token share its span. */
export interface TreebankWord {
  readonly form: string;
  readonly lemma: string;
  readonly upos: UposTag;
  readonly xpos: string;
  readonly feats: string;
  readonly head: number;
  readonly relation: string;
  readonly start: number;
  readonly end: number;
}

export interface TreebankSentence extends Pick<Origin, 'file' | 'document'> {
  readonly text: string;
  /** It has a `# newpar` or `# newdoc`. */
  readonly startsParagraph: boolean;
  readonly words: readonly TreebankWord[];
}

/** Visits each tree of some treebanks, on this thread. `lines` gives the sentence as the file has it. */
export async function forEachTree(
  sources: readonly string[],
  vocabulary: Vocabulary,
  visit: (sentence: Sentence, origin: Origin, lines: () => string[]) => void,
  { warn }: { warn?: Warn } = {},
): Promise<void> {
  const reader = new ConllReader(vocabulary);
  const findings = new ReadingLog();
  const tallies: SkipReport[] = [];
  const refuse = (file: string, flaw = 'has no trees'): InputError =>
    new InputError(`This ${flaw}.`, 'Give a Universal Dependencies treebank in CoNLL-U.', { file });
  for (const source of await listFiles(sources))
    for await (const part of readParts(source, findings)) {
      if (part.kind === 'trees')
        tallies.push(reader.read(part, (sentence, origin) => visit(sentence, origin, reader.lines)));
      else if (part.kind === 'tokens' || !source.found) throw refuse(part.file, findings.flawed.at(-1)?.flaw);
      else {
        findings.add(source.path, { is: 'text with no trees', remedy: 'Only CoNLL-U files are read here.' });
        break;
      }
    }
  findings.report(warn);
  reportSkipped(tallies, warn);
  if (tallies.length === 0) throw refuse(sources.join(', '));
}

/** A copy that outlives the visit. The spans hold if `text()` has been called. */
export function wordsOf(sentence: Sentence): TreebankWord[] {
  const { vocabulary } = sentence;
  return Array.from({ length: sentence.length }, (_, word) => ({
    form: vocabulary.text(sentence.form[word]),
    lemma: vocabulary.text(sentence.lemma[word]),
    upos: UPOS_TAGS[sentence.upos[word]],
    xpos: vocabulary.text(sentence.xpos[word]),
    feats: vocabulary.text(sentence.feats[word]),
    head: sentence.head[word],
    relation: vocabulary.text(sentence.relation[word]),
    start: sentence.start[word],
    end: sentence.end[word],
  }));
}

/** Whole treebanks in memory, as plain objects. */
export async function readTreebank(sources: readonly string[], options?: { warn?: Warn }): Promise<TreebankSentence[]> {
  const vocabulary = new Vocabulary();
  const sentences: TreebankSentence[] = [];
  const keep = (sentence: Sentence, { file, document }: Origin, lines: () => string[]): void => {
    const text = sentence.text();
    const words = wordsOf(sentence);
    sentences.push({
      file,
      document,
      text,
      words,
      startsParagraph: lines().some((line) => /^#\s*new(par|doc)\b/.test(line)),
    });
  };
  await forEachTree(sources, vocabulary, keep, options);
  return sentences;
}
