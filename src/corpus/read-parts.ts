import { InputError, type Warn } from '../core/errors.ts';
import { counted, someOf } from '../core/wording.ts';
import { unpack } from '../io/packed/unpack.ts';
import type { SourceFile } from '../io/sources.ts';
import type { Part } from './block.ts';
import type { FileReading, FormatOptions, Refusal } from './formats/format.ts';
import { recognise } from './recognise.ts';
import { reportSkipped, type SkipReport } from './skipped.ts';

/** A file whose own trees cannot serve. */
interface Flawed {
  readonly file: string;
  readonly flaw: string;
  /** Of the first sentence with the flaw, if only some have it. */
  readonly line?: number;
}

export function describeFlaws([{ file, flaw, line }, ...others]: readonly Flawed[]): string {
  const more = others.length > 0 ? ` The same goes for ${counted(others.length, 'more file')}.` : '';
  const which = line ? ` in some sentences, the first on line ${line}, so their` : ', so its';
  return `${file} ${flaw}${which} words are parsed afresh.${more}`;
}

/** What came to light while files were read. */
export class ReadingLog {
  /** Files by what they are instead of a corpus. */
  readonly #skipped = new Map<string, { remedy: string; files: string[] }>();
  readonly flawed: Flawed[] = [];
  readonly tallies: SkipReport[] = [];
  readonly languages = new Set<string>();
  hasColumns = false;

  add(file: string, verdict: FileReading | Refusal): void {
    if ('is' in verdict) {
      const group = this.#skipped.get(verdict.is) ?? { remedy: verdict.remedy, files: [] };
      group.files.push(file);
      this.#skipped.set(verdict.is, group);
    } else {
      if (verdict.flaw) this.flawed.push({ file, flaw: verdict.flaw });
      this.hasColumns ||= verdict.hasColumns === true;
      if (verdict.language) this.languages.add(verdict.language);
    }
  }

  skippedFiles(): string[] {
    return [...this.#skipped].map(
      ([is, { remedy, files }]) =>
        `Skipped ${someOf(files, 20)}: ${files.length > 1 ? 'each' : 'it'} is ${is}. ${remedy}`,
    );
  }

  /** `told` is a flawed file that has been named already. */
  report(warn?: Warn, told?: string): void {
    for (const message of this.skippedFiles()) warn?.(message);
    reportSkipped(this.tallies, warn);
    const flawed = this.flawed.filter(({ file }) => file !== told);
    if (flawed.length > 0) warn?.(describeFlaws(flawed));
  }
}

/** A source's content. A file that is no corpus is an error if the user named it, and otherwise is skipped. */
export async function* readParts(
  source: SourceFile,
  findings: ReadingLog,
  { onRead, ...options }: FormatOptions & { readonly onRead?: (bytes: number) => void } = {},
): AsyncGenerator<Part> {
  for await (const plain of unpack(source, onRead)) {
    const verdict = await recognise(plain, options);
    if ('is' in verdict && !plain.found)
      throw new InputError(`This cannot be read as a corpus: it is ${verdict.is}.`, verdict.remedy, {
        file: plain.file,
      });
    findings.add(plain.file, verdict);
    if ('parts' in verdict)
      yield* verdict.parts(verdict.source, {
        tally: (tally) => findings.tallies.push(tally),
        flaw: (flaw, line) => findings.flawed.push({ file: plain.file, flaw, line }),
      });
  }
}
