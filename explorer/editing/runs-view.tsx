import type { JSX } from 'preact';
import type { RunSummary } from '../../src/server/protocol.ts';
import { byClass } from '../../src/server/work.ts';
import { useLexicon } from '../lexicon.ts';
import { ClassLink, VerbList } from '../parts/links.tsx';
import { useWork } from './editor.ts';

const Summary = ({ when, label, corpus, score }: RunSummary & { when: string }): JSX.Element => (
  <li>
    {when}: {label}
    {corpus && `, from ${corpus}`}.
    {score !== undefined && ` Adjusted Rand index against the gold standard: ${score.toFixed(2)}.`}
  </li>
);

/** The classes as they stand, each parted by where its verbs were in the run before. */
export function RunsView(): JSX.Element {
  const { run, before } = useWork().work;
  const { classes } = useLexicon().overview;
  const homes = new Map(before?.classes.flatMap(([name, members]) => members.map((verb) => [verb, name])));
  const traced = classes.map(({ name, verbs: members }) => ({
    name,
    origins: [...byClass(members.map((verb) => [verb, homes.get(verb) ?? '']))].sort(
      (a, b) => b[1].length - a[1].length,
    ),
  }));
  const sizes = new Map(before?.classes.map(([name, members]) => [name, members.length]));
  return (
    <>
      <h1>This run and the one before</h1>
      <ul class="wide runs">
        <Summary when="Now" {...run} />
        {before && <Summary when="Before" {...before} />}
      </ul>
      <p class="faint wide">
        {before?.agreement !== undefined &&
          `The two agree to ${before.agreement.toFixed(2)}, where 1 is wholly and 0 is by chance (adjusted Rand index). `}
        {before?.justNow
          ? 'Undo brings the earlier run back.'
          : 'The present classes include your steps since the run.'}
      </p>
      {traced.map(({ name, origins }) => (
        <article key={name} class="origins">
          <h2>
            <ClassLink name={name} />
          </h2>
          <dl>
            {origins.map(([origin, members]) => [
              <dt key="from" class="faint">
                {origin ? `from ${origin} (${members.length} of ${sizes.get(origin)})` : 'new in this run'}
              </dt>,
              <dd key="verbs">
                <VerbList verbs={members} />
              </dd>,
            ])}
          </dl>
        </article>
      ))}
    </>
  );
}
