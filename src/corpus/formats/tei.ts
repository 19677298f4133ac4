import { InputError } from '../../core/errors.ts';
import { inMegabytes, LIMITS, MEGABYTE } from '../../core/limits.ts';
import { type XmlHandlers, xmlParser } from '../../io/xml.ts';
import type { Part } from '../block.ts';
import { bounded } from '../paragraphs.ts';
import { afterLast, type CorpusFile, pieces, TEXT_PIECE_BYTES } from '../pieces.ts';
import { TokenWriter } from './token-writer.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));

const DOCUMENTS = names('TEI TEI.2 bncDoc');
/** Not the running text: what editors add, and what printers put in the margins. */
const ASIDES = names('teiHeader note fw figDesc desc speaker castList del rdg standOff facsimile sourceDoc formula');
/** Within a `choice`, these give way to the corrected, regular or expanded reading. */
const PASSED_OVER = names('sic orig abbr');
/** No sentence runs across the edge of one of these. Lines of verse are not among them. */
const BLOCKS = names(
  's p ab u sp lg head item label cell stage div div1 div2 div3 text body titlePart byline opener closer trailer salute signed dateline',
);
const BREAKS = names('lb pb cb l');
const TOKENS = names('w pc c');
/** Stands in the text for a line break within a word. */
const JOIN = '\0';

/** Turns the events of a TEI or BNC file into paragraphs or, where its words are marked, into tokens. */
class TeiText implements XmlHandlers {
  readonly #parts: Part[] = [];
  readonly #writer: TokenWriter;
  readonly #path: string[] = [];
  #document = '';
  #documents = 0;
  /** The depth of the aside that is being passed over, or 0. */
  #aside = 0;
  #text = '';
  #token?: { readonly depth: number; readonly lemma: string; readonly join: string; readonly glued: boolean };
  #previous?: { readonly form: string; readonly join: string; readonly spaced: boolean };
  events = 0;

  constructor(readonly file: string) {
    this.#writer = new TokenWriter(file);
  }

  open(name: string, attributes: Readonly<Record<string, string>>): void {
    const isAside = ASIDES.has(name) || (PASSED_OVER.has(name) && this.#path.at(-1) === 'choice');
    const depth = this.#path.push(name);
    this.events++;
    if (isAside) this.#aside ||= depth;
    if (this.#aside) return;
    if (BREAKS.has(name)) this.#text += attributes.break === 'no' ? JOIN : '\n';
    if (this.#token) return;
    if (DOCUMENTS.has(name)) {
      this.#documents++;
      this.#document = attributes['xml:id'] ?? attributes.id ?? String(this.#documents);
      this.#writer.startDocument(this.#document);
    } else if (BLOCKS.has(name)) this.#endBlock();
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
    if (!this.#aside) this.#text += text;
    if (this.#text.length > MEGABYTE && !this.#token) this.#endBlock();
  }

  close(name: string): void {
    const depth = this.#path.length;
    if (this.#aside === depth) this.#aside = 0;
    else if (this.#token?.depth === depth) this.#endToken(this.#token);
    else if (!this.#aside && !this.#token && (BLOCKS.has(name) || DOCUMENTS.has(name))) this.#endBlock();
    this.#path.pop();
  }

  take(): Part[] {
    return [...this.#parts.splice(0), ...this.#writer.take()];
  }

  #takeText(): string {
    const text = this.#text
      .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
      .replace(/[-¬\u00ad]?\s?\0\s?|(?<=\p{L})[-¬\u00ad]\n(?=\p{Ll})(?!(and|or|und|oder)\b)/gu, '');
    this.#text = '';
    return text.replaceAll('\n', ' ').trim();
  }

  #endToken({ lemma, join, glued }: { lemma: string; join: string; glued: boolean }): void {
    const spaced = /\s/.test(this.#text.slice(-1));
    const form = this.#takeText();
    const previous = this.#previous ?? { form: '', join: '' };
    // Some files have no white space between any two tokens.
    const isBound = /^(\P{L}|n['’]t)/u.test(form) || /\P{L}$/u.test(previous.form);
    const isJoined = /left|both/.test(join) || /right|both/.test(previous.join);
    if (form)
      this.#writer.add(form, lemma, { glued: (glued && isBound) || isJoined, inSentence: this.#path.includes('s') });
    this.#previous = { form, join, spaced: spaced || form === '' };
    this.#token = undefined;
  }

  #addLooseWords(): void {
    for (const word of this.#takeText().match(/[\p{L}\p{M}\p{N}]+|\S/gu) ?? [])
      this.#writer.add(word, '', { glued: false, inSentence: this.#path.includes('s') });
  }

  #endBlock(): void {
    if (this.#previous) this.#addLooseWords();
    const paragraph = this.#takeText();
    if (paragraph)
      this.#parts.push({
        kind: 'text',
        file: this.file,
        document: this.#document,
        paragraphs: [...bounded(paragraph)],
      });
    this.#writer.endSentence();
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
