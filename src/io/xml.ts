import { SaxesParser } from 'saxes';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';

export interface XmlHandlers {
  /** Names come without their namespace prefix. */
  open(name: string, attributes: Readonly<Record<string, string>>): void;
  close?(name: string): void;
  text?(text: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** A streaming parser that fetches nothing, expands no entities of the file's own, and throws `InputError`. */
export function xmlParser(file: string, handlers: XmlHandlers): SaxesParser {
  const parser = new SaxesParser();
  const refuse = (problem: string): never => {
    throw new InputError(problem, 'Correct the file, or export it again.', { file, line: parser.line });
  };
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
