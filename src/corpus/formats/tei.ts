import { InputError } from '../../core/errors.ts';
import { inMegabytes, LIMITS, MEGABYTE } from '../../core/limits.ts';
import { type XmlHandlers, xmlParser } from '../../io/xml.ts';
import type { Origin, Part } from '../block.ts';
import { type Field, originOf } from '../origin.ts';
import { bounded, joinLines } from '../paragraphs.ts';
import { afterLast, type CorpusFile, pieces, TEXT_PIECE_BYTES } from '../pieces.ts';
import { TeiHeader } from './tei-header.ts';
import { TokenWriter } from './token-writer.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));

const DOCUMENTS = names('TEI TEI.2 bncDoc');
/** Not the running text: what editors add, and what printers put in the margins. */
const ASIDES = names(
  'teiHeader header trunc note fw figDesc desc speaker castList del rdg standOff facsimile sourceDoc formula',
);
/** Within a `choice`, these give way to the corrected, regular or expanded reading. */
const PASSED_OVER = names('sic orig abbr');
/** No sentence runs across the edge of one of these. Lines of verse are not among them. */
const BLOCKS = names(
  's p ab u sp lg head item label cell stage div div1 div2 div3 text body titlePart byline opener closer trailer salute signed dateline',
);
/** These may lie within a sentence, but often follow one with no space between. */
const SEGMENTS = names('seg q said quote');
const BREAKS = names('lb pb cb l');
const TOKENS = names('w pc c');
/** Stands in the text for a line break within a word. */
const JOIN = '\0';

/** Turns the events of a TEI or BNC file into paragraphs or, where its words are marked, into tokens. */
class TeiText implements XmlHandlers {
  readonly #parts: Part[] = [];
  readonly #writer = new TokenWriter();
  readonly #path: string[] = [];
  #documents = 0;
  #attributes: Field[] = [];
  #header = new TeiHeader();
  /** Made when the document's text begins, and its header is known. */
  #origin?: Origin;
  /** Nothing has been said since a `seg` ended. */
  #isAfterSegment = false;
  /** The depth of the aside that is being passed over, or 0. */
  #aside = 0;
  #text = '';
  #token?: { readonly depth: number; readonly lemma: string; readonly join: string; readonly glued: boolean };
  #previous?: { readonly form: string; readonly join: string; readonly spaced: boolean };
  events = 0;

  constructor(readonly file: string) {}

