import type { Block, Origin } from '../corpus/block.ts';
import type { Sentence } from '../corpus/sentence.ts';
import type { SkipReport as SkipTally } from '../corpus/skipped.ts';
import { blockReader } from '../corpus/visit.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { createGrammar } from '../grammar/grammar.ts';
import { nameTagger } from '../grammar/names.ts';
import { ChunkWriter, type Vector } from '../io/database/chunks.ts';
import type { Model } from '../parser/model.ts';
import { createParser, type Parser } from '../parser/parser.ts';
import { UseRecorder } from './recorder.ts';
import { SENTENCES } from './tables.ts';

/** What every thread is told. */
export interface IndexerSetup {
  readonly language: string;
  readonly hasSentences: boolean;
}

export interface IndexTask {
  readonly block: Block;
  /** Comes with each block that needs a parser. */
  readonly model?: Model;
}

/** As much of a document as lies in one block. */
export interface DocumentPart {
  readonly origin: Origin;
  tokens: number;
  sentences: number;
}

/** A block's rows. Its documents and sentences are numbered from 0. */
export interface IndexedBlock {
  readonly uses: readonly Vector[];
  readonly sentences: readonly Vector[];
  readonly documents: readonly DocumentPart[];
  readonly skips: readonly SkipTally[];
  readonly bytesRead: number;
}

export const isSameDocument = (a: Origin, b?: Origin): boolean => a.file === b?.file && a.number === b.number;

/** One thread's way from blocks to uses, with the vocabulary that all its parts share. */
export class BlockIndexer {
  readonly vocabulary = new Vocabulary();
  readonly #read = blockReader(this.vocabulary);
  readonly #sentences = new ChunkWriter(SENTENCES);
  readonly #recorder: UseRecorder;
  readonly #hasSentences: boolean;
  readonly #tagNames: (sentence: Sentence) => void;
  #parser?: Parser;
  #documents: DocumentPart[] = [];
  #sentenceId = 0;

  constructor({ language, hasSentences }: IndexerSetup) {
    this.#recorder = new UseRecorder(createGrammar(language, this.vocabulary), this.vocabulary);
    this.#hasSentences = hasSentences;
    this.#tagNames = nameTagger(this.vocabulary, language, !hasSentences);
  }

  #add(sentence: Sentence, origin: Origin, startsParagraph: boolean, isParsed: boolean): void {
    const documents = this.#documents;
    if (!isSameDocument(origin, documents.at(-1)?.origin)) {
      const { file, document, id, number, fields } = origin;
      documents.push({ origin: { file, document, id, number, fields }, tokens: 0, sentences: 0 });
    }
    const documentId = documents.length - 1;
    const sentenceId = this.#sentenceId++;
    const text = this.#hasSentences ? sentence.text() : undefined;
    documents[documentId].tokens += sentence.length;
    documents[documentId].sentences++;
    if (isParsed) {
      this.#tagNames(sentence);
      this.#recorder.record(sentence, text, sentenceId, documentId);
    }
    if (text === undefined) return;
    const { columns } = this.#sentences;
    const row = this.#sentences.addRow();
    columns.document_id.integer(row, documentId);
    columns.sentence_id.integer(row, sentenceId);
    columns.starts_paragraph.integer(row, Number(startsParagraph));
    columns.sentence.text(row, text);
  }

  index({ block, model }: IndexTask): IndexedBlock {
    if (model) this.#parser ??= createParser(model, this.vocabulary);
    const parser = this.#parser;
    [this.#documents, this.#sentenceId] = [[], 0];
    const whole =
      (needsParser: boolean) =>
      (sentence: Sentence, origin: Origin): void => {
        // The paragraphs before it must get their numbers first.
        parser?.finish();
        if (needsParser) parser?.complete(sentence);
        this.#add(sentence, origin, false, true);
      };
    const skips = this.#read(block, {
      tree: whole(false),
      tokens: whole(true),
      paragraph: (text, origin) => {
        let sentences = 0;
        const visit = (sentence: Sentence, _: number, isParsed: boolean): void =>
          this.#add(sentence, origin, sentences++ === 0, isParsed);
        parser?.add(text, visit, { verbsOnly: true });
      },
    });
    parser?.finish();
    return {
      uses: this.#recorder.table.take(),
      sentences: this.#sentences.take(),
      documents: this.#documents,
      skips,
      bytesRead: block.bytesRead,
    };
  }
}
