import { InputError, type Warn } from '../core/errors.ts';
import { warnOfIdle } from '../core/options.ts';
import { someOf } from '../core/wording.ts';
import { filesOfShare, shareNamed } from '../io/shares.ts';
import { listFiles, nameOfSource, type SourceFile, sharedNamer } from '../io/sources.ts';
import { type Block, type Part, weightOf } from './block.ts';
import { describeFlaws, ReadingLog, readParts } from './read-parts.ts';
import { GIVE_TEXT } from './recognise.ts';
import { excerptOf, type FileSample, lookAt, opening, sampleOf } from './sample.ts';
import { Screening, type Screens } from './screening/screening.ts';

/** A block is closed once it holds this much, so it has about as long to run as a piece of a large file. */
const BLOCK_WEIGHT = 200_000;
/** So much is read ahead for an excerpt, and held until its blocks are asked for. */
const EXCERPT_WEIGHT = 1_000_000;

export interface Corpus {
  /** With their sizes and dates, by which a later run can tell that they have changed. */
  readonly files: readonly SourceFile[];
  /** In bytes as stored; unknown if a source is a pipe. */
  readonly size?: number;
  /** Of a few files, spread over the corpus. A file between them may still need the parser. */
  readonly samples: readonly FileSample[];
  /** Whether `files` are only a share of the corpus. The samples are of the whole even then. */
  readonly isShare: boolean;
  /** Text from all over a small corpus, or from the opening and the samples of a large one. */
  excerpt(): Promise<string>;
  /**
   * Reads the corpus, once. No file in the blocks is named by an absolute path.
   * At the end it warns of skipped files, repeated documents and whatever the screens left out.
   */
  blocks(screens?: Screens): AsyncGenerator<Block>;
}

export interface CorpusOptions {
  /** The column of a table that holds the text. */
  readonly textColumn?: string;
  /** `I/N`: only the Ith of N shares of the files. */
  readonly part?: string;
  readonly warn?: Warn;
  readonly signal?: AbortSignal;
}

/** Finds the files of a corpus, and takes a first look at them. A source is a file, a folder or `-`. */
export async function openCorpus(sources: readonly string[], options: CorpusOptions = {}): Promise<Corpus> {
  const { textColumn, warn, signal } = options;
  const share = options.part === undefined ? undefined : shareNamed(options.part);
  const twice: string[] = [];
  const listed = await listFiles(sources, (path) => twice.push(path));
  if (twice.length > 0) warn?.(`Read only once, though given or linked twice: ${someOf(twice)}.`);
  const stored = listed.filter(({ size }) => size !== undefined);
  const pipes = listed.filter(({ size }) => size === undefined);
  const files = share ? await filesOfShare(listed, share) : [...pipes, ...stored];
  const findings = new ReadingLog();
  let [finished, current] = [0, 0];
  const partsOf = (file: SourceFile): AsyncGenerator<Part> =>
    readParts(file, findings, {
      textColumn,
      onRead: (bytes) => {
        current = Math.min(bytes, file.size ?? bytes);
      },
    });

  const seen = new ReadingLog();
  const samples = await lookAt(stored, seen, { textColumn });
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

  const unread = allParts();
  const bytesRead = (): number => Math.round(finished + current);
  const ahead: { part: Part; bytesRead: number }[] = [];

  async function excerpt(): Promise<string> {
    let weight = 0;
    while (!share && weight < EXCERPT_WEIGHT) {
      signal?.throwIfAborted();
      const { done, value: part } = await unread.next();
      if (done) return excerptOf(ahead.map(({ part }) => part));
      ahead.push({ part, bytesRead: bytesRead() });
      weight += weightOf(part);
    }
    return [excerptOf(ahead.map(({ part }) => part)), ...samples.map(({ sample }) => sample)].join('\n');
  }

  async function* blocks(screens: Screens = {}): AsyncGenerator<Block> {
    const screening = new Screening(screens);
    const nameOf = sharedNamer(sources);
    const parts: Part[] = [];
    let [index, weight, file, name] = [0, 0, '', ''];
    const block = (bytesRead: number): Block => {
      weight = 0;
      const needsParser = parts.some(({ kind }) => kind !== 'trees');
      return { index: index++, parts: parts.splice(0), needsParser, bytesRead };
    };
    function* fill(passed: readonly Part[], bytesRead: number): Generator<Block> {
      signal?.throwIfAborted();
      for (const part of passed) {
        if (part.file !== file) [file, name] = [part.file, nameOf(part.file)];
        parts.push({ ...part, file: name });
        weight += weightOf(part);
        if (weight >= BLOCK_WEIGHT) yield block(bytesRead);
      }
    }
    try {
      for (const { part, bytesRead } of ahead.splice(0)) yield* fill(screening.add(part), bytesRead);
      for await (const part of unread) for (const full of fill(screening.add(part), bytesRead())) yield full;
    } finally {
      await unread.return(undefined);
    }
    findings.report(warn, flawed?.file);
    if (!findings.hasColumns && !share)
      warnOfIdle(options, ['textColumn'], `${someOf(sources.map(nameOfSource))}, where no table of texts was read`);
    yield* fill(screening.finish(warn), bytesRead());
    if (parts.length > 0) yield block(bytesRead());
  }

  const size = pipes.length > 0 ? undefined : files.reduce((sum, file) => sum + (file.size ?? 0), 0);
  return { files, size, samples, isShare: share !== undefined, excerpt, blocks };
}
