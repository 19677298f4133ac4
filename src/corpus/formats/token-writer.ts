import type { ConllColumns, ConllPart, Origin } from '../block.ts';

const COLUMNS: ConllColumns = {
  count: 4,
  form: 1,
  lemma: 2,
  misc: 3,
  upos: -1,
  xpos: -1,
  feats: -1,
  head: -1,
  relation: -1,
};
/** Speech is often transcribed with no sentence ends, so a stretch is ended here at the latest. */
const LONGEST_STRETCH = 250;

const field = (text: string): string => text.replace(/[\p{Cc} ]+/gu, ' ').trim() || '_';

/** Gathers the tokens of a tagged corpus into sentences for the parser, in the shape of CoNLL. */
export class TokenWriter {
  readonly #parts: ConllPart[] = [];
  #origin?: Origin;
  #sentences = '';
  #tokens: { form: string; lemma: string; glued: boolean }[] = [];
  #hasEnded = false;

  /** Outside marked sentences, one ends after a full stop and any quotation marks glued to it. */
  add(form: string, lemma: string, where: { glued: boolean; inSentence: boolean }, origin: Origin): void {
    if (origin !== this.#origin) this.#startDocument(origin);
    const closes = /^[.!?…\p{Pe}\p{Pf}]+$/u.test(form) || (where.glued && /^["'“]+$/.test(form));
    if ((this.#hasEnded && !closes) || this.#tokens.length === LONGEST_STRETCH) this.endSentence();
    this.#hasEnded ||= !where.inSentence && /^[.!?]+$/.test(form);
    this.#tokens.push({ form, lemma, glued: where.glued });
  }

  endSentence(): void {
    this.#hasEnded = false;
    if (this.#tokens.length === 0) return;
    const lines = this.#tokens.map(
      ({ form, lemma }, i, tokens) =>
        `${i + 1}\t${field(form)}\t${field(lemma)}\t${tokens[i + 1]?.glued ? 'SpaceAfter=No' : '_'}\n`,
    );
    this.#sentences += `${lines.join('')}\n`;
    this.#tokens = [];
  }

  #startDocument(origin: Origin): void {
    this.endSentence();
    this.#endPart();
    this.#origin = origin;
  }

  /** The sentences finished since the last call. */
  take(): ConllPart[] {
    this.#endPart();
    return this.#parts.splice(0);
  }

  #endPart(): void {
    if (this.#sentences === '' || !this.#origin) return;
    const bytes = new TextEncoder().encode(this.#sentences);
    this.#parts.push({ kind: 'tokens', ...this.#origin, line: 1, columns: COLUMNS, bytes });
    this.#sentences = '';
  }
}
