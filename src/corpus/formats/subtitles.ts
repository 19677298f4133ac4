import { InputError } from '../../core/errors.ts';
import { unescaped } from '../../io/entities.ts';
import { isPunctuated, STARTS_LOWER } from '../paragraphs.ts';
import { type Format, filled, shareOf } from './format.ts';
import { documentParts, wholeText } from './whole-file.ts';

/** YouTube's SBV has a comma for the arrow. */
const TIMES = /^[\d:]+[,.]\d+ *--> *[\d:]+[,.]\d+|^\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d\.\d+$/;
const MARKUP = /<[^<>]*>|\{\\[^{}]*\}/g;
/** Sounds and music, as they are described for the deaf. */
const SOUNDS = /\[[^[\]]*\]|^[- ]*\([^()]*\)|\([^()\p{Ll}]*\)|[♪♫]/gmu;
const TURN = /^([-–—]|>>) */;
const NAME = /^(\p{Lu}[\p{L}\d.' -]{0,30}): +/u;
/** In milliseconds. A sentence seldom goes on after so long a silence. */
const PAUSE = 2000;

interface Cue {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The library knows nothing of WebVTT's styles and named cues, nor of stray spaces. */
function bareCues(file: string): string {
  const lines = file
    .split('\n')
    .map((line) => line.trim().replace(TIMES, (times) => times.replace(/ *--> *|(?<=\.\d+),/, ' --> ')));
  if (!/^\s*WEBVTT/.test(file)) return lines.slice(lines.findIndex((line) => TIMES.test(line))).join('\n');
  // Automatic captions have lines of one space within their cues.
  const blocks = file.split('\n');
  let isInCue = false;
  return lines
    .filter((line, i) => {
      isInCue = TIMES.test(line) || (isInCue && blocks[i] !== '' && (line !== '' || TIMES.test(lines[i - 1])));
      return isInCue || line === '';
    })
    .join('\n');
}

/** What is said, with a paragraph for each turn. A sentence may run through several cues. */
function turnsIn(cues: readonly Cue[]): string[] {
  const lines = cues.flatMap(({ start, text }, i) =>
    filled(
      unescaped(text.replace(/<v[ .]([^<>]*)>/g, '\n<v>$1\t').replace(MARKUP, ''))
        .replaceAll('&nbsp;', ' ')
        .replace(SOUNDS, '')
        .split('\n'),
    ).map((line, place) => ({ line: line.trim(), isAfterPause: place === 0 && start - cues[i - 1]?.end > PAUSE })),
  );
  const hasStops = isPunctuated(lines.map(({ line }) => line));
  const isNamed = shareOf(lines, ({ line }) => NAME.test(line)) > 0.5;
  const turns: string[][] = [];
  let speaker = '';
  lines.forEach(({ line, isAfterPause }, i) => {
    // Rolling captions show each line again above the next.
    if (!hasStops && line === lines[i - 1]?.line) return;
    const [label = '', name] = /^(.*)\t/.exec(line) ?? NAME.exec(line.replace(TURN, '')) ?? [];
    const isLabel = name !== undefined && (isNamed || label.endsWith('\t') || name === name.toUpperCase());
    const text = line
      .replace(TURN, '')
      .slice(isLabel ? label.length : 0)
      .trim()
      .replace(/^(\.{3}|…) */, '');
    const goesOn = STARTS_LOWER.test(text);
    const isNew =
      TURN.test(line) ||
      (isLabel && name !== speaker) ||
      (hasStops ? isAfterPause && !goesOn : isAfterPause || !goesOn);
    if (isLabel) speaker = name;
    const turn = turns.at(-1);
    if (isNew || !turn) turns.push([text]);
    else turn.push(...turn.splice(-1).map((last) => (goesOn ? last.replace(/(\.{3}|…)$/, '') : last)), text);
  });
  return turns.map((turn) => turn.join(' ').replace(/\s+/g, ' '));
}

/** SubRip, WebVTT and SBV. A file is a document. */
export const subtitles: Format = (lines) => {
  const opening = filled(lines).map((line) => line.trim());
  if (opening[0] === '[Script Info]')
    return { is: 'a SubStation (ASS or SSA) subtitle file', remedy: 'Export it as SRT or WebVTT.' };
  if (!opening[0]?.startsWith('WEBVTT') && !opening.slice(0, 8).some((line) => TIMES.test(line))) return;
  return {
    async *parts(source) {
      const { file } = source;
      const { parseSync } = await import('subtitle');
      const text = bareCues(await wholeText(source));
      let cues: Cue[];
      try {
        cues = parseSync(text).flatMap((node) => (node.type === 'cue' ? [node.data] : []));
      } catch {
        throw new InputError('The times of these subtitles are malformed.', 'Save them again as SRT or WebVTT.', {
          file,
        });
      }
      yield* documentParts(file, turnsIn(cues));
    },
  };
};
