import { grouped } from '../../core/wording.ts';
import { valueKinds } from '../../features/values.ts';
import { describeFrame, describeSlot } from '../../grammar/describe.ts';
import { joinFrame } from '../../grammar/frames.ts';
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

/** Tables 5.3 to 5.9, for tables that were narrowed to one frame. */
export function frameText({ frames: [frame] }: VerbTables, language: string, top: number): string {
  const pps = frame.pps.slice(0, top).map((line) => ({ ...line, name: joinFrame(frame.name, [line.name]) }));
  const list = (heading: string, lines: readonly Line[]): string | false =>
    lines.length > 0 &&
    table(
      [heading, ...HEADER.slice(0, 2)],
      lines.slice(0, top).map((line) => [line.name, ...figures(line)]),
    );
  const slots = frame.slots.filter(({ heads }) => heads.length > 0).slice(0, top);
  return sections(
    frameTable([frame, ...pps], language),
    pps.length > 0 && SPLIT_NOTE,
    ...slots.map(
      ({ slot, heads, nounClasses }) =>
        `${bold(describeSlot(slot))}\n${sections(list('Head', heads), list('Noun class', nounClasses))}`,
    ),
  );
}
