import { foldWord } from '../core/spelling.ts';
import { type TreebankSentence, wordsOf } from '../corpus/treebank.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import type { Knowledge } from './knowledge.ts';
import { type PlacedWord, paragraphsOf, placed } from './paragraphs.ts';
import { Parser } from './parser.ts';

export const SCORE_LABELS = {
  sentences: 'Sentences',
  words: 'Words',
  upos: 'UPOS',
  xpos: 'XPOS',
  lemmas: 'Lemmas',
  uas: 'Heads (UAS)',
  las: 'Heads and relations (LAS)',
  bareVerbLemmas: 'Verb lemmas',
  verbLemmas: 'Verb lemmas with their particles',
};

/**
 * Percentages: F1, as the CoNLL 2018 shared task defines it, with relations compared without their subtypes. The last
 * two are shares of the treebank's verbs, whatever we tag them.
 */
export type ParserScores = Readonly<Record<keyof typeof SCORE_LABELS, number>>;

type PlacedWords = readonly PlacedWord[];

const inMultiword = (words: PlacedWords, word: number): boolean =>
  word < words.length && (words[word].start === words[word - 1]?.start || words[word].start === words[word + 1]?.start);

/** Where the multiword tokens end that overlap one another from these words on. */
function regionEnd(...sides: (readonly [words: PlacedWords, first: number])[]): number {
  let end = Math.max(...sides.map(([words, first]) => words[first].start)) + 1;
  for (let before = 0; before !== end; ) {
    before = end;
    for (const [words, first] of sides) {
      for (let word = first; words[word]?.start < end; word++)
        if (inMultiword(words, word)) end = Math.max(end, words[word].end);
    }
  }
  return end;
}

/** Pairs words with the same span. Where multiword tokens are involved, it pairs the words of the region by form. */
export function align(gold: PlacedWords, ours: PlacedWords): Map<number, number> {
  const pairs = new Map<number, number>();
  for (let g = 0, o = 0; g < gold.length && o < ours.length; ) {
    if (gold[g].end <= ours[o].start) g++;
    else if (ours[o].end <= gold[g].start) o++;
    else if (inMultiword(gold, g) || inMultiword(ours, o)) {
      const end = regionEnd([gold, g], [ours, o]);
      for (; gold[g]?.end <= end; g++) {
        let match = o;
        while (ours[match]?.end <= end && ours[match].form.toLowerCase() !== gold[g].form.toLowerCase()) match++;
        if (!(ours[match]?.end <= end)) continue;
        pairs.set(g, match);
        o = match + 1;
      }
      while (ours[o]?.end <= end) o++;
    } else if (gold[g].start === ours[o].start && gold[g].end === ours[o].end) pairs.set(g++, o++);
    else if (gold[g].end <= ours[o].end) g++;
    else o++;
  }
  return pairs;
}

function particlesOf(words: PlacedWords): string[] {
  const particles = words.map(() => '');
  for (const { relation, head, form } of words) if (relation === 'compound:prt' && head >= 0) particles[head] += form;
  return particles;
}

const universal = (relation: string): string => relation.split(':')[0];

function sentenceSpans(words: PlacedWords): string[] {
  const firsts = [...words.keys()].filter((word) => words[word].opensSentence);
  return firsts.map((first, i) => `${words[first].start} ${words[(firsts[i + 1] ?? words.length) - 1].end}`);
}

/** Compares two analyses of each of some paragraphs. */
export function compare(analyses: Iterable<readonly [gold: PlacedWords, ours: PlacedWords]>): ParserScores {
  const right = {
    sentences: 0,
    words: 0,
    upos: 0,
    xpos: 0,
    lemmas: 0,
    uas: 0,
    las: 0,
    verbLemmas: 0,
    bareVerbLemmas: 0,
  };
  const all = { sentences: 0, words: 0, verbs: 0 };
  for (const [gold, ours] of analyses) {
    const [goldSpans, ourSpans] = [new Set(sentenceSpans(gold)), sentenceSpans(ours)];
    right.sentences += ourSpans.filter((span) => goldSpans.has(span)).length;
    all.sentences += (goldSpans.size + ourSpans.length) / 2;
    all.words += (gold.length + ours.length) / 2;
    all.verbs += gold.filter(({ upos, lemma }) => upos === 'VERB' && lemma).length;
    const pairs = align(gold, ours);
    const [goldParticles, ourParticles] = [particlesOf(gold), particlesOf(ours)];
    for (const [g, o] of pairs) {
      const [truth, guess] = [gold[g], ours[o]];
      const rightHead = truth.head < 0 ? guess.head < 0 : pairs.get(truth.head) === guess.head;
      right.words++;
      right.upos += Number(truth.upos === guess.upos);
      right.xpos += Number(truth.xpos === guess.xpos);
      right.lemmas += Number(!truth.lemma || truth.lemma === guess.lemma);
      right.uas += Number(rightHead);
      right.las += Number(rightHead && universal(truth.relation) === universal(guess.relation));
      if (truth.upos !== 'VERB' || !truth.lemma) continue;
      // A treebank may leave a choice open, as in "fallen|gefallen".
      const fits = (particle: string, lemma: string): boolean =>
        truth.lemma.split('|').some((choice) => foldWord(particle + choice) === foldWord(lemma));
      right.verbLemmas += Number(fits(goldParticles[g], ourParticles[o] + guess.lemma));
      right.bareVerbLemmas += Number(fits('', guess.lemma));
    }
  }
  const totalFor = (name: string): number =>
    name === 'sentences' ? all.sentences : /verb/i.test(name) ? all.verbs : all.words;
  const shares = Object.entries(right).map(([name, count]) => [name, (100 * count) / (totalFor(name) || 1)]);
  return Object.fromEntries(shares);
}

/** The words that a parser finds in a paragraph. */
export function analyse(parser: Parser, paragraph: string): PlacedWord[] {
  const words: PlacedWord[] = [];
  parser.parse(paragraph, (sentence, start) => {
    words.push(...placed(wordsOf(sentence), start, words.length));
  });
  return words;
}

/** Scores a parser on a treebank's raw text: it is given the paragraphs, but neither sentences nor tokens. */
export function scoreParser(knowledge: Knowledge, treebank: readonly TreebankSentence[]): ParserScores {
  const parser = new Parser(knowledge, new Vocabulary());
  return compare(paragraphsOf(treebank).map(({ text, words }) => [words, analyse(parser, text)]));
}
