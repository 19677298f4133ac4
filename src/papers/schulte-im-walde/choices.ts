import { named } from '../../core/named.ts';
import { frameLetters, nominalSlots } from '../../grammar/frames.ts';
import { slotName } from './subcategorisation.ts';

/** The slots that the thesis prefers to refine (Appendix B). */
const CHOSEN_SLOTS = [
  'n.subject',
  'na.subject',
  'na.object',
  'nd.subject',
  'nd.indirect',
  'nad.object',
  'ns-dass.subject',
];

export const takesPps = (frame: string): boolean => frameLetters(frame).includes('p');

/**
 * The slots to refine, by frame. An item is one slot (`na.object`, `np:Akk.über`), a frame for its nominal slots,
 * `chosen`, `all-np` for every nominal slot, or `all` for the PP slots too.
 */
export function chooseSlots(
  frames: readonly string[],
  pps: readonly string[],
  items: readonly string[],
): Map<string, string[]> {
  const nominal = (frame: string): string[] => nominalSlots(frame).map((slot) => slotName(frame, slot));
  const every = (frame: string): string[] => [
    ...nominal(frame),
    ...(takesPps(frame) ? pps.map((pp) => slotName(frame, `pp:${pp}`)) : []),
  ];
  const all = frames.flatMap(every);
  const groups: Record<string, readonly string[]> = {
    chosen: CHOSEN_SLOTS,
    'all-np': frames.flatMap(nominal),
    all,
    ...Object.fromEntries(
      frames.flatMap((frame) => [[frame, nominal(frame)], ...nominal(frame).map((slot) => [slot, [slot]])]),
    ),
  };
  const wanted = new Set(items.flatMap((item) => (all.includes(item) ? item : named(groups, item, 'slot'))));
  return new Map(frames.map((frame) => [frame, every(frame).filter((slot) => wanted.has(slot))]));
}
