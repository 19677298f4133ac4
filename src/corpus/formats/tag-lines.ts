import { LIMITS } from '../../core/limits.ts';
import { unescaped } from '../../io/entities.ts';
import type { Origin } from '../block.ts';
import { type Field, originOf } from '../origin.ts';

/** Vertical files and text dumps mark their structure with tags on lines of their own, which need not be valid XML. */
const TAG = /^<(?:(\/?)([\p{L}_][\p{L}\d_:.-]*)(?:[\s/][^<]*)?|[?!].*)>$/u;
const ATTRIBUTE = /\s([\p{L}_][\p{L}\d_:.-]{0,100})=(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gu;

export interface MarkupTag {
  readonly name: string;
  readonly closes: boolean;
}

export function tagOn(line: string): MarkupTag | undefined {
  const match = TAG.exec(line.trim());
  return match ? { name: match[2]?.toLowerCase() ?? '', closes: match[1] === '/' } : undefined;
}

export const attributesOn = (line: string): Field[] =>
  Array.from(line.matchAll(ATTRIBUTE), ([, name, double, single, bare]) => [name, unescaped(double ?? single ?? bare)]);

export const opensDocument = ({ name, closes }: MarkupTag): boolean =>
  !closes && /^(doc|document|text|article)$/.test(name);

/** Follows the documents of a file by their tags. */
export class TaggedDocuments {
  #origin: Origin;
  /** The first kind of tag to open a document opens them all. */
  #element = '';
  #fields: Field[] = [];
  #isEmpty = true;

  constructor(readonly file: string) {
    this.#origin = originOf(file, 1, [], '');
  }

  /** The document that the next text belongs to. */
  forText(): Origin {
    this.#isEmpty = false;
    return this.#origin;
  }

  take(tag: MarkupTag, line: string): void {
    if (!opensDocument(tag)) return;
    const isFirst = this.#element === '' && this.#isEmpty;
    this.#element ||= tag.name;
    const isNew = tag.name === this.#element;
    // A `<text>` right within a `<doc>` adds its attributes.
    if (!isNew && !this.#isEmpty) return;
    this.#fields = [...(isNew ? [] : this.#fields), ...attributesOn(line)].slice(0, LIMITS.fields + 1);
    this.#origin = originOf(this.file, this.#origin.number + Number(isNew && !isFirst), this.#fields);
    this.#isEmpty = true;
  }
}
