import { resolve } from 'node:path';
import type { DiscoverResult } from '../../api/discover.ts';
import type { VerbClass } from '../../classes/discovery.ts';
import type { Quota } from '../../classes/explain/contrast.ts';
import type { CorpusComparison, Trait } from '../../classes/explain/findings.ts';
import { tooFewUses } from '../../classes/explain/sufficiency.ts';
import { counted, someOf } from '../../core/wording.ts';
import { perMillionText } from '../../report/wording.ts';
import { bold, dim, sections, wrap } from '../print.ts';
import { evaluationText } from './evaluate.ts';
import { traitsText } from './traits.ts';

const MOST_CLASSES = 45;
const CLASSES_OF_MANY = 15;
const MOST_VERBS = 30;
const IN_BRIEF: Quota = { frame: 2, alternation: 1, head: 5, link: 2 };

const inBrief = (traits: readonly Trait[]): string =>
  traitsText(
    Object.entries(IN_BRIEF).flatMap(([wanted, most]) => traits.filter(({ kind }) => kind === wanted).slice(0, most)),
  );

function differenceLines(corpora: CorpusComparison): string[] {
  if (corpora.verbs.length === 0) return ['The other corpus has none of these verbs.'];
  const sides = [
    ['here', corpora.first],
    ['there', corpora.second],
  ] as const;
  return [
    perMillionText(corpora),
    ...sides.flatMap(([side, traits]) => (traits.length > 0 ? `More ${side}: ${inBrief(traits)}` : [])),
  ];
}

function memberLines({ verbs, seeded }: VerbClass, seeds: ReadonlySet<string>): string[] {
  if (!seeded) return [someOf(verbs, MOST_VERBS)];
  const added = verbs.filter((verb) => !seeds.has(verb));
  return [`seeds: ${someOf(verbs.filter((verb) => seeds.has(verb)))}`, `added: ${someOf(added, MOST_VERBS) || 'none'}`];
}

function classText(verbClass: VerbClass, seeds: ReadonlySet<string>, corpora?: CorpusComparison): string {
  const { name, verbs, stability, traits } = verbClass;
  const stable = stability === undefined ? '' : `, stability ${stability.toFixed(2)}`;
  const heading = `${bold(name)}  ${dim(`(${counted(verbs.length, 'verb')}${stable})`)}`;
  const remarks = [inBrief(traits), ...(corpora ? differenceLines(corpora) : [])].filter(Boolean);
  return [
    heading,
    ...memberLines(verbClass, seeds).map((line) => wrap(line, 2)),
    ...remarks.map((line) => dim(wrap(line, 4))),
  ].join('\n');
}

/** The user's classes first; and of very many others, those that are both stable and large. */
function classesToShow(classes: readonly VerbClass[]): VerbClass[] {
  const [seeded, found] = [classes.filter((each) => each.seeded), classes.filter((each) => !each.seeded)];
  if (classes.length <= MOST_CLASSES) return [...seeded, ...found];
  const merit = ({ stability = 0, verbs }: VerbClass): number => stability * Math.log(verbs.length);
  return seeded.length > 0
    ? seeded.slice(0, MOST_CLASSES)
    : found.sort((a, b) => merit(b) - merit(a)).slice(0, CLASSES_OF_MANY);
}

const choiceText = ({ k, clarity, range: [least, most] }: NonNullable<DiscoverResult['choiceOfK']>): string =>
  `The choice of ${k} was ${clarity}${least < most ? `: ${least} to ${most} would also do (-k)` : ''}.`;

export function discoverText(
  { classes, verbs, choiceOfK, evaluation, corpora, run }: DiscoverResult,
  out: string,
): string {
  const shown = classesToShow(classes);
  const many = shown.length < classes.length;
  const seeds = new Set(verbs.filter(({ seed }) => seed).map(({ verb }) => verb));
  const summary = [
    `${counted(verbs.length, 'verb')} in ${counted(classes.length, 'class', 'classes')}${many ? `, of which ${shown.length} are shown` : ''}.`,
    tooFewUses(verbs),
    choiceOfK && choiceText(choiceOfK),
    run.oracle && 'The method learned from the right answers (--oracle), so its scores are an upper bound.',
  ];
  return sections(
    ...shown.map((each) => classText(each, seeds, corpora?.[each.name])),
    evaluation && evaluationText(evaluation),
    `${wrap(summary.filter(Boolean).join(' '))}\nOpen the report in a browser: ${resolve(out, 'report.html')}`,
  );
}
