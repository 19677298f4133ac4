import { unescaped } from '../../io/entities.ts';
import { paragraphsOf } from '../paragraphs.ts';
import { linesOf } from '../pieces.ts';
import { type FileReading, type Format, filled, type Refusal, shortestCode } from './format.ts';
import { TaggedDocuments, tagOn } from './tag-lines.ts';

const READABLE_ENCODING = /^(utf-?(8|16.*)|(us-)?ascii|iso-8859-15?|latin-?1|(windows-|cp)1252)$/i;

const encodingRefusal = (kind: string, encoding?: string): Refusal | undefined =>
  encoding && !READABLE_ENCODING.test(encoding)
    ? { is: `${kind} in the encoding ${encoding}`, remedy: 'Convert it to UTF-8.' }
    : undefined;

/** The first element, past any declarations and comments. */
function rootOf(head: string): string | undefined {
  if (!head.trimStart().startsWith('<')) return;
  return /<(?:\w{1,20}:)?([A-Za-z][\w.-]{0,60})(?=[\s/>])/.exec(
    head.replace(/<!--.*?(-->|$)|<!DOCTYPE[^>[]*\[.*?(\]\s*>|$)/gs, ''),
  )?.[1];
}

/** TEI, and the XML of the BNC and the BNC2014. */
export const tei: Format = (lines) => {
  const head = lines.join('\n');
  const root = rootOf(head) ?? '';
  // A vertical file may begin with `<text>` too, but has each tag on a line of its own.
  const isBnc2014 = root === 'text' && /<\/w>|\S *<\/u>/.test(head);
  if (!isBnc2014 && !/^(TEI|teiCorpus)(\.2)?$|^bncDoc$/.test(root)) return;
  const refusal = encodingRefusal('XML', /^<\?xml[^>]{0,100}encoding=["']([\w-]+)/.exec(head)?.[1]);
  if (refusal) return refusal;
  // The innermost first, since a header is often in English whatever the text is in.
  const declared = ['body', 'text', 'TEI', 'teiCorpus']
    .map((name) => new RegExp(`<${name}\\s[^<>]*xml:lang=["']([a-zA-Z]{2,3})\\b`).exec(head)?.[1])
    .find(Boolean);
  return {
    language: root === 'bncDoc' ? 'en' : shortestCode(declared),
    async *parts(source) {
      yield* (await import('./tei.ts')).teiParts(source);
    },
  };
};

const html: FileReading = {
  async *parts(source) {
    yield* (await import('./html.ts')).htmlParts(source);
  },
};

export const webPage: Format = (lines) => {
  const head = lines.join('\n');
  if (!/^(html|head|body|meta)$/i.test(rootOf(head) ?? '') && !/^\s*<!doctype html/i.test(head)) return;
  if (/<meta name="generator" content="Verbarium"/.test(head))
    return { is: 'a report that Verbarium wrote', remedy: 'Open it in a browser.' };
  return encodingRefusal('a web page', /<meta\s[^<>]{0,100}charset=["']?([\w-]+)/i.exec(head)?.[1]) ?? html;
};

/** Text between `<doc>` lines, as WikiExtractor and many crawlers write it. */
const textInDocuments: FileReading = {
  async *parts(source) {
    const documents = new TaggedDocuments(source.file);
    for await (const { lines } of linesOf(source)) {
      let start = 0;
      for (const [i, line] of [...lines, '<end>'].entries()) {
        const tag = tagOn(line);
        if (!tag) continue;
        const text = lines
          .slice(start, i)
          .join('\n')
          .replace(/<\/?(p|s|head|title)(\s[^<>]*)?>/g, '\n\n')
          .replace(/<\/?[a-z][^<>]*>/g, '');
        const paragraphs = paragraphsOf(unescaped(text));
        if (paragraphs.length > 0) yield { kind: 'text', ...documents.forText(), paragraphs };
        documents.take(tag, line);
        start = i + 1;
      }
    }
  },
};

/** Any other file that begins with a tag. */
export const otherMarkup: Format = (lines) => {
  const head = lines.join('\n');
  const root = rootOf(head);
  if (root === undefined) return;
  if (/^(div|p|h[1-6]|article|section|main)$/i.test(root) && !/^\s*<\?xml/.test(head)) return html;
  if (root.toLowerCase() === 'doc' && tagOn(filled(lines)[0])?.name === 'doc') return textInDocuments;
  if (/^\s*<[?!]|<\/|\/>/.test(head))
    return { is: 'XML other than TEI or BNC XML', remedy: 'Export its text as plain text or as a vertical file.' };
};
