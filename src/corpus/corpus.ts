import { InputError, type Warn } from '../core/errors.ts';
import { counted, someOf } from '../core/wording.ts';
import { listFiles, nameOfSource, type SourceFile } from '../io/sources.ts';
import { type Block, type Part, weightOf } from './block.ts';
import { describeFlaws, Findings, readParts } from './read-parts.ts';
import { GIVE_TEXT } from './recognise.ts';
import { RepeatCounter } from './repeats.ts';
import { type FileSample, lookAt, opening, sampleOf } from './sample.ts';

/** A block is closed once it holds this much, so it has about as long to run as a piece of a large file. */
const BLOCK_WEIGHT = 200_000;

export interface Corpus {
  /** With their sizes and dates, by which a later run can tell that they have changed. */
  readonly files: readonly SourceFile[];
  /** In bytes as stored; unknown if a source is a pipe. */
  readonly size?: number;
  /** Of a few files, spread over the corpus. A file between them may still need the parser. */
  readonly samples: readonly FileSample[];
  /** Reads the corpus, once. At the end it warns of skipped files and repeated documents. */
  blocks(): AsyncGenerator<Block>;
}

export interface CorpusOptions {
  /** The column of a table that holds the text. */
  readonly textColumn?: string;
  readonly warn?: Warn;
  readonly signal?: AbortSignal;
}

/** Finds the files of a corpus, and takes a first look at them. A source is a file, a folder or `-`. */
export async function openCorpus(sources: readonly string[], { warn, signal }: CorpusOptions = {}): Promise<Corpus> {
  const twice: string[] = [];
  const listed = await listFiles(sources, (path) => twice.push(path));
  if (twice.length > 0) warn?.(`Read only once, though given or linked twice: ${someOf(twice)}.`);
  const stored = listed.filter(({ size }) => size !== undefined);
  const pipes = listed.filter(({ size }) => size === undefined);
  const files = [...pipes, ...stored];
  const findings = new Findings();
  let [finished, current] = [0, 0];
  const partsOf = (file: SourceFile): AsyncGenerator<Part> =>
    readParts(file, findings, (bytes) => {
      current = Math.min(bytes, file.size ?? bytes);
    });

  const seen = new Findings();
  const samples = await lookAt(stored, seen);
  // A pipe cannot be read again, so it is looked at last and read first, from where the look ended.
  const piped = pipes.length > 0 ? partsOf(pipes[0]) : undefined;
  const held = piped ? await opening(piped) : [];
  if (held.length > 0) samples.unshift(sampleOf(held, findings));
  if (samples.length === 0) {
    const remedy = seen.skippedFiles().join(' ') || GIVE_TEXT;
    throw new InputError('There is no text here.', remedy, { file: sources.map(nameOfSource).join(', ') });
  }

  // At once, since it explains why a treebank needs a parser for its language.
  const [flawed] = [...findings.flawed, ...seen.flawed];
  if (flawed) warn?.(describeFlaws([flawed]));

  async function* allParts(): AsyncGenerator<Part> {
    try {
      yield* held.splice(0);
      for (const file of files) {
        yield* piped && file === pipes[0] ? piped : partsOf(file);
        [finished, current] = [finished + (file.size ?? current), 0];
      }
    } finally {
      await piped?.return(undefined);
    }
  }

  async function* blocks(): AsyncGenerator<Block> {
    const counter = new RepeatCounter();
    const parts: Part[] = [];
    let [index, weight] = [0, 0];
    const block = (): Block => {
      const needsParser = parts.some(({ kind }) => kind !== 'trees');
      return { index: index++, parts: parts.splice(0), needsParser, bytesRead: Math.round(finished + current) };
    };
    for await (const part of allParts()) {
      signal?.throwIfAborted();
      counter.add(part);
      parts.push(part);
      weight += weightOf(part);
      if (weight < BLOCK_WEIGHT) continue;
      weight = 0;
      yield block();
    }
    if (parts.length > 0) yield block();
    findings.report(warn, flawed?.file);
    const { repeats, exact } = counter.finish();
    if (repeats > 0)
      warn?.(
        `${exact ? '' : 'About '}${counted(repeats, 'document repeats', 'documents repeat')} an earlier one word for word. Every copy was read.`,
      );
  }

  const size = pipes.length > 0 ? undefined : stored.reduce((sum, file) => sum + (file.size ?? 0), 0);
  return { files, size, samples, blocks };
}
