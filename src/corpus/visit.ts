import type { Block, Origin } from './block.ts';
import { ConllReader } from './conll/reader.ts';
import type { Sentence } from './sentence.ts';
import type { SkipReport } from './skipped.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Visitor {
  /** Raw text, on one line. */
  paragraph(text: string, origin: Origin): void;
  /** A sentence with its forms, and its lemmas if the file has them. Its other columns are stale. */
  tokens(sentence: Sentence, origin: Origin): void;
  /** A well-formed UD tree. */
  tree(sentence: Sentence, origin: Origin): void;
}

/** One thread's reader of blocks. The tallies that it returns go to `reportSkipped` once the corpus has been read. */
export function blockReader(vocabulary: Vocabulary): (block: Pick<Block, 'parts'>, visitor: Visitor) => SkipReport[] {
  const conll = new ConllReader(vocabulary);
  return ({ parts }, visitor) => {
    const tallies: SkipReport[] = [];
    for (const part of parts) {
      if (part.kind === 'text') for (const paragraph of part.paragraphs) visitor.paragraph(paragraph, part);
      else tallies.push(conll.read(part, (part.kind === 'trees' ? visitor.tree : visitor.tokens).bind(visitor)));
    }
    return tallies;
  };
}
