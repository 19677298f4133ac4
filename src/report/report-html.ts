import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Discovery } from '../classes/discovery.ts';
import type { Study } from '../classes/study.ts';
import { inBatches } from '../core/batches.ts';
import { packageFile } from '../core/package-files.ts';
import { foldWord } from '../core/spelling.ts';
import type { Example, ProfileReader } from '../profile/profile.ts';
import { BLOCK_IDS, packPages, VERBS_IN_A_BLOCK } from './blocks.ts';
import type { Overview } from './overview.ts';
import type { PlotData } from './plot-data.ts';
import { type ReportPage, sampleForReport } from './verb-page.ts';

/** Where verbs' pages come from. */
export interface PageSource {
  readonly discovery: Discovery;
  readonly study: Study;
  readonly reader: ProfileReader;
}

/** Characters of sentences, in all and at least for each verb: a report has to be small enough to mail. */
const TEXT_IN_ALL = 950_000;
const TEXT_FOR_A_VERB = 1_500;
/** Past this many frames, prepositions or markers, the rest are mostly the parser's slips, and get no sentences. */
const LONGEST_LIST = 16;
/** A bound on the sentences that are in memory at once. */
const VERBS_AT_A_TIME = 256;

/** The app with no data in it, which then asks a server. */
export const explorerHtml = (): Promise<string> => readFile(packageFile('dist/explorer.html'), 'utf8');

/** The pages of these verbs of the corpus, with all their stored sentences or with none. */
export async function verbPages(
  source: PageSource,
  verbs: readonly string[],
  sentences: boolean,
): Promise<ReportPage[]> {
  const entries = new Map(source.discovery.verbs.map((entry) => [entry.verb, entry]));
  const examples = new Map(verbs.map((verb): [string, Example[]] => [verb, []]));
  if (sentences) for (const example of await source.reader.examples(verbs)) examples.get(example.verb)?.push(example);
  return verbs.map((verb) => ({
    sketch: source.study.sketch(verb),
    entry: entries.get(verb),
    examples: examples.get(verb) ?? [],
  }));
}

/** Base 64 has no `<`, so no text of the user's can end the element. */
async function block(id: string, data: unknown): Promise<string> {
  const packed = await promisify(gzip)(JSON.stringify(data));
  return `<script type="application/gzip" id="${id}">${packed.toString('base64')}</script>\n`;
}

/** The app and its data, in one file. */
export async function reportHtml(source: PageSource, overview: Overview, plots: PlotData): Promise<string> {
  const verbs = overview.classes.flatMap((found) => found.verbs);
  const classTraits = new Map(
    overview.classes.map(({ name, traits }) => [name, [...traits, ...(overview.corpora?.[name].first ?? [])]]),
  );
  const characters = Math.max(TEXT_FOR_A_VERB, TEXT_IN_ALL / verbs.length);
  const abridge = (page: ReportPage): ReportPage => {
    const { reasons = [], second, class: name = '' } = page.entry ?? {};
    const wanted = [...reasons, ...(second?.reasons ?? []), ...(classTraits.get(name) ?? [])];
    const [frames, prepositions, markers] = [page.sketch.frames, page.sketch.prepositions, page.sketch.markers].map(
      (list) => list.slice(0, LONGEST_LIST),
    );
    const short = { ...page, sketch: { ...page.sketch, frames, prepositions, markers } };
    return { ...page, examples: sampleForReport(short, wanted, characters) };
  };

  // In the profile's own order, so that each part of it is unpacked once.
  const alphabetical = verbs
    .map((verb) => [foldWord(verb), verb])
    .sort()
    .map(([, verb]) => verb);
  const pages = new Map<string, ReportPage>();
  for (const batch of inBatches(alphabetical, () => 1, VERBS_AT_A_TIME))
    for (const page of await verbPages(source, batch, overview.sentences === 'stored'))
      pages.set(page.sketch.verb, abridge(page));

  const parts = [explorerHtml(), block(BLOCK_IDS.overview, overview), block(BLOCK_IDS.plots, plots)];
  for (const [i, batch] of inBatches(verbs, () => 1, VERBS_IN_A_BLOCK).entries())
    parts.push(block(BLOCK_IDS.pages(i), packPages(batch.flatMap((verb) => pages.get(verb) ?? []))));
  return (await Promise.all(parts)).join('');
}
