import { ByType } from '../corpus/by-type.ts';
import { Sentence } from '../corpus/sentence.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';
import type { FactSink, Grammar, Role } from '../grammar/facts.ts';
import { featureBits, IS } from '../grammar/morphology.ts';
import type { Phrase } from '../grammar/phrase.ts';
import { ChunkWriter, type VectorWriter } from '../io/database/chunks.ts';
import { Ranker } from './rank.ts';
import { PHRASE, SLOTS, USES } from './tables.ts';
import { WordWriter } from './word-writer.ts';

const TENSES = new Set(['past', 'present', 'future', 'imperative', 'nonfinite']);
const VERB_FORMS = ['finite', 'infinitive', 'participle', 'gerund'] as const;

type PhraseColumns = Readonly<Record<keyof typeof PHRASE | 'head', VectorWriter>>;

/** A role, with its labels as ids in the vocabulary. */
interface RoleLabels {
  readonly kind: Role['kind'];
  /** Its frame, preposition, link, marker or inflection. */
  readonly name: number;
  readonly wordClass: number;
  readonly isTense: boolean;
  /** For a head that is not a PP's. */
  readonly columns?: PhraseColumns;
}

/** Writes what a grammar reports of each sentence as rows of `USES`. */
export class UseRecorder implements FactSink {
  readonly table = new ChunkWriter(USES);
  readonly #words: Vocabulary;
  readonly #grammar: Grammar;
  readonly #writer: WordWriter;
  readonly #ranker: Ranker;
  readonly #verbForms: ByType;
  readonly #labels: RoleLabels[] = [];
  readonly #slots: ReadonlyMap<string, PhraseColumns>;
  readonly #ids: Readonly<Record<'active' | 'passive' | 'subjectless', number>>;
  #sentence: Sentence;
  #text?: string;
  #sentenceId = 0;
  #documentId = 0;
  #row = 0;
  #position = -1;
  #isAboutBaseVerb = false;

