import { named } from '../../core/named.ts';
import { grouped } from '../../core/wording.ts';
import { valueKinds } from '../../features/values.ts';
import { describeFrame, describeSlot } from '../../grammar/describe.ts';
import { joinFrame, splitFrame } from '../../grammar/frames.ts';
import type { Line, VerbTables } from '../../papers/schulte-im-walde/tables.ts';
import { bold, sections, table } from '../print.ts';

const HEADER = ['Freq', 'Prob', 'Bin'];
const SPLIT_NOTE = 'A use with several PPs is split evenly among them here, so that the frames add up to 1.';

const figures = ({ frequency, probability }: Line): string[] => [
  grouped(Number(frequency.toFixed(1))),
  probability.toFixed(3),
  String(valueKinds.bin.of(probability, 1)),
];

const frameTable = (lines: readonly Line[], language: string): string =>
  table(
    ['Frame', ...HEADER, 'Pattern'],
    lines.map((line) => [line.name, ...figures(line), describeFrame(line.name, language)]),
  );

/** Table 5.2. */
export const framesText = ({ frames }: VerbTables, language: string, top: number): string =>
  frameTable(frames.slice(0, top), language);

/** Tables 5.11 and 5.12, less the column that Table 5.2 has. */
export function descriptionsText({ withPps, withPreferences }: VerbTables, top: number): string {
  const cells = (line?: Line): string[] => (line ? [line.name, line.probability.toFixed(3)] : ['', '']);
  const rows = Array.from({ length: Math.min(top, Math.max(withPps.length, withPreferences.length)) }, (_, i) => [
    ...cells(withPps[i]),
    ...cells(withPreferences[i]),
  ]);
  const header = ['With PPs', 'Prob', ...(withPreferences.length > 0 ? ['With noun classes', 'Prob'] : [])];
  return `${table(header, rows)}\n${SPLIT_NOTE}`;
}

/** A frame and the PPs that are asked for. */
interface Asked {
  readonly frame: VerbTables['frames'][number];
  readonly pps: readonly string[];
}

/** Takes a frame by any label that is printed: `nap`, `nap:onto+with`, `na.object(creature)` or `NP V NP with-PP`. */
function askedFor({ frames }: VerbTables, label: string, language: string): Asked {
  const known = frames.flatMap((frame): Asked[] => [
    { frame, pps: [] },
    ...frame.pps.map(({ name }) => ({ frame, pps: [name] })),
  ]);
  const nameOf = ({ frame, pps }: Asked): string => joinFrame(frame.name, pps);
  const byPattern = known.find((each) => describeFrame(nameOf(each), language) === label.trim());
  if (byPattern) return byPattern;
  const { base, pps } = splitFrame(
    label
      .trim()
      .replace(/\(.*\)$/, '')
      .replace(/^([^:.]+)\..*/, '$1'),
  );
  const frame = named(Object.fromEntries(frames.map((each) => [each.name, each])), base, 'frame of this verb');
  const byName = Object.fromEntries(frame.pps.map(({ name }) => [name, name]));
  return { frame, pps: pps.map((pp) => named(byName, pp, `PP of the frame ${base}`)) };
}

/** Tables 5.3 to 5.9, for one frame. Its other slots' heads are not counted by PP, so they go with the whole frame. */
export function frameText(tables: VerbTables, label: string, language: string, top: number): string {
  const { frame, pps: wanted } = askedFor(tables, label, language);
  const isWhole = wanted.length === 0;
  const pps = frame.pps
    .filter(({ name }) => isWhole || wanted.includes(name))
    .slice(0, top)
    .map((line) => ({ ...line, name: joinFrame(frame.name, [line.name]) }));
  const list = (heading: string, lines: readonly Line[]): string | false =>
    lines.length > 0 &&
    table(
      [heading, ...HEADER.slice(0, 2)],
      lines.slice(0, top).map((line) => [line.name, ...figures(line)]),
    );
  const slots = frame.slots
    .filter(({ slot, heads }) => heads.length > 0 && (isWhole || wanted.some((pp) => slot === `pp:${pp}`)))
    .slice(0, top);
  return sections(
    frameTable([frame, ...pps], language),
    pps.length > 0 && SPLIT_NOTE,
    ...slots.map(
      ({ slot, heads, nounClasses }) =>
        `${bold(describeSlot(slot))}\n${sections(list('Head', heads), list('Noun class', nounClasses))}`,
    ),
  );
}
