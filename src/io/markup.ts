/** HTML or XML that is known to be safe: whatever text went into it has been escaped. */
export class Markup {
  constructor(readonly source: string) {}

  toString(): string {
    return this.source;
  }
}

export type MarkupContent = Markup | string | number | false | undefined | readonly MarkupContent[];

// XML has no way to write these, not even as references.
const UNWRITABLE = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function write(content: MarkupContent): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(Math.round(content * 100) / 100);
  if (typeof content === 'string')
    return content.replace(UNWRITABLE, '\ufffd').replace(/[&<>"'\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return content ? content.map(write).join('') : '';
}

/** Tags a template of HTML or XML. Strings in it stay text, lists are joined, and numbers keep two decimals. */
export const markup = (parts: TemplateStringsArray, ...contents: MarkupContent[]): Markup =>
  new Markup(parts.reduce((source, part, i) => source + write(contents[i - 1]) + part));
