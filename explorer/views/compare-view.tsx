import type { JSX } from 'preact';
import type { Sketch } from '../../src/classes/explain/findings.ts';
import { percent } from '../../src/report/wording.ts';
import { useLoaded } from '../hooks.ts';
import { MOST_VERBS_READ, type ShownClasses, useLexicon } from '../lexicon.ts';
import { Bar } from '../parts/bar.tsx';
import { Combobox, matching } from '../parts/combobox.tsx';
import { DerivedNote } from '../parts/contrasts.tsx';
import { ClassLink, EvidenceLink, VerbLink, VerbList } from '../parts/links.tsx';
import { choicesOf } from '../parts/search.tsx';
import { Table } from '../parts/table.tsx';
import { href, type Subject, type SubjectKind } from '../route.ts';
import { pairHeads, pairUp, type TraitPair } from './side-by-side.ts';

const ROWS = 8;

const verbsOf = ({ classes }: ShownClasses, { kind, name }: Subject): readonly string[] =>
  kind === 'verb' ? [name] : (classes.get(name)?.verbs ?? []);

/** Of all a class's verbs, as the shares on its own page are. */
async function sketchesOf(lexicon: ShownClasses, side: Subject): Promise<Sketch[]> {
  const verbs = verbsOf(lexicon, side);
  const sketches: Sketch[] = [];
  for (let start = 0; start < verbs.length; start += MOST_VERBS_READ)
    for (const page of await lexicon.pages(verbs.slice(start, start + MOST_VERBS_READ), { most: 0 }))
      sketches.push(page.sketch);
  return sketches;
}

function Mirrored({
  title,
  pairs,
  sides,
}: {
  title: string;
  pairs: TraitPair[];
  sides: Subject[];
}): JSX.Element | null {
  if (pairs.length === 0) return null;
  const greatest = Math.max(...pairs.flatMap((pair) => pair.shares));
  const cell = ({ trait, shares }: TraitPair, side: number): JSX.Element => (
    <td>
      <EvidenceLink of={sides[side]} trait={trait}>
        <Bar share={shares[side] / greatest} /> <span>{shares[side] ? percent(shares[side]) : '–'}</span>
      </EvidenceLink>
    </td>
  );
  return (
    <section>
      <h2>{title}</h2>
      <table class="mirrored">
        <tbody>
          {pairs.slice(0, ROWS).map((pair) => (
            <tr key={pair.trait.label}>
              {cell(pair, 0)}
              <th scope="row">{pair.trait.label}</th>
              {cell(pair, 1)}
            </tr>
          ))}
        </tbody>
      </table>
      <DerivedNote traits={pairs.slice(0, ROWS).map(({ trait }) => trait)} />
    </section>
  );
}

function SideBySide({ sides, sketches }: { sides: Subject[]; sketches: Sketch[][] }): JSX.Element {
  const absent = sides.find((_, side) => sketches[side].length === 0);
  if (absent) return <p>There are no counts of “{absent.name}” here to compare.</p>;
  return (
    <>
      <Mirrored title="Frames" sides={sides} pairs={pairUp(sketches, (sketch) => sketch.frames)} />
      <Mirrored title="Prepositions" sides={sides} pairs={pairUp(sketches, (sketch) => sketch.prepositions)} />
      <section class="paired-heads">
        <h2>Leading heads by slot</h2>
        <Table
          rows={pairHeads(sketches)
            .filter(({ heads }) => heads.flat().length > 0)
            .slice(0, ROWS)}
          columns={[
            { title: 'Slot', cell: ({ slot }) => slot.label },
            ...[`Mainly ${sides[0].name}`, 'Both', `Mainly ${sides[1].name}`].map((title, column) => ({
              title,
              cell: ({ heads }: { heads: TraitPair[][] }) => (
                <ul class="run-in word">
                  {heads[column].slice(0, ROWS).map(({ trait, shares }) => (
                    <li key={trait.word}>
                      <EvidenceLink of={sides[Number(shares[1] > shares[0])]} trait={trait}>
                        {trait.word}
                      </EvidenceLink>
                    </li>
                  ))}
                </ul>
              ),
            })),
          ]}
        />
      </section>
      <Mirrored title="Voice, tense and form" sides={sides} pairs={pairUp(sketches, (sketch) => sketch.markers)} />
    </>
  );
}

export function CompareView({ names: [asked, ...given] }: { names: readonly string[] }): JSX.Element {
  const lexicon = useLexicon();
  const kind: SubjectKind = asked === 'class' ? 'class' : 'verb';
  const { classes } = lexicon.overview;
  const examples = kind === 'verb' ? classes.flatMap((found) => found.verbs) : classes.map((found) => found.name);
  const first = given[0] || examples[0];
  const names = [first, given[1] || (examples.find((name) => name !== first) ?? first)];
  const sides = names.map((name) => ({ kind, name }));
  const sketches = useLoaded(() => Promise.all(sides.map((side) => sketchesOf(lexicon, side))), [lexicon]);

  return (
    <div class="narrow">
      <div class="title">
        <h1>Side by side</h1>
        <div class="switch on-screen">
          <a href={href('compare', 'verb')} aria-current={kind === 'verb' || undefined}>
            two verbs
          </a>
          <a href={href('compare', 'class')} aria-current={kind === 'class' || undefined}>
            two classes
          </a>
        </div>
      </div>
      <div class="sides">
        {names.map((name, side) => {
          const choices = choicesOf(lexicon, kind, (other) =>
            location.assign(href('compare', kind, ...names.with(side, other))),
          );
          const home = lexicon.verbs.get(name)?.class;
          return (
            <div key={side}>
              <Combobox label={`${side ? 'Second' : 'First'} ${kind}`} choices={(typed) => matching(choices, typed)} />
              <h2>{kind === 'verb' ? <VerbLink verb={name} /> : <ClassLink name={name} />}</h2>
              {kind === 'class' ? (
                <VerbList verbs={verbsOf(lexicon, sides[side])} />
              ) : (
                home && ['in ', <ClassLink key="home" name={home} />]
              )}
            </div>
          );
        })}
      </div>
      {sketches && <SideBySide sides={sides} sketches={sketches} />}
    </div>
  );
}
