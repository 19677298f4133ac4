import type { JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { counted } from '../../src/core/wording.ts';
import { drawHeatMap } from '../../src/report/plots/heat-map.ts';
import { useEditor } from '../editing/editor.ts';
import { MoveButton } from '../editing/verb-actions.tsx';
import { useLoaded } from '../hooks.ts';
import { SelectionContext, useLexicon } from '../lexicon.ts';
import { Combobox, matching } from '../parts/combobox.tsx';
import { VerbList } from '../parts/links.tsx';
import { choicesOf } from '../parts/search.tsx';
import { href, hrefHere } from '../route.ts';
import { clicked, Drawing, Scrolling } from './drawing.tsx';
import { Tree } from './tree.tsx';
import { VerbMap } from './verb-map.tsx';

/** What the plots share. */
export interface Linked {
  readonly selected: ReadonlySet<string>;
  /** Selects these verbs; with Shift, Ctrl or Command held, adds them to the selection. */
  readonly choose: (verbs: readonly string[], event: MouseEvent) => void;
}

const VERBS_NAMED = 40;

function SelectionBar(): JSX.Element {
  const lexicon = useLexicon();
  const editor = useEditor();
  const [selected, select] = useContext(SelectionContext);
  const verbs = [...selected];
  const choices = [
    ...choicesOf(lexicon, 'verb', (verb) => select([...verbs, verb])),
    ...choicesOf(lexicon, 'class', (name) => select([...verbs, ...(lexicon.classes.get(name)?.verbs ?? [])])),
  ];
  return (
    <div class="selection on-screen">
      <Combobox label="Select a verb or class" choices={(typed) => matching(choices, typed)} />
      <p class="one-line" role="status">
        {verbs.length === 0 ? (
          <span class="faint">
            Click a verb, a branch or a class to see it in all three plots. Shift adds to the selection.
          </span>
        ) : (
          [`${counted(verbs.length, 'verb')}: `, <VerbList key="verbs" verbs={verbs.slice(0, VERBS_NAMED)} />]
        )}
      </p>
      {verbs.length === 2 && <a href={href('compare', 'verb', ...verbs)}>Compare</a>}
      {editor && verbs.length > 0 && <MoveButton verbs={verbs} />}
      {verbs.length > 0 && (
        <button type="button" onClick={() => select([])}>
          Clear
        </button>
      )}
    </div>
  );
}

/** Scrolls each plot to the selection, unless some of it is in sight. */
function reveal(): void {
  for (const frame of document.querySelectorAll('.scrolling')) {
    const { top, height } = frame.getBoundingClientRect();
    const offsets = [...frame.querySelectorAll('.highlight')].map((mark) => mark.getBoundingClientRect().top - top);
    if (offsets.length > 0 && !offsets.some((y) => y >= 0 && y < height)) frame.scrollBy(0, offsets[0] - height / 4);
  }
}

export function PlotsView(): JSX.Element {
  const lexicon = useLexicon();
  const [selected, select] = useContext(SelectionContext);
  const loaded = useLoaded(lexicon.plots, [lexicon]);
  useEffect(() => void requestAnimationFrame(reveal), [selected, loaded]);
  const linked: Linked = {
    selected,
    choose: (verbs, { shiftKey, ctrlKey, metaKey }) =>
      select(shiftKey || ctrlKey || metaKey ? [...selected, ...verbs] : verbs),
  };
  const onHeatMapClick = (event: MouseEvent): void => {
    const found = loaded?.overview.classes[clicked(event, 'row') ?? -1];
    const trait = loaded?.plots.traits[clicked(event, 'column') ?? -1];
    if (found) linked.choose(found.verbs, event);
    if (found && trait) location.assign(hrefHere({ of: { kind: 'class', name: found.name }, trait }));
  };

  return (
    <>
      <h1 class="unseen">Plots</h1>
      <SelectionBar />
      {loaded && (
        <div class="plots" key={loaded.overview.verbs.length}>
          <Tree overview={loaded.overview} dendrogram={loaded.plots.dendrogram} {...linked} />
          <div>
            <VerbMap overview={loaded.overview} points={loaded.plots.points} {...linked} />
            <h2>Classes by features</h2>
            <p class="faint">In per cent of uses. Click a cell for its sentences.</p>
            <Scrolling label="Heat map">
              <Drawing plot={drawHeatMap(loaded.overview, loaded.plots, selected)} onClick={onHeatMapClick} />
            </Scrolling>
          </div>
        </div>
      )}
    </>
  );
}
