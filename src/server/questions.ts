import type { Similarity } from '../classes/discovery.ts';
import { verbPages } from '../report/report-html.ts';
import { narrowed, type ReportPage, type Wanted } from '../report/verb-page.ts';
import { openStudy } from '../study/open.ts';
import { type Outcome, spellerOf } from './outcome.ts';
import { byClass } from './work.ts';

const SUGGESTIONS = 8;
/** With this many pins, they alone say what a class is. */
const ENOUGH_PINS = 3;

/** The pages of any verbs of the corpus. Those that are not listed get a study of their own. */
export async function pagesOf(outcome: Outcome, wanted: Wanted & { verbs: readonly string[] }): Promise<ReportPage[]> {
  const spell = spellerOf(outcome.reader);
  const verbs = wanted.verbs.flatMap((verb) => spell(verb) ?? []);
  const sentences = wanted.most !== 0;
  const listed = verbs.every((verb) => outcome.study.verbs.includes(verb));
  const study = listed ? outcome.study : await openStudy(outcome.reader, { verbs });
  const pages = await verbPages({ ...outcome, study }, verbs, sentences);
  return pages.map((page) => narrowed(page, wanted));
}

/** The verbs of the whole corpus that are most like a class, less those that the user has decided on. */
export function suggest({ step, study }: Outcome, name: string): Similarity['ranked'] {
  const { id = 0, verbs: members = [] } = step.classes.find((each) => each.name === name) ?? {};
  if (members.length === 0) return [];
  const pins = new Map(step.pins);
  const pinned = members.filter((verb) => pins.has(verb));
  const unlike = byClass(step.rejections).get(id) ?? [];
  const decided = new Set([...members, ...unlike, ...pins.keys()]);
  const top = decided.size + SUGGESTIONS;
  const { ranked } = study.similar(pinned.length >= ENOUGH_PINS ? pinned : members, { unlike, top });
  return ranked.filter(({ verb }) => !decided.has(verb)).slice(0, SUGGESTIONS);
}
