import { type Random, shuffled } from '../../core/random.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { readAtoms } from '../text/atoms.ts';
import { JOIN_CUES, joinCues, SPLIT_CUES, splitCues } from '../text/cues.ts';
import { HYPHEN } from '../text/hyphenated-clitics.ts';
import { type MultiwordRules, Multiwords } from '../text/multiwords.ts';
import type { CueWeights } from '../text/perceptron.ts';
import { SpanBuffer, touches } from '../text/spans.ts';
import type { TokeniserRules } from '../text/tokeniser.ts';
import { keyOf } from '../text/word-key.ts';
import { WordTypes } from '../text/word-types.ts';
import { Counter, CountsBy } from './counts.ts';
import type { TrainingSentence } from './examples.ts';
import { FEWEST_HOSTS, isHyphenatedClitic, learnHyphenRules } from './hyphenated-clitics.ts';

const EPOCHS = 8;
/** A decision is learned from until it is right by this much. */
const MARGIN = 8;

interface Token {
  readonly form: string;
  readonly start: number;
  readonly end: number;
  readonly words: string[];
}

type Decision = readonly [cues: Int32Array, exception: boolean];

function tokensOf({ text, words }: TrainingSentence, hasHyphenatedClitics: boolean): Token[] {
  const tokens: Token[] = [];
  for (const [i, { form, end, start }] of words.entries()) {
    // A hyphenated clitic is kept in its host's token, so that one rule opens all such tokens, seen or not.
    const isClitic = hasHyphenatedClitics && isHyphenatedClitic(text, words, i);
    const host = isClitic || start === words[i - 1]?.start ? tokens.pop() : undefined;
    const from = host?.start ?? start;
    tokens.push({ form: text.slice(from, end), start: from, end, words: [...(host?.words ?? []), form] });
  }
  return tokens;
}

function learnMultiwords(tokens: readonly Token[]): MultiwordRules {
  const expansions = new CountsBy<string, string>();
  const hosts = new CountsBy<string, string>();
  for (const { form, words } of tokens) {
    if (words.length === 1 || words.includes('')) continue;
    expansions.add(keyOf(form), words.join('\t').toLowerCase());
    if (words.length === 2 && words.join('') === form && !HYPHEN.test(words[1][0]))
      hosts.add(keyOf(words[1]), keyOf(form));
  }
  const keys = [...new Set(tokens.map(({ form }) => keyOf(form)))];
  const clitics = [...hosts]
    .filter(
      ([clitic, { size }]) => size >= FEWEST_HOSTS && 2 * size > keys.filter((key) => key.endsWith(clitic)).length,
    )
    .map(([clitic]) => clitic);
  return {
    tokens: expansions.usual().map(([key, words]) => [key, words.split('\t')]),
    clitics: clitics.sort((a, b) => b.length - a.length),
  };
}

/** An averaged perceptron. */
function learnWeights(decisions: readonly Decision[], random: Random): CueWeights {
  const weights = new Counter<number>();
  const timed = new Counter<number>();
  let time = 1;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [cues, exception] of shuffled(decisions, random)) {
      const sign = exception ? 1 : -1;
      time++;
      if (sign * cues.reduce((sum, cue) => sum + weights.of(cue), 0) >= MARGIN) continue;
      for (const cue of cues) {
        weights.add(cue, sign);
        timed.add(cue, sign * time);
      }
    }
  }
  const averaged = [...weights].map(([cue, weight]) => [cue, Math.round(4 * (weight - timed.of(cue) / time))]);
  const kept = averaged.filter(([, weight]) => Math.abs(weight) > 1);
  return { cues: Int32Array.from(kept, ([cue]) => cue), weights: Float32Array.from(kept, ([, weight]) => weight) };
}

export function learnTokeniser(treebank: readonly TrainingSentence[], random: Random): TokeniserRules {
  const hyphenated = learnHyphenRules(treebank);
  const tokenised = treebank.map((sentence) => tokensOf(sentence, hyphenated !== undefined));
  const rules = { ...learnMultiwords(tokenised.flat()), hyphenated };
  const multiwords = new Multiwords(rules);
  const vocabulary = new Vocabulary();
  const types = new WordTypes(vocabulary);
  const spans = new SpanBuffer(treebank.reduce((most, { text }) => Math.max(most, 2 * text.length + 1), 0));
  const joins: Decision[] = [];
  const keeps: Decision[] = [];
  tokenised.forEach((tokens, sentence) => {
    const { text } = treebank[sentence];
    const starts = new Set(tokens.map(({ start }) => start));
    // A final full stop is judged by what follows it, as it must be in running text.
    readAtoms(`${text} ${treebank[sentence + 1]?.text ?? ''}`, 0, vocabulary, spans);
    for (let opening = 0, atom = 1; atom < spans.length && spans.start[atom] < text.length; atom++) {
      const joined = touches(spans, atom) && !starts.has(spans.start[atom]);
      if (touches(spans, atom)) {
        const cues = new Int32Array(JOIN_CUES);
        joinCues(cues, spans, atom, opening, types);
        joins.push([cues, joined]);
      }
      if (!joined) opening = atom;
    }
    spans.length = 0;
    for (const { form, start, end } of tokens) spans.push(vocabulary.id(form), start, end);
    tokens.forEach(({ form, words }, token) => {
      if (!multiwords.wordsOf(form)) return;
      const cues = new Int32Array(SPLIT_CUES);
      splitCues(cues, spans, token, types);
      keeps.push([cues, words.length === 1]);
    });
  });
  return { joining: learnWeights(joins, random), keeping: learnWeights(keeps, random), multiwords: rules };
}
