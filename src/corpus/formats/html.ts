import { compile, type SelectorDefinition } from 'html-to-text';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { TextPart } from '../block.ts';
import type { Field } from '../origin.ts';
import { paragraphsOf } from '../paragraphs.ts';
import type { CorpusFile } from '../pieces.ts';
import { licenceRemover } from './gutenberg.ts';
import { attributesOn } from './tag-lines.ts';
import { documentParts, wholeText } from './whole-file.ts';

const as = (format: string, list: string): SelectorDefinition[] =>
  list.split(' ').map((selector) => ({ selector, format }));

/** Every element gives its text alone: no addresses, bullets, capitals or rules. */
const SELECTORS = [
  ...as('inline', 'a'),
  ...as('block', 'h1 h2 h3 h4 h5 h6 blockquote hr ul ol li dl dt dd table caption tr td th figure figcaption address'),
  ...as('block', 'summary details center'),
  ...as('skip', 'head title img svg math template noscript iframe button select textarea rt del [hidden]'),
  ...as('skip', 'nav footer [role=navigation] [role=banner] [role=contentinfo]'),
  // The marks of footnotes, and the page numbers of an edition.
  ...as('skip', 'sup>a a>sup a[href^="#footnote-ref"] a[href^="#endnote-ref"] a.fnanchor span.pagenum'),
];
const convert = compile({ wordwrap: false, selectors: SELECTORS, limits: { maxInputLength: LIMITS.documentBytes } });

export function paragraphsOfHtml(html: string, file: string): string[] {
  try {
    return paragraphsOf(convert(html).replaceAll('\u00ad', '').replaceAll('\u00a0', ' '));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError('The elements of this page are nested too deeply.', 'Save it as plain text.', { file });
  }
}

const META_FIELDS: Record<string, string> = { author: 'author', date: 'date', 'article:published_time': 'date' };

function fieldsOfPage(html: string): Field[] {
  const head = html.slice(0, 2 ** 18);
  const metas = Array.from(head.matchAll(/<meta\s[^<>]*>/gi), ([tag]) => new Map(attributesOn(tag)));
  const stated = Object.entries(META_FIELDS).map(([key, name]): Field => {
    const meta = metas.find((attributes) => (attributes.get('name') ?? attributes.get('property')) === key);
    return [name, convert(String(meta?.get('content') ?? '').replaceAll('<', '&lt;'))];
  });
  return [['title', convert(/<title\b[^<>]*>([^<]*)/i.exec(head)?.[1] ?? '')], ...stated];
}

export async function* htmlParts(source: CorpusFile): AsyncGenerator<TextPart> {
  const html = await wholeText(source);
  const paragraphs = paragraphsOfHtml(html, source.file);
  const withoutLicence = licenceRemover(paragraphs);
  yield* documentParts(source.file, withoutLicence ? paragraphs.map(withoutLicence) : paragraphs, fieldsOfPage(html));
}