  constructor(grammar: Grammar, words: Vocabulary) {
    const columns: Readonly<Record<string, VectorWriter>> = this.table.columns;
    const columnsOf = (slot: string): PhraseColumns => {
      const fields = Object.keys(PHRASE).map((field) => [field, columns[`${slot}_${field}`]]);
      return Object.fromEntries([['head', columns[slot]], ...fields]);
    };
    this.#words = words;
    this.#grammar = grammar;
    this.#writer = new WordWriter(words);
    this.#ranker = new Ranker(words);
    this.#verbForms = new ByType(words, (feats) =>
      words.id(VERB_FORMS.find((form) => featureBits(feats) & IS[form]) ?? ''),
    );
    this.#slots = new Map(SLOTS.map((slot) => [slot, columnsOf(slot)]));
    this.#ids = { active: words.id('active'), passive: words.id('passive'), subjectless: words.id('subjectless') };
    this.#sentence = new Sentence(words, 0);
  }

  /** Without the `text`, the uses have only what is counted, and nothing that points into the sentence. */
  record(sentence: Sentence, text: string | undefined, sentenceId: number, documentId: number): void {
    this.#sentence = sentence;
    this.#text = text;
    this.#sentenceId = sentenceId;
    this.#documentId = documentId;
    this.#position = -1;
    if (text !== undefined) this.#ranker.read(sentence, text);
    this.#grammar.read(sentence, this);
  }

  verb(lemma: number, position: number): void {
    const { columns } = this.table;
    this.#isAboutBaseVerb = position === this.#position;
    if (this.#isAboutBaseVerb) {
      this.#writer.write(columns.base_verb, this.#row, lemma);
      return;
    }
    const row = this.table.addRow();
    const verbForm = this.#verbForms.of(this.#sentence.feats[position]);
    this.#row = row;
    this.#position = position;
    columns.document_id.integer(row, this.#documentId);
    columns.sentence_id.integer(row, this.#sentenceId);
    this.#span(columns.start, columns.end, row, position, position);
    this.#writer.write(columns.lemma, row, lemma);
    if (verbForm !== 0) this.#writer.write(columns.verb_form, row, verbForm);
    columns.pps.list(row);
    columns.markers.list(row);
    columns.links.list(row);
    columns.context.list(row);
    this.#rank(true);
  }

  fact(role: number, word: number, position: number, phrase?: Phrase): void {
    // That fact is the particle again.
    if (this.#isAboutBaseVerb) return;
    while (this.#labels.length <= role) this.#labels.push(this.#labelsOf(this.#grammar.roles[this.#labels.length]));
    const labels = this.#labels[role];
    const { columns } = this.table;
    const row = this.#row;
    switch (labels.kind) {
      case 'context':
        this.#classedWord(columns.context, word, labels);
        break;
      case 'marker':
        this.#marker(labels);
        break;
      case 'head':
        if (labels.columns) this.#filler(labels.columns, row, word, position, labels, phrase as Phrase);
        else {
          const { fields } = columns.pps.children[0];
          const item = columns.pps.item(row);
          this.#writer.write(fields.preposition, item, labels.name);
          this.#filler(fields as PhraseColumns, item, word, position, labels, phrase as Phrase);
        }
        break;
      case 'link': {
        const { fields } = columns.links.children[0];
        const item = this.#classedWord(columns.links, word, labels);
        this.#writer.write(fields.link, item, labels.name);
        this.#span(fields.start, fields.end, item, position, position);
        break;
      }
      case 'frame':
        this.#writer.write(columns.frame, row, labels.name);
        this.#writer.write(columns.voice, row, this.#ids.active);
        break;
      case 'form':
        this.#writer.write(columns.form, row, word);
        this.#writer.write(columns.inflection, row, labels.name);
        break;
      case 'spelling':
        this.#writer.write(columns.spelling, row, word);
    }
  }

  #labelsOf({ kind, frame, slot, tag }: Role): RoleLabels {
    const name = this.#words.id(kind === 'frame' ? frame : slot.replace(/^pp:/, ''));
    return { kind, name, wordClass: this.#words.id(tag), isTense: TENSES.has(slot), columns: this.#slots.get(slot) };
  }

  #rank(hasSubject: boolean): void {
    if (this.#text !== undefined)
      this.table.columns.rank.integer(this.#row, this.#ranker.rank(this.#position, hasSubject));
  }

  #span(start: VectorWriter, end: VectorWriter, row: number, first: number, last: number): void {
    if (this.#text === undefined) return;
    start.integer(row, this.#sentence.start[first]);
    end.integer(row, this.#sentence.end[last]);
  }

  #marker({ name, isTense }: RoleLabels): void {
    const { markers, tense, voice } = this.table.columns;
    this.#writer.write(markers.children[0], markers.item(this.#row), name);
    if (isTense) this.#writer.write(tense, this.#row, name);
    else if (name === this.#ids.passive) this.#writer.write(voice, this.#row, name);
    else if (name === this.#ids.subjectless) this.#rank(false);
  }

  #classedWord(list: VectorWriter, word: number, { wordClass }: RoleLabels): number {
    const { fields } = list.children[0];
    const item = list.item(this.#row);
    this.#writer.write(fields.word, item, word);
    this.#writer.write(fields.class, item, wordClass);
    return item;
  }

  #filler(columns: PhraseColumns, row: number, word: number, head: number, labels: RoleLabels, phrase: Phrase): void {
    this.#writer.write(columns.head, row, word);
    this.#writer.write(columns.class, row, labels.wordClass);
    this.#span(columns.head_start, columns.head_end, row, head, head);
    this.#span(columns.start, columns.end, row, phrase.first, phrase.last);
    columns.length.integer(row, phrase.length);
    columns.pronominal.integer(row, Number(phrase.isPronominal));
    columns.definite.integer(row, Number(phrase.isDefinite));
  }
}
