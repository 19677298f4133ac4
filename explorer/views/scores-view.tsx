import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../src/core/wording.ts';
import type { Evaluation } from '../../src/evaluate/evaluate.ts';
import { formatChance, formatScore, type ScoreName, scoreNames, scores } from '../../src/evaluate/scores.ts';
import { alongDiagonal, drawConfusion } from '../../src/report/plots/confusion.ts';
import { useLexicon } from '../lexicon.ts';
import { Meter } from '../parts/bar.tsx';
import { ClassLink, VerbLink } from '../parts/links.tsx';
import { Table } from '../parts/table.tsx';
import { clicked, Drawing, Scrolling } from '../plots/drawing.tsx';
import { href } from '../route.ts';

const LEADING: readonly ScoreName[] = ['adjustedRand', 'pairF', 'accuracy', 'purityF', 'nmi'];

function scope({ verbs, unclassed, seeds, onlyInClasses, onlyInGold }: Evaluation): string {
  const leftOut = [
    seeds.length > 0 && counted(seeds.length, 'seed'),
    onlyInClasses.length > 0 && `${counted(onlyInClasses.length, 'verb')} that the gold standard lacks`,
    onlyInGold.length > 0 && `${counted(onlyInGold.length, 'verb')} that only the gold standard has`,
  ].filter(Boolean);
  const lacking =
    unclassed.length > 0 ? `, with ${unclassed.length} that the corpus lacks, each as a class of its own` : '';
  return `Over ${counted(verbs, 'verb')}${lacking}.${leftOut.length > 0 ? ` Left out: ${leftOut.join('; ')}.` : ''}`;
}

export function ScoresView(): JSX.Element {
  const { overview, verbs } = useLexicon();
  const evaluation = overview.evaluation as Evaluation;
  const [all, setAll] = useState(false);
  const confusion = alongDiagonal(evaluation.confusion);
  const value = (title: string, part: 'value' | 'upperBound') => ({
    title,
    class: part === 'value' ? 'number strong' : 'number',
    cell: (name: ScoreName) => formatScore(name, evaluation.scores[name][part]),
  });
  const openClass = (event: Event): void => {
    const row = clicked(event, 'row');
    if (row !== undefined) location.assign(href('class', confusion.clusters[row]));
  };
  return (
    <>
      <h1>Against the gold standard</h1>
      <p class="faint wide">
        {scope(evaluation)}{' '}
        {overview.run.oracle && 'The method learned from the right answers, so these scores are an upper bound.'}
      </p>
      <Table
        rows={all ? scoreNames : scoreNames.filter((name) => LEADING.includes(name))}
        columns={[
          { title: 'Score', cell: (name) => <span title={scores[name].description}>{scores[name].label}</span> },
          value('These classes', 'value'),
          { title: 'Chance', class: 'number', cell: (name) => formatChance(name, evaluation.scores[name]) },
          value('Best possible', 'upperBound'),
          all && { title: 'What it counts', class: 'faint optional', cell: (name) => scores[name].description },
        ]}
      />
      <p class="on-screen">
        <button type="button" onClick={() => setAll(!all)}>
          {all ? 'Only the leading scores' : `All ${scoreNames.length} scores, explained`}
        </button>
      </p>
      <h2>Confusion matrix</h2>
      <p class="faint">Rows are the classes that were found, and columns those of the gold standard.</p>
      <Scrolling label="Confusion matrix">
        <Drawing plot={drawConfusion(overview, confusion)} onClick={openClass} />
      </Scrolling>
      <h2>{counted(evaluation.misplaced.length, 'misplaced verb')}</h2>
      <Table
        rows={evaluation.misplaced}
        columns={[
          { title: 'Verb', cell: ({ verb }) => <VerbLink verb={verb} /> },
          { title: 'Gold class', cell: ({ gold }) => gold.join(', ') },
          { title: 'Found in', cell: ({ cluster }) => <ClassLink name={cluster} /> },
          { title: 'Which is mostly', cell: ({ prevalent }) => prevalent },
          {
            title: 'Confidence',
            class: 'optional',
            cell: ({ verb }) => <Meter value={verbs.get(verb)?.confidence ?? 0} />,
          },
        ]}
      />
    </>
  );
}
