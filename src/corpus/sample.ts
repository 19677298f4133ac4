import { basename } from 'node:path';
import type { SourceFile } from '../io/sources.ts';
import { type Part, weightOf } from './block.ts';
import type { FormatOptions } from './formats/format.ts';
import { type ReadingLog, readParts } from './read-parts.ts';
import { isSampled, passagesIn } from './screening/passages.ts';
import { blockReader } from './visit.ts';
import { Vocabulary } from './vocabulary.ts';

/** A named file that is no corpus is an error, which should come before the long work. So many are tried for it. */
const NAMED_FILES_TRIED = 50;
const FILES_LOOKED_AT = 8;
const SAMPLE_LENGTH = 8000;
const EXCERPT_LENGTH = 60_000;
/** As in `de_gsd-ud-train.conllu`. */
const UD_FILE_NAME = /^([a-z]{2,3})_[a-z0-9]+-ud-/;

/** The beginning of one file. */
export interface FileSample {
  readonly file: string;
  readonly needsParser: boolean;
  readonly sample: string;
  /** The language that the file declares, if it does. */
  readonly language?: string;
}

export function sampleOf(parts: readonly Part[], findings: ReadingLog): FileSample {
  let sample = '';
  const add = (text: () => string): void => {
    if (sample.length < SAMPLE_LENGTH) sample += `${text().slice(0, SAMPLE_LENGTH)}\n`;
  };
  const beginnings = parts.map((part) =>
    part.kind === 'text' ? part : { ...part, bytes: part.bytes.subarray(0, 2 ** 16) },
  );
  blockReader(new Vocabulary())(
    { parts: beginnings },
    { paragraph: (text) => add(() => text), tokens: ({ text }) => add(text), tree: ({ text }) => add(text) },
  );
  const [{ file }] = parts;
  const [language = UD_FILE_NAME.exec(basename(file))?.[1]] = findings.languages;
  return { file, needsParser: parts.some(({ kind }) => kind !== 'trees'), sample, language };
}

/** Passages at even steps through some parts. */
export function excerptOf(parts: readonly Part[]): string {
  const texts = parts.flatMap((part) => passagesIn(part)).map(({ text }) => text);
  const share = EXCERPT_LENGTH / texts.reduce((sum, { length }) => sum + length, 0);
  return texts.filter((_, i) => isSampled(i, share)).join('\n');
}

/** The first parts of a source, enough for a sample. */
export async function opening(parts: AsyncGenerator<Part>): Promise<Part[]> {
  const first: Part[] = [];
  for (let weight = 0; weight < SAMPLE_LENGTH; ) {
    const { done, value } = await parts.next();
    if (done) break;
    first.push(value);
    weight += weightOf(value);
  }
  return first;
}

/** Samples of a few files, spread over the corpus. */
export async function lookAt(
  files: readonly SourceFile[],
  findings: ReadingLog,
  options: FormatOptions,
): Promise<FileSample[]> {
  const samples: FileSample[] = [];
  const stride = Math.ceil(files.length / FILES_LOOKED_AT);
  let next = 0;
  for (const [i, file] of files.entries()) {
    if (i < next && (file.found || i >= NAMED_FILES_TRIED)) continue;
    findings.languages.clear();
    const parts = readParts(file, findings, options);
    const first = await opening(parts);
    await parts.return(undefined);
    if (i < next || first.length === 0) continue;
    samples.push(sampleOf(first, findings));
    next = i + stride;
  }
  return samples;
}
