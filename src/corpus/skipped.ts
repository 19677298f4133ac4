import { describePlace, InputError, type Warn } from '../core/errors.ts';
import { counted, grouped } from '../core/wording.ts';

/** How the sentences of a file, or of a stretch of it, fared. Plain data, so it can be posted and saved. */
export interface SkipReport {
  readonly file: string;
  /** What is counted, where that is not sentences. */
  readonly unit?: string;
  sentences: number;
  skipped: number;
  first?: { readonly line: number; readonly problem: string };
}

const MOST_WARNINGS = 10;

export function skip(tally: SkipReport, line: number, problem: string): void {
  tally.skipped++;
  tally.first ??= { line, problem };
}

/** One tally for each file. */
export function sumTallies(tallies: Iterable<SkipReport>): SkipReport[] {
  const byFile = new Map<string, SkipReport>();
  for (const { file, unit, sentences, skipped, first } of tallies) {
    const sum = byFile.get(file) ?? { file, unit, sentences: 0, skipped: 0 };
    sum.sentences += sentences;
    sum.skipped += skipped;
    if (first && first.line < (sum.first?.line ?? Number.POSITIVE_INFINITY)) sum.first = first;
    byFile.set(file, sum);
  }
  return [...byFile.values()];
}

/** Warns of each file's malformed sentences. A file that is mostly malformed is an error. */
export function reportSkipped(tallies: Iterable<SkipReport>, warn?: Warn): void {
  const warnings: string[] = [];
  for (const { file, unit, sentences, skipped, first } of sumTallies(tallies).sort((a, b) =>
    a.file < b.file ? -1 : 1,
  )) {
    if (!first) continue;
    const place = { file, line: first.line };
    const share = `${counted(skipped, `malformed ${unit ?? 'sentence'}`)} of ${grouped(sentences)}`;
    if (2 * skipped > sentences)
      throw new InputError(
        `This file has ${share}. In the first, ${first.problem}.`,
        'Export it again, or give the plain text.',
        place,
      );
    warnings.push(`${describePlace(place)}Skipped ${share}. In the first, ${first.problem}.`);
  }
  for (const warning of warnings.slice(0, MOST_WARNINGS)) warn?.(warning);
  if (warnings.length > MOST_WARNINGS)
    warn?.(`Malformed sentences were skipped in ${counted(warnings.length - MOST_WARNINGS, 'more file')}.`);
}
