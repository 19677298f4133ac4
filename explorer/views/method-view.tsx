import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../src/core/wording.ts';
import { commandLine, methodParagraph } from '../../src/report/method-text.ts';
import { useLexicon } from '../lexicon.ts';

function CopyButton({ text, what }: { text: string; what: string }): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setOutcome('Copied.'),
      () => setOutcome('The browser did not allow it: select the text and copy it.'),
    );
  return (
    <p class="on-screen">
      <button type="button" onClick={copy}>
        Copy the {what}
      </button>{' '}
      <span role="status">{outcome}</span>
    </p>
  );
}

export function MethodView(): JSX.Element {
  const { overview } = useLexicon();
  const { run, selectedFeatures } = overview;
  const [command, paragraph] = [commandLine(run), methodParagraph(overview)];
  const facts = [
    ['Corpus', run.profile.sources.join(', ')],
    ['Language', run.profile.language],
    ['Tokens', grouped(run.profile.words)],
    ['Sentences', grouped(run.profile.sentences)],
    ['Parser', run.profile.parser],
    ['Profile checksum', run.profile.checksum],
    ['Method', run.method],
    ['Features', selectedFeatures ? `${run.space}, of which: ${selectedFeatures.join(', ')}` : run.space],
    ['Random seed', run.randomSeed],
    ['Verbarium', run.verbarium],
  ];
  return (
    <div class="narrow">
      <h1>How the classes were made</h1>
      <h2>To repeat the run</h2>
      <pre>{command.split(' ').map((word, i) => [i > 0 && ' ', <span key={i}>{word}</span>])}</pre>
      {overview.explored && (
        <p class="faint">
          {run.verbs && 'The list of verbs, classes.csv, is the CSV export. '}
          {overview.explored.corrected &&
            'The command gives the classes without the corrections, which are kept in the explorer’s work folder.'}
        </p>
      )}
      <CopyButton text={command} what="command" />
      <h2>For a methods section</h2>
      <p class="word">{paragraph}</p>
      <CopyButton text={paragraph} what="paragraph" />
      <h2>How to read the figures</h2>
      <dl>
        <dt>Confidence</dt>
        <dd>
          From 0 to 1: how surely a verb stays with its class when the counts are drawn again. It is low for a rare
          verb.
        </dd>
        <dt>Stability</dt>
        <dd>From 0 to 1: how much of a class comes back when the counts are drawn again.</dd>
        <dt>Shares</dt>
        <dd>A percentage is a share of a verb’s uses. For a class it is the mean over its verbs.</dd>
        <dt>logDice</dt>
        <dd>How typical a head is of a verb’s slot: 14 at most, and one less for each halving.</dd>
      </dl>
      <h2>The run</h2>
      <dl>{facts.map(([term, value]) => [<dt key="term">{term}</dt>, <dd key="value">{value}</dd>])}</dl>
    </div>
  );
}
