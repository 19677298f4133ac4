import { tooFewUses } from '../classes/explain/sufficiency.ts';
import { counted, someOf } from '../core/wording.ts';
import { formatChance, formatScore } from '../evaluate/scores.ts';
import type { RunRecord } from '../study/run-record.ts';
import type { Overview } from './overview.ts';

/** Within single quotes, nothing means anything to bash, zsh or PowerShell. */
const shellWord = (word: string): string =>
  /^[\p{L}\d_./:=+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;

export const commandLine = ({ command }: RunRecord): string => ['verbarium', ...command].map(shellWord).join(' ');

function languageName({ profile: { language } }: RunRecord): string {
  const known = /^[a-z]{2,3}$/.test(language) && language !== 'und';
  return known ? `${new Intl.DisplayNames('en', { type: 'language' }).of(language)} ` : '';
}

export function corpusName(run: RunRecord): string {
  const { builtIn, sources, words } = run.profile;
  const names = sources.map((path) => path.split(/[/\\]/).findLast(Boolean) ?? path);
  return `${
    builtIn
      ? `the built-in ${languageName(run)}profile`
      : someOf(
          names.map((name) => `“${name}”`),
          3,
        )
  } (${counted(words, 'token')})`;
}

const METHODS = new Map([
  ['auto', 'its default method, which compares verbs by their frames, the heads of their slots and their contexts'],
  ['stevenson-joanis', 'the method of Stevenson and Joanis (2003)'],
  ['schulte-im-walde', 'the method of Schulte im Walde (2003)'],
]);

/** How the classes were made, for the methods section of a paper. */
export function methodParagraph({ run, verbs, classes, missing, choiceOfK, evaluation, explored }: Overview): string {
  const { profile } = run;
  const seeds = verbs.filter((entry) => entry.seed).length;
  const beside = (name: 'adjustedRand' | 'pairF'): string =>
    evaluation
      ? `${formatScore(name, evaluation.scores[name].value)} (chance: ${formatChance(name, evaluation.scores[name])})`
      : '';
  return [
    `We grouped ${counted(verbs.length, `${languageName(run)}verb`)} into ${counted(classes.length, 'class', 'classes')}`,
    `with Verbarium ${run.verbarium}, using ${METHODS.get(run.method) ?? `the method “${run.method}”`}`,
    `(feature space “${run.space}”, random seed ${run.randomSeed}).`,
    `The counts came from ${corpusName(run)},`,
    profile.parser === 'treebank' ? 'with the corpus’s own trees.' : `parsed with the model “${profile.parser}”.`,
    profile.minCount > 1 &&
      `Heads and context words seen fewer than ${profile.minCount} times with a verb were left out.`,
    choiceOfK && `The method chose ${choiceOfK.k} as the number of classes; the choice was ${choiceOfK.clarity}.`,
    tooFewUses(verbs),
    run.k !== undefined && `The number of classes was set to ${run.k}.`,
    explored?.corrected &&
      'We corrected the result in the explorer, which classed the other verbs again after each correction.',
    seeds > 0 && `We fixed the class of ${counted(seeds, 'verb')} as seeds.`,
    run.assignAll && 'Every verb had to join a seeded class.',
    run.oracle && 'The method learned from the right answers, so its scores are an upper bound.',
    missing.length > 0 && `The corpus lacked ${counted(missing.length, 'further verb')} of our list.`,
    evaluation &&
      `Against the gold standard, over ${counted(evaluation.verbs, 'verb')}${seeds > 0 ? ' other than the seeds' : ''}, ` +
        `the adjusted Rand index was ${beside('adjustedRand')} and the pairwise F-score ${beside('pairF')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