  open(name: string, attributes: Readonly<Record<string, string>>): void {
    const isAside = ASIDES.has(name) || (PASSED_OVER.has(name) && this.#path.at(-1) === 'choice');
    const depth = this.#path.push(name);
    this.events++;
    if (isAside) this.#aside ||= depth;
    if (this.#isInHeader()) this.#header.open(name, attributes);
    if (this.#aside) return;
    if (BREAKS.has(name)) this.#text += attributes.break === 'no' ? JOIN : '\n';
    if (this.#token) return;
    if (DOCUMENTS.has(name) || (depth === 1 && name === 'text')) this.#startDocument();
    if (DOCUMENTS.has(name) || name === 'text')
      this.#attributes.push(...Object.entries(attributes).filter(([key]) => !/^(xmlns|xsi:|xml:(?!id))/.test(key)));
    // The segments of a speech are its paragraphs, as in ParlaMint.
    if (BLOCKS.has(name) || (name === 'seg' && this.#isAfterSegment && this.#path.at(-2) === 'u')) this.#endBlock();
    else if (SEGMENTS.has(name) && /[.!?…,;:]\p{Pf}?$/u.test(this.#text.slice(-2))) this.#text += ' ';
    // Among unmarked words, `c` and `pc` only single out a character.
    else if (
      name === 'w' ||
      (TOKENS.has(name) && (this.#previous || (this.#text.trim() === '' && this.#path.includes('s'))))
    ) {
      const glued = this.#text === '' && this.#previous?.spaced === false;
      this.#addLooseWords();
      this.#token = { depth, lemma: attributes.lemma ?? attributes.hw ?? '', join: attributes.join ?? '', glued };
    }
  }

  text(text: string): void {
    if (this.#isInHeader()) this.#header.text(text);
    if (this.#aside) return;
    this.#text += text;
    this.#isAfterSegment &&= text.trim() === '';
    if (this.#text.length > MEGABYTE && !this.#token) this.#endBlock();
  }

  close(name: string): void {
    const depth = this.#path.length;
    if (this.#isInHeader()) this.#header.close();
    this.#isAfterSegment ||= name === 'seg' && !this.#aside;
    if (this.#aside === depth) this.#aside = 0;
    else if (this.#token?.depth === depth) this.#endToken(this.#token);
    else if (!this.#aside && !this.#token && (BLOCKS.has(name) || DOCUMENTS.has(name))) this.#endBlock();
    this.#path.pop();
  }

  take(): Part[] {
    return [...this.#parts.splice(0), ...this.#writer.take()];
  }

  #isInHeader(): boolean {
    return this.#aside > 0 && /^(teiHeader|header)$/.test(this.#path[this.#aside - 1]);
  }

  #startDocument(): void {
    this.#endBlock();
    this.#documents++;
    this.#attributes = [];
    this.#header = new TeiHeader();
    this.#origin = undefined;
  }

  #document(): Origin {
    this.#documents ||= 1;
    this.#origin ??= originOf(this.file, this.#documents, [...this.#attributes, ...this.#header.fields]);
    return this.#origin;
  }

  #takeText(): string {
    const text = this.#text
      .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
      .replace(/[-‐⸗¬\u00ad]?\s?\0\s?/g, '');
    this.#text = '';
    return joinLines(text.split('\n')).trim();
  }

  #endToken({ lemma, join, glued }: { lemma: string; join: string; glued: boolean }): void {
    const spaced = /\s/.test(this.#text.slice(-1));
    const form = this.#takeText();
    const previous = this.#previous ?? { form: '', join: '' };
    // Some files have no white space between any two tokens.
    const isBound = /^(\P{L}|n['’]t)/u.test(form) || /\P{L}$/u.test(previous.form);
    const isJoined = /left|both/.test(join) || /right|both/.test(previous.join);
    if (form) this.#addToken(form, lemma, (glued && isBound) || isJoined);
    this.#previous = { form, join, spaced: spaced || form === '' };
    this.#token = undefined;
  }

  #addLooseWords(): void {
    for (const word of this.#takeText().match(/[\p{L}\p{M}\p{N}]+|\S/gu) ?? []) this.#addToken(word, '', false);
  }

  #addToken(form: string, lemma: string, glued: boolean): void {
    this.#writer.add(form, lemma, { glued, inSentence: this.#path.includes('s') }, this.#document());
  }

  #endBlock(): void {
    if (this.#previous) this.#addLooseWords();
    const paragraph = this.#takeText();
    this.#writer.endSentence();
    if (paragraph)
      this.#parts.push(...this.#writer.take(), {
        kind: 'text',
        ...this.#document(),
        paragraphs: [...bounded(paragraph)],
      });
    this.#previous = undefined;
  }
}

/** XML forbids blank lines above its declaration, but pasting leaves them, and the bytes are decoded already. */
const LATE_DECLARATION = /^(\s+)<\?xml\s[^>\n]*>/;

export async function* teiParts(source: CorpusFile): AsyncGenerator<Part> {
  const { file } = source;
  const text = new TeiText(file);
  const parser = xmlParser(file, text);
  let sinceElement = 0;
  for await (const { bytes, line } of pieces(source, TEXT_PIECE_BYTES, afterLast('>'), 'stretch without markup')) {
    text.events = 0;
    parser.write(line === 1 ? bytes.toString().replace(LATE_DECLARATION, '$1') : bytes.toString());
    sinceElement = text.events > 0 ? 0 : sinceElement + bytes.length;
    if (sinceElement > LIMITS.lineBytes)
      throw new InputError(
        `No element starts within the limit of ${inMegabytes(LIMITS.lineBytes)}.`,
        'Check that the file is not damaged.',
        { file, line },
      );
    yield* text.take();
  }
  parser.close();
}
