import type { Sentence } from '../corpus/sentence.ts';
import type { Phrase } from './phrase.ts';

/**
 * What a count is a count of.
 *
 * | kind       | frame                     | slot                                        | tag        | word         |
 * |------------|---------------------------|---------------------------------------------|------------|--------------|
 * | `frame`    | with PPs: `nap:onto+with` |                                             |            |              |
 * | `head`     | without: `nap`            | `subject`, `object`, `indirect`, `pp:with`  | word class | the head     |
 * | `link`     |                           | `adverb`, `coordinated`, `governor` ...     | word class | the other    |
 * | `marker`   |                           | `passive`, `VBD`, `modal`, `perfect` ...    |            |              |
 * | `context`  |                           |                                             | word class | a near word  |
 * | `spelling` |                           |                                             |            | the lemma    |
 * | `form`     |                           | inflection: `Tense=Past|VerbForm=Part`      |            | `given up`   |
 *
 * Each use of a verb adds 1 to exactly one `frame`, one `spelling` and one `form` count. Verbs and words are folded
 * lemmas, save that a spelling is not folded, and a form is the folded word of the text, with its particle if that stands
 * apart. A derived form, such as a participle before a noun, has facts but no frame, so a verb may have counts and no uses.
 */
export interface Role {
  readonly kind: 'frame' | 'head' | 'link' | 'marker' | 'context' | 'spelling' | 'form';
  readonly frame: string;
  readonly slot: string;
  readonly tag: string;
}

/** `person` is a name after a title, `personal` a personal pronoun other than *it*, `pronoun` any other. */
// biome-ignore format: a list
export const WORD_CLASSES = [
  'noun', 'name', 'person', 'personal', 'pronoun', 'number', 'verb', 'adjective', 'adverb', 'other',
] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

/** Receives what a grammar sees. Verbs and words are vocabulary ids, roles index `Grammar.roles`. */
export interface FactSink {
  /** The facts that follow are about this verb, the word at `position` in the sentence. */
  verb(lemma: number, position: number): void;
  /** `word` is 0 and `position` is -1 where the role has no word. A use's first fact is its frame. A head has its `phrase`. */
  fact(role: number, word: number, position: number, phrase?: Phrase): void;
}

/** One thread's rules for one language, made for one vocabulary. */
export interface Grammar {
  /** Grows as new frames and slots are met. */
  readonly roles: readonly Role[];
  read(sentence: Sentence, sink: FactSink): void;
}
