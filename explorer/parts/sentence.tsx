import type { ComponentChildren, JSX } from 'preact';
import type { Sketch, Trait } from '../../src/classes/explain/findings.ts';
import type { Example } from '../../src/profile/profile.ts';
import { isAbout } from '../../src/report/evidence.ts';
import { useEditor } from '../editing/editor.ts';
import { useLexicon } from '../lexicon.ts';
import { href } from '../route.ts';

const SHORT_NAMES = new Map([
  ['subject', 'subj'],
  ['object', 'obj'],
  ['indirect', 'iobj'],
]);

const shortName = (slot: string): string | undefined => (slot.startsWith('pp:') ? 'pp' : SHORT_NAMES.get(slot));

/** The text with the verb in bold, the heads of its slots labelled, and what was asked for highlighted. */
function marked({ text, marks }: Example, trait?: Trait, sketch?: Sketch): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const mark of marks.toSorted(
    (a, b) => a.start - b.start || Number(b.slot === 'verb') - Number(a.slot === 'verb'),
  )) {
    const asked = trait && isAbout(mark, trait, sketch);
    const label = shortName(mark.slot);
    const isVerb = mark.slot === 'verb' || (mark.slot === 'particle' && !asked);
    if (mark.start < done || !(asked || label || isVerb)) continue;
    const words = text.slice(mark.start, mark.end);
    const Tag = asked ? 'mark' : 'span';
    parts.push(text.slice(done, mark.start), isVerb ? <b>{words}</b> : <Tag data-slot={label}>{words}</Tag>);
    done = mark.end;
  }
  return [...parts, text.slice(done)];
}

interface Props {
  readonly examples: readonly Example[];
  /** What to highlight, and the sketches of the sentences' verbs. */
  readonly trait?: Trait;
  readonly sketches?: readonly Sketch[];
}

export function Sentences({ examples, trait, sketches }: Props): JSX.Element {
  const { language } = useLexicon().overview.run.profile;
  return (
    <ul class="sentences">
      {examples.map((example, i) => (
        <li key={i}>
          <span class="word" lang={language}>
            {marked(
              example,
              trait,
              sketches?.find(({ verb }) => verb === example.verb),
            )}
          </span>{' '}
          <cite title={`${example.file} ${example.document}`}>
            {[example.file.split(/[/\\]/).at(-1), example.document.replace(/^\d+$/, 'document $&')]
              .filter(Boolean)
              .join(', ')}
          </cite>
        </li>
      ))}
    </ul>
  );
}

/** Why there are no sentences to show, and how to get them. */
export function NoSentences(): JSX.Element {
  const { sentences, run } = useLexicon().overview;
  const editor = useEditor();
  if (sentences === 'left out')
    return (
      <p class="faint">
        The sentences were left out of this report. Whoever has the corpus can make it again without{' '}
        <code>--no-sentences</code>.
      </p>
    );
  return (
    <p class="faint">
      {run.profile.builtIn ? 'The built-in profile' : 'This profile'} holds counts but no sentences. To read sentences,{' '}
      {editor ? (
        <a href={href('setup')}>count a corpus of your own</a>
      ) : (
        <>
          use a corpus of your own: <code>verbarium discover my-corpus --out classes</code>
        </>
      )}
      .
    </p>
  );
}
