import type { Block, Origin } from '../corpus/block.ts';
import type { Sentence } from '../corpus/sentence.ts';
import type { SkipReport } from '../corpus/skipped.ts';
import { wordsOf } from '../corpus/treebank.ts';
import { blockReader } from '../corpus/visit.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { ConlluWriter } from './conllu-writer.ts';
import type { Model } from './model.ts';
import { createParser, type Parser } from './parser.ts';
import { BLANK } from './text/atoms.ts';

export interface ParseTask {
  readonly block: Block;
  /** Of the text just before the block. */
  readonly previous?: Origin;
  readonly json: boolean;
}

export interface ParsedBlock {
  /** CoNLL-U, or JSON values with commas between. */
  readonly output: Uint8Array;
  readonly words: number;
  readonly bytesRead: number;
  readonly tallies: readonly SkipReport[];
}

/** Parses one thread's blocks of a corpus. */
export class BlockParser {
  readonly vocabulary = new Vocabulary();
  readonly #read = blockReader(this.vocabulary);
  readonly #writer = new ConlluWriter(this.vocabulary);
  readonly #parser: Parser;

  constructor(model: Model) {
    this.#parser = createParser(model, this.vocabulary);
  }

  parse({ block, previous, json }: ParseTask): ParsedBlock {
    const writer = this.#writer;
    const values: string[] = [];
    let [words, sentences] = [0, 0];
    const write = (
      sentence: Sentence,
      { file, number, document }: Origin,
      startsParagraph: boolean,
      spaceAfter: boolean,
    ): void => {
      words += sentence.length;
      if (json) {
        values.push(
          JSON.stringify({ file, document, startsParagraph, text: sentence.text(), words: wordsOf(sentence) }),
        );
        return;
      }
      if (file !== previous?.file || number !== previous.number) {
        writer.comment(`newdoc id = ${document ? `${file}#${document}` : file}`);
        previous = { file, number, document };
      }
      if (startsParagraph) writer.comment('newpar');
      writer.comment(`sent_id = ${block.index + 1}-${++sentences}`);
      writer.sentence(sentence, spaceAfter);
    };
    const tokens = (sentence: Sentence, origin: Origin): void => {
      this.#parser.finish();
      this.#parser.complete(sentence);
      write(sentence, origin, false, true);
    };
    const paragraph = (text: string, origin: Origin): void => {
      let end = 0;
      this.#parser.add(text, (sentence, start) => {
        const startsParagraph = end === 0;
        end = start + sentence.end[sentence.length - 1];
        write(sentence, origin, startsParagraph, end === text.length || BLANK.test(text[end]));
      });
    };
    const tallies = this.#read(block, { paragraph, tokens, tree: tokens });
    this.#parser.finish();
    return {
      output: json ? Buffer.from(values.join(',\n')) : writer.take(),
      words,
      bytesRead: block.bytesRead,
      tallies,
    };
  }
}
