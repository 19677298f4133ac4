import { counted, quoted } from '../../core/wording.ts';
import type { ConllPart, Origin } from '../block.ts';
import { ByType } from '../by-type.ts';
import { MAX_SENTENCE_LENGTH, NO_HEAD, Sentence, UPOS } from '../sentence.ts';
import { type SkipReport, skip } from '../skipped.ts';
import { Tokens } from '../tokens.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { universalRelation, universalTag } from './labels.ts';
// biome-ignore format: a list
import {
  BLANK, COMMENT, ConllLines, FEATS, FORM, HEAD, LABEL, LEMMA, NUMBER, RECORD, START, TAG, WIDTH, XPOS,
} from './lines.ts';

const [SPACE, EQUALS] = [0x20, 0x3d];
const RANGE_OR_EMPTY_NODE = /^ *(\d+)([-.])(\d+) *\t/;

/** Where a comment goes on after its first word, if that is `key`; otherwise 0. */
function afterKey(bytes: Buffer, comment: number, key: string): number {
  let at = comment + 1;
  while (bytes[at] === SPACE) at++;
  for (let i = 0; i < key.length; i++) if (bytes[at++] !== key.charCodeAt(i)) return 0;
  while (bytes[at] === SPACE) at++;
  return at;
}

/** Reads CoNLL-U and its kin into one `Sentence`, straight from the bytes, with nothing allocated for a word. */
export class ConllReader {
  readonly #sentence: Sentence;
  readonly #lines: ConllLines;
  readonly #tokens = new Tokens();
  readonly #tags: ByType;
  readonly #relations: ByType;
  readonly #marks = new Int32Array(MAX_SENTENCE_LENGTH);
  /** Where the sentence being visited lies in the bytes, and the value of its `# text`. */
  readonly #span = { start: 0, end: 0, textStart: 0, textEnd: 0 };

  constructor(vocabulary: Vocabulary) {
    this.#sentence = new Sentence(vocabulary);
    this.#lines = new ConllLines(vocabulary);
    this.#tags = new ByType(vocabulary, (tag) => universalTag(tag) ?? -1);
    this.#relations = new ByType(vocabulary, (label) => {
      const name = universalRelation(label);
      return name === undefined ? -1 : vocabulary.id(name);
    });
  }

  /** The sentence being visited, as the file has it, comments and all. */
  readonly lines = (): string[] => this.#lines.bytes.toString('utf8', this.#span.start, this.#span.end).split('\n');

  readonly #text = (): string =>
    this.#tokens.text(this.#sentence, this.#lines.bytes, this.#span.textStart, this.#span.textEnd);

  read(part: ConllPart, visit: (sentence: Sentence, origin: Origin) => void): SkipReport {
    const [lines, span, sentence] = [this.#lines, this.#span, this.#sentence];
    const { file, columns } = part;
    lines.load(part.bytes);
    const { records } = lines;
    const hasTree = part.kind === 'trees';
    const tally: SkipReport = { file, sentences: 0, skipped: 0 };
    let fault: SkipReport['first'];
    let [line, firstLine] = [part.line, 0];
    this.#clear();

    for (let batch = lines.scan(columns); batch > 0; batch = lines.scan(columns))
      for (let at = 0; at < batch * RECORD; at += RECORD, line++) {
        const width = records[at + WIDTH];
        span.start ||= records[at + START];
        if (width === COMMENT) this.#takeComment(records[at + START], records[at + RECORD + START]);
        else if (width !== BLANK) {
          firstLine ||= line;
          if (fault) continue;
          const problem =
            width === columns.count
              ? this.#takeLine(records, at, hasTree)
              : `the line has ${counted(width, 'column')} between tabs, not ${columns.count}`;
          if (problem) fault = { line, problem };
        } else if (firstLine > 0) {
          const problem = fault ? undefined : this.#checkSentence(hasTree);
          if (problem) fault = { line: firstLine, problem };
          tally.sentences++;
          if (fault) skip(tally, fault.line, fault.problem);
          else {
            span.end = records[at + START];
            sentence.text = this.#text;
            visit(sentence, part);
          }
          fault = undefined;
          firstLine = 0;
          this.#clear();
        }
      }
    return tally;
  }

  #clear(): void {
    this.#sentence.length = this.#span.start = this.#span.textStart = this.#span.textEnd = 0;
    this.#tokens.clear();
  }

  #takeComment(start: number, end: number): void {
    const { bytes } = this.#lines;
    const sign = afterKey(bytes, start, 'text');
    if (sign > 0 && bytes[sign] === EQUALS) {
      this.#span.textStart = sign + 1;
      this.#span.textEnd = end;
    }
  }

  /** Takes in a line with the right number of columns, or says what is wrong with it. */
  #takeLine(records: Int32Array, at: number, hasTree: boolean): string | undefined {
    const sentence = this.#sentence;
    const word = sentence.length;
    const isWord = records[at + NUMBER] === word + 1;
    let lastWord = word + 1;
    if (!isWord) {
      const start = records[at + START];
      const [, first, sign, last] =
        RANGE_OR_EMPTY_NODE.exec(this.#lines.bytes.toString('latin1', start, start + 16)) ?? [];
      if (sign === '.') return;
      lastWord = Number(last);
      if (Number(first) !== word + 1 || lastWord <= word) return `the line should begin with ${word + 1}`;
    }
    if (lastWord > MAX_SENTENCE_LENGTH) return `there are more words than the limit of ${MAX_SENTENCE_LENGTH}`;

    const form = records[at + FORM] || sentence.vocabulary.id('_');
    if (this.#tokens.words === word) this.#tokens.add(form, lastWord, records, at);
    if (!isWord) return;
    sentence.length++;
    sentence.form[word] = form;
    sentence.lemma[word] = records[at + LEMMA];
    if (!hasTree) return;

    const upos = this.#tags.of(records[at + TAG]);
    const relation = this.#relations.of(records[at + LABEL]);
    if (records[at + HEAD] < 0) return 'the head is not a number';
    if (upos < 0 || relation < 0)
      return `${quoted(sentence.vocabulary.text(records[at + (upos < 0 ? TAG : LABEL)]))} is not a UD label`;
    sentence.upos[word] = upos;
    sentence.xpos[word] = records[at + XPOS];
    sentence.feats[word] = records[at + FEATS];
    sentence.head[word] = records[at + HEAD] - 1;
    sentence.relation[word] = relation;
  }

  #checkSentence(hasTree: boolean): string | undefined {
    const { length, head, lemma, upos } = this.#sentence;
    if (length === 0 || length < this.#tokens.words) return 'words are missing';
    if (!hasTree) return;
    const marks = this.#marks;
    for (let word = 0; word < length; word++) {
      if (head[word] >= length) return `word ${word + 1} has head ${head[word] + 1}, which the sentence lacks`;
      if (lemma[word] === 0 && upos[word] === UPOS.VERB) return `word ${word + 1} is a verb with no lemma`;
      marks[word] = -1;
    }
    for (let word = 0; word < length; word++) {
      let above = word;
      for (; above !== NO_HEAD && marks[above] < 0; above = head[above]) marks[above] = word;
      if (above !== NO_HEAD && marks[above] === word) return `the heads from word ${word + 1} lead round in a circle`;
    }
  }
}
