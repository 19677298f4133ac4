import type { JSX } from 'preact';
import type { ChoiceOfK, VerbClass } from '../../src/classes/discovery.ts';
import { tooFewUses } from '../../src/classes/explain/sufficiency.ts';
import { counted } from '../../src/core/wording.ts';
import { corpusName } from '../../src/report/method-text.ts';
import { useVerbDrop } from '../editing/drag.ts';
import { useEditor } from '../editing/editor.ts';
import { NewClassButton } from '../editing/new-class.tsx';
import { useLexicon } from '../lexicon.ts';
import { Meter } from '../parts/bar.tsx';
import { TraitLine } from '../parts/contrasts.tsx';
import { ClassLink, VerbList } from '../parts/links.tsx';

function Entry({ name, verbs, stability, traits }: VerbClass): JSX.Element {
  return (
    <article class="entry" {...useVerbDrop(name)}>
      <div>
        <h3>
          <ClassLink name={name} />
        </h3>
        <span class="faint small">
          {counted(verbs.length, 'verb')}
          {stability !== undefined && [' · stability ', <Meter key="stability" value={stability} />]}
        </span>
      </div>
      <p class="members">
        <VerbList verbs={verbs} />
      </p>
      <TraitLine of={{ kind: 'class', name }} traits={traits} />
    </article>
  );
}

function describeChoice({ k, clarity, range: [least, most] }: ChoiceOfK): string {
  const others = most > least ? `; ${least} to ${most} did nearly as well` : '';
  return ` The method chose ${counted(k, 'class', 'classes')}, and the choice was ${clarity}${others}.`;
}

export function ClassesView(): JSX.Element {
  const { classes, verbs, missing, choiceOfK, run } = useLexicon().overview;
  const editor = useEditor();
  const caveat = tooFewUses(verbs);
  const broader = [...new Set(classes.map((found) => found.broader))];
  return (
    <>
      <div class="title">
        <h1>
          {counted(verbs.length, 'verb')} in {counted(classes.length, 'class', 'classes')}
        </h1>
        {editor && <NewClassButton />}
      </div>
      {caveat && (
        <p class="wide">
          <strong>{caveat}</strong>
        </p>
      )}
      <p class="faint wide">
        From {corpusName(run)}.{choiceOfK && describeChoice(choiceOfK)} The surest verbs come first;{' '}
        <span class="word doubtful">doubtful</span> ones are in italics
        {verbs.some((entry) => entry.seed) && [
          ', and ',
          <span key="key" class="word pinned">
            {editor ? 'pinned' : 'seed'}
          </span>,
          ' verbs in bold',
        ]}
        .{editor && ' Drag a verb to another class to correct it.'}
      </p>
      {broader.map((group) => {
        const within = classes.filter((found) => found.broader === group);
        const named = within.length > 1 && broader.length > 1;
        return (
          <section key={group} class="group">
            <h2 class={named ? undefined : 'unseen'}>
              Broader class: <span class="word">{group}</span>
            </h2>
            {within.map((found) => (
              <Entry key={found.name} {...found} />
            ))}
          </section>
        );
      })}
      {missing.length > 0 && (
        <section>
          <h2>Not in the corpus</h2>
          <p class="word wide">
            {missing.map(({ verb, suggestion }) => (suggestion ? `${verb} (${suggestion}?)` : verb)).join(', ')}
          </p>
        </section>
      )}
    </>
  );
}
