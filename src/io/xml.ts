import { SaxesParser } from 'saxes';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { offPage } from '../core/options.ts';
import { quoted } from '../core/wording.ts';
import { unescaped } from './entities.ts';

export interface XmlHandlers {
  /** Names come without their namespace prefix. */
  open(name: string, attributes: Readonly<Record<string, string>>): void;
  close?(name: string): void;
  text?(text: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** An entity that stands for plain text. One with markup or further entities could expand without bounds. */
const PLAIN_ENTITY = /<!ENTITY\s+([^\s%]+)\s+(["'])((?:(?!\2)[^<&%]|&#\w+;)*)\2/g;

/** A streaming parser that fetches nothing, and throws `InputError`. */
export function xmlParser(file: string, handlers: XmlHandlers): SaxesParser {
  const parser = new SaxesParser();
  const refuse = (problem: string, remedy = 'Correct the file, or export it again.'): never => {
    throw new InputError(problem, remedy, { file, line: parser.line });
  };
  const entities = new Map<string, string>();
  parser.on('doctype', (doctype) => {
    for (const [, name, , text] of doctype.matchAll(PLAIN_ENTITY))
      if (text.length <= LIMITS.entityLength) entities.set(name, unescaped(unescaped(text)));
  });
  parser.ENTITIES = new Proxy(parser.ENTITIES, {
    get: (predefined, name: string) =>
      predefined[name] ??
      entities.get(name) ??
      (/\s/.test(name)
        ? refuse('This XML has an "&" that begins no entity.', 'Write it as "&amp;".')
        : refuse(
            `The entity ${quoted(`&${name};`)} is not declared in this file as a short, plain text.`,
            `Replace the entities with their text${offPage(', for example with "xmllint --noent --loaddtd FILE"', '')}.`,
          )),
  });
  let depth = 0;
  parser.on('error', ({ message }) =>
    refuse(`This XML is cut off or malformed: ${message.replace(/^[\d:]+ |\.$/g, '').slice(0, 100)}.`),
  );
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > LIMITS.xmlDepth) refuse(`This XML is nested deeper than the limit of ${LIMITS.xmlDepth} elements.`);
    handlers.open(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    handlers.close?.(localName(name));
  });
  parser.on('text', (text) => handlers.text?.(text));
  parser.on('cdata', (text) => handlers.text?.(text));
  return parser;
}
