import { describeFrame } from './describe.ts';
import { framesOf, joinFrame } from './frames.ts';

/** The label of a PP as it is described: `with-PP`, `mit+Dat` or `NP-Ill`. Any other text stays as it is. */
export const ppOfDescription = (text: string): string =>
  text
    .replace(/-PP$|^NP-/gi, '')
    .replace(/^(.+)\+(\w+)$/, '$2.$1')
    .replace('als/wie', 'vgl');

/** The frame that `describeFrame` gives this pattern for, if there is one. */
export function frameOfPattern(pattern: string, language: string): string | undefined {
  return framesOf(language)
    .flatMap((base) => {
      const [before, after] = describeFrame(base, language).split('PP');
      if (after === undefined) return base;
      const pps = pattern.slice(before.length, pattern.length - after.length).split(/(?<=-PP|\+\w+|NP-\w+) /);
      return [base, joinFrame(base, pps.map(ppOfDescription))];
    })
    .find((frame) => describeFrame(frame, language) === pattern);
}
