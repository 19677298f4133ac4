import { normaliseWord } from '../core/spelling.ts';
import { NO_HEAD, type Sentence, UPOS } from '../corpus/sentence.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';
import { BATCH_WORDS } from './batch.ts';
import { lower } from './crossing.ts';
import type { Knowledge } from './knowledge.ts';
import { inflectionOf } from './lemmas/edits.ts';
import { Lemmatiser } from './lemmas/lemmatiser.ts';
import { LemmaMemory } from './lemmas/memory.ts';
import { Network } from './network/network.ts';
import { numbered } from './network/tagger.ts';
import { WordCache } from './word-cache.ts';
import { WordVectors } from './word-vectors.ts';

/** Runs the network over a window of words, and writes what it finds into sentences. */
export class Annotator {
  readonly network: Network;
  readonly words: WordCache;
  readonly #lemmatiser: Lemmatiser;
  readonly #lemmas = new LemmaMemory();
  readonly #tagAt = new Int32Array(BATCH_WORDS);
  /** By tag, and by relation, with the vocabulary's ids for strings. */
  readonly #tags: readonly { upos: number; xpos: number; feats: number; inflection: number }[];
  readonly #relations: readonly { name: number; liftedFrom: number | undefined }[];
  readonly #root: number;

  constructor(
    knowledge: Knowledge,
    private readonly vocabulary: Vocabulary,
  ) {
    const { layout, weights, lexicon } = knowledge;
    const vectors = new WordVectors(knowledge.vectors);
    this.network = new Network(layout);
    this.network.load(weights);
    this.words = new WordCache(knowledge, this.network, vectors, vocabulary);
    this.#lemmatiser = new Lemmatiser(lexicon, layout.tags, vectors);
    const inflections = numbered(layout.tags.map(inflectionOf));
    this.#tags = layout.tags.map(({ upos, xpos, feats }, tag) => ({
      upos,
      xpos: vocabulary.id(xpos),
      feats: vocabulary.id(feats),
      inflection: inflections[tag],
    }));
    this.#relations = layout.relations.map(({ name, liftedFrom }) => ({ name: vocabulary.id(name), liftedFrom }));
    this.#root = vocabulary.id('root');
  }

  hasVerb(first: number, end: number): boolean {
    for (let word = first; word < end; word++) {
      const { upos } = this.#tags[this.network.tagger.tag[word]];
      if (upos === UPOS.VERB || upos === UPOS.AUX) return true;
    }
    return false;
  }

  /**
   * Parses the window's tagged words from `first` up to `end`, and writes them at `offset` in a sentence that has their
   * forms.
   */
  annotate(sentence: Sentence, offset: number, first: number, end: number): void {
    const { tagger, attacher } = this.network;
    const { head, relation } = attacher.configuration;
    const shift = offset - first;
    attacher.attach(first, end);
    for (let word = first; word < end; word++) {
      const at = word + shift;
      const tag = this.#tags[tagger.tag[word]];
      sentence.upos[at] = tag.upos;
      sentence.xpos[at] = tag.xpos;
      sentence.feats[at] = tag.feats;
      this.#tagAt[at] = tagger.tag[word];
      sentence.head[at] = head[word] === NO_HEAD ? NO_HEAD : head[word] + shift;
      sentence.relation[at] = head[word] === NO_HEAD ? this.#root : this.#relations[relation[word]].name;
    }
    for (let word = first; word < end; word++) {
      const { liftedFrom } = this.#relations[relation[word]];
      if (liftedFrom !== undefined && head[word] !== NO_HEAD)
        lower(sentence, word + shift, liftedFrom, offset, end + shift);
    }
  }

  /** For the words that `annotate` last wrote at these places. A lemma that is there stays. */
  lemmatise({ form, lemma }: Sentence, first: number, end: number): void {
    for (let at = first; at < end; at++) {
      const tag = this.#tagAt[at];
      const { inflection } = this.#tags[tag];
      lemma[at] ||= this.#lemmas.find(form[at], inflection) || this.#newLemma(form[at], tag, inflection);
    }
  }

  #newLemma(form: number, tag: number, inflection: number): number {
    const text = this.vocabulary.text(form);
    const lemma = this.#lemmatiser.lemmaOf(normaliseWord(text) || text, tag);
    return this.#lemmas.keep(form, inflection, lemma === text ? form : this.vocabulary.id(lemma));
  }
}
