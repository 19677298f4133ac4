import { addTo } from '../core/maps.ts';
import type { Origin } from '../corpus/block.ts';
import { Sentence } from '../corpus/sentence.ts';
import type { FactSink } from '../grammar/facts.ts';
import { type Candidate, Candidates } from './candidates.ts';
import { ExampleWriter, MARK, type MarkedUse, POSITION, ROLE, WORD } from './example-writer.ts';
import { EXAMPLES_PER_FRAME, headsWithExamples, repeats } from './examples.ts';
import { JsonBytes } from './json-bytes.ts';
import { rankOf, sentenceHasher } from './rank.ts';
import type { ExamplesOf, Names } from './rows.ts';
import { Shortlists } from './shortlists.ts';

/** What a role means for examples. */
interface Part {
  readonly isShown: boolean;
  readonly isFrame: boolean;
  /** A frame has its own shortlist, and the heads of one slot share theirs. Other roles have no room in any. */
  readonly topic: number;
  readonly room: number;
}

/**
 * One thread's candidates for examples. It remembers the ranks to beat after it has handed its candidates over, so
 * that as the corpus goes on, fewer and fewer uses are written.
 */
export class Sampler implements FactSink {
  readonly #names: Names;
  readonly #shortlists = new Shortlists();
  readonly #parts: Part[] = [];
  readonly #hashOf: (sentence: Sentence) => number;
  readonly #writer: ExampleWriter;
  #candidates = new Candidates();
  readonly #json = new JsonBytes();
  readonly #use: MarkedUse;
  readonly #claims: number[] = [];
  #hash = 0;
  #frame = -1;

  constructor(names: Names) {
    this.#names = names;
    const origin = { file: '', number: 0, document: '' };
    this.#use = { marks: [], length: 0, rank: 0, sentence: new Sentence(names.words), text: '', origin };
    this.#writer = new ExampleWriter(names);
    this.#hashOf = sentenceHasher(names.words);
  }

  begin(sentence: Sentence, origin: Origin): void {
    this.#use.sentence = sentence;
    this.#use.origin = origin;
    this.#hash = 0;
    this.#use.text = '';
  }

  verb(lemma: number, position: number): void {
    this.end();
    this.#mark(0, lemma, position);
  }

  fact(role: number, word: number, position: number): void {
    while (this.#parts.length <= role) this.#parts.push(this.#partOf(this.#parts.length));
    const { isShown, isFrame } = this.#parts[role];
    if (isFrame) this.#frame = role;
    if (isShown) this.#mark(role, word, position < 0 ? this.#use.marks[POSITION] : position);
  }

  /** The last verb has had all its facts. One with no frame is a derived form, not a use. */
  end(): void {
    if (this.#frame >= 0) this.#offer();
    this.#frame = -1;
    this.#use.length = 0;
  }

  #partOf(role: number): Part {
    const { kind, slot } = this.#names.roles[role];
    const isFrame = kind === 'frame';
    return {
      isShown: ['frame', 'head', 'link', 'marker'].includes(kind),
      isFrame,
      topic: isFrame ? role : ~this.#names.words.id(slot),
      room: isFrame ? EXAMPLES_PER_FRAME : kind === 'head' ? headsWithExamples(slot) : 0,
    };
  }

  #mark(role: number, word: number, position: number): void {
    const marks = this.#use.marks;
    const at = this.#use.length;
    marks[at + ROLE] = role;
    marks[at + WORD] = word;
    marks[at + POSITION] = position;
    this.#use.length += MARK;
  }

  #offer(): void {
    const marks = this.#use.marks;
    const claims = this.#claims;
    const sentence = this.#use.sentence;
    this.#hash ||= this.#hashOf(sentence);
    const rank = rankOf(this.#hash, sentence.length, marks[POSITION]);
    let claimed = 0;
    for (let at = MARK; at < this.#use.length; at += MARK) {
      const { isFrame, topic, room } = this.#parts[marks[at + ROLE]];
      if (room === 0) continue;
      const list = this.#shortlists.listOf(marks[WORD], topic, room);
      const key = isFrame ? rank : marks[at + WORD];
      if (!this.#shortlists.offer(list, key, rank)) continue;
      claims[claimed++] = list;
      claims[claimed++] = key;
    }
    if (claimed === 0) return;
    this.#use.text ||= sentence.text();
    this.#use.rank = rank;
    this.#writer.write(this.#use, this.#json.nextPiece());
    this.#candidates.add(marks[WORD], this.#frame, rank, this.#json, claims, claimed);
  }

  /** Hands over the candidates that nothing has beaten. */
  drain(): ExamplesOf {
    const { roles, words } = this.#names;
    // Offered again, such a candidate ties with itself.
    const candidatesOf = this.#candidates.byVerb((list, key, rank) => this.#shortlists.offer(list, key, rank));
    this.#candidates = new Candidates();
    return (verb) => {
      const byFrame = new Map<string, Buffer[]>();
      const byRank = new Map<number, Candidate>();
      for (const candidate of candidatesOf(words.id(verb))) {
        const { frame, rank, line } = candidate;
        const earlier = byRank.get(rank);
        if (earlier?.frame === frame && repeats(line, earlier.line)) continue;
        byRank.set(rank, candidate);
        addTo(byFrame, roles[frame].frame, line);
      }
      return byFrame;
    };
  }
}
