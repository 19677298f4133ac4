import { entry } from '../../src/core/maps.ts';
import type { Random } from '../../src/core/random.ts';
import type { Sentence } from '../../src/corpus/sentence.ts';
import { forEachTree } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { type Use, useReader } from './uses.ts';

/** Characters shown before the first marked word and after the last. */
const MARGIN = 70;

/** The sentence around a use: `[We subject] *loaded* the [cart object]`. */
function marked(sentence: Sentence, { word: verb, slots }: Use): string {
  const text = sentence.text();
  const words = [...new Set([verb, ...slots.map(({ word }) => word)])].sort((a, b) => a - b);
  let shown = '';
  let from = Math.max(0, sentence.start[words[0]] - MARGIN);
  for (const word of words) {
    const form = text.slice(sentence.start[word], sentence.end[word]);
    const names = slots.flatMap((slot) => (slot.word === word ? slot.slot : []));
    shown += text.slice(from, sentence.start[word]) + (word === verb ? `*${form}*` : `[${form} ${names.join(' ')}]`);
    from = sentence.end[word];
  }
  return shown + text.slice(from, from + MARGIN);
}

/** A verb's uses in one frame, and one of them, drawn evenly. */
interface Drawn {
  readonly verb: string;
  uses: number;
  example: string;
}

export interface FrameUses {
  readonly frame: string;
  readonly uses: number;
  readonly verbs: readonly Drawn[];
}

/** The frames of a parsed corpus, the commonest first. */
export async function drawUses(sources: readonly string[], language: string, random: Random): Promise<FrameUses[]> {
  const vocabulary = new Vocabulary();
  const usesOf = useReader(language, vocabulary);
  const frames = new Map<string, Map<string, Drawn>>();
  await forEachTree(sources, vocabulary, (sentence) => {
    for (const use of usesOf(sentence)) {
      const verbs = entry(frames, use.frame, () => new Map<string, Drawn>());
      const drawn = entry(verbs, use.verb, (verb) => ({ verb, uses: 0, example: '' }));
      if (random() * ++drawn.uses < 1) drawn.example = marked(sentence, use);
    }
  });
  return [...frames]
    .map(([frame, byVerb]) => {
      const verbs = [...byVerb.values()];
      return { frame, verbs, uses: verbs.reduce((sum, { uses }) => sum + uses, 0) };
    })
    .sort((a, b) => b.uses - a.uses);
}

/** One use each from `size` verbs. With `least`, each verb that has the frame so often is as likely as any other. */
export function sheet({ frame, uses, verbs }: FrameUses, size: number, random: Random, least?: number): string {
  const eligible = verbs.filter((verb) => verb.uses >= (least ?? 1));
  // Weighted keys: the same as drawing uses at random, and passing over the verbs that have been drawn.
  const drawn = eligible
    .map((verb) => ({ verb, key: Math.log(random()) / (least === undefined ? verb.uses : 1) }))
    .sort((a, b) => b.key - a.key);
  const lines = drawn
    .slice(0, size)
    .map(({ verb: { verb, uses, example } }, at) => `${at + 1}. ${verb} (${uses}): ${example}`);
  return [`## ${frame}: ${uses} uses; ${eligible.length} verbs have ${least ?? 1} or more`, ...lines].join('\n');
}
