// Trees in a form that rules can rewrite: words refer to their heads, so they can be added, moved and removed.
import type { Random } from '../../src/core/random.ts';
import type { UposTag } from '../../src/corpus/sentence.ts';
import type { TreebankWord } from '../../src/corpus/treebank.ts';
import type { TrainingSentence } from '../../src/parser/training/examples.ts';

export interface Word {
  form: string;
  lemma: string;
  upos: UposTag;
  xpos: string;
  feats: string;
  head: Word | undefined;
  relation: string;
  /** Of a multiword token's words, the last one decides. */
  spaceAfter: boolean;
  /** The multiword token that this word opens, or the empty string for its other words. */
  token?: string;
}

export type Draft = Word[];

/** Changes a sentence in place, and says whether it applied. */
export type Rewrite = (words: Draft, random: Random) => boolean;

export function draftOf({ text, words }: TrainingSentence): Draft {
  const draft = words.map(({ form, lemma, upos, xpos, feats, relation, start, end }, i): Word => {
    const next = words[i + 1];
    const token = start === words[i - 1]?.start ? '' : start === next?.start ? text.slice(start, end) : undefined;
    return { form, lemma, upos, xpos, feats, relation, head: undefined, spaceAfter: !next || next.start > end, token };
  });
  for (const [i, { head }] of words.entries()) draft[i].head = draft[head];
  return draft;
}

export function sentenceOf(draft: Draft, startsParagraph: boolean): TrainingSentence {
  let [text, start, end] = ['', 0, 0];
  const words = draft.map(({ form, lemma, upos, xpos, feats, relation, head, token }, i): TreebankWord => {
    if (token !== '') {
      if (draft[i - 1]?.spaceAfter) text += ' ';
      start = text.length;
      text += token ?? form;
      end = text.length;
    }
    return { form, lemma, upos, xpos, feats, relation, head: head ? draft.indexOf(head) : -1, start, end };
  });
  return { text, words, startsParagraph };
}

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)];

export const dependents = (words: Draft, head: Word, relation = /./): Word[] =>
  words.filter((word) => word.head === head && relation.test(word.relation));

export const has = (words: Draft, head: Word, relation: RegExp): boolean =>
  words.some((word) => word.head === head && relation.test(word.relation));

export const isWithin = (word: Word | undefined, top: Word): boolean =>
  word !== undefined && (word === top || isWithin(word.head, top));

export const phraseOf = (words: Draft, top: Word): Word[] => words.filter((word) => isWithin(word, top));

export const rootOf = (words: Draft): Word => words.find(({ head }) => !head) as Word;

export function attach(word: Word, head: Word | undefined, relation = word.relation): void {
  word.head = head;
  word.relation = relation;
}

/** Puts a word in its head's place in the tree, with the head below it. */
export function promote(word: Word, relationOfHead: string): void {
  const head = word.head as Word;
  attach(word, head.head, head.relation);
  attach(head, word, relationOfHead);
}

export function remove(words: Draft, unwanted: readonly Word[]): void {
  for (const word of unwanted) {
    const at = words.indexOf(word);
    if (at > 0) words[at - 1].spaceAfter = words[at - 1].spaceAfter && word.spaceAfter;
    words.splice(at, 1);
  }
}

export const featureOf = ({ feats }: Word, name: string): string | undefined =>
  feats
    .split('|')
    .find((feature) => feature.startsWith(`${name}=`))
    ?.slice(name.length + 1);

/** Changes the values of features that the word has. */
export function setFeatures(word: Word, values: Readonly<Record<string, string>>): void {
  word.feats = word.feats.replace(/(\w+)=[^|]+/g, (old, name) => (name in values ? `${name}=${values[name]}` : old));
}

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

function setInitial(word: Word, change: (letter: string) => string): void {
  word.form = word.form.replace(/^./, change);
  word.token &&= word.token.replace(/^./, change);
}

export const capitalise = (word: Word): void => setInitial(word, (letter) => letter.toUpperCase());
export const decapitalise = (word: Word): void => setInitial(word, (letter) => letter.toLowerCase());

/** Gives a word another form, with the capital of the one that it had. */
export function respell(word: Word, form: string): void {
  const hadCapital = isCapitalised(word.form);
  word.form = form;
  if (hadCapital) capitalise(word);
}

/** A word from its form, lemma, UPOS, XPOS and features, with spaces between them. */
export function newWord(columns: string, head: Word | undefined, relation: string, spaceAfter = true): Word {
  const [form, lemma, upos, xpos, feats = ''] = columns.split(' ');
  return { form, lemma, upos: upos as UposTag, xpos, feats, head, relation, spaceAfter };
}

/** No verb has two subjects or two direct objects, so such a parse is wrong. */
export const repeatsArgument = (words: Draft): boolean =>
  words.some(
    ({ head, relation }) =>
      head &&
      /^(nsubj|obj|iobj)$/.test(relation) &&
      dependents(words, head).filter((word) => word.relation === relation).length > 1,
  );
