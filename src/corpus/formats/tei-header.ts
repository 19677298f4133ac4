import type { Field } from '../origin.ts';

/** Where each field stands in a header, by the path to its element. An earlier line is preferred. */
const PLACES: readonly (readonly [name: string, path: RegExp])[] = [
  ['title', /\/titleStmt\/title\[main\]$/],
  ['title', /\/titleStmt\/title(\[\w*\])?$/],
  ['author', /\/titleStmt\/author$/],
  ['date', /\/creation(\/date)?$/],
  ['date', /\/bibl\[firstEdition\]\/date$/],
  ['date', /\/(settingDesc|sourceDesc)\/.*date(\[(?!access)\w*\])?$/],
  ['date', /\/publicationStmt\/date(\[\w*\])?$/],
  ['genre', /\/textClass\/classCode$/],
];

/** Gathers a document's fields from the header of TEI or of either BNC. */
export class TeiHeader {
  readonly #open: { path: string; text: string; date?: string }[] = [];
  readonly #found: Field[][] = PLACES.map(() => []);
  /** The header of the BNC2014 is a flat list of fields. */
  readonly #listed: Field[] = [];

  open(name: string, attributes: Readonly<Record<string, string>>): void {
    const type = attributes.type && /^(title|bibl|date)$/.test(name) ? `[${attributes.type}]` : '';
    // As between a surname and a forename.
    this.text(/name$/i.test(name) ? ' ' : '');
    const path = `${this.#open.at(-1)?.path ?? ''}/${name}${type}`;
    this.#open.push({ path, text: '', date: attributes.when ?? attributes.date });
  }

  text(text: string): void {
    if (/\/(idno|note)$/.test(this.#open.at(-1)?.path ?? '')) return;
    for (const element of this.#open) if (element.text.length < 2000) element.text += text.replace(/\s+/g, ' ');
  }

  close(): void {
    const { path = '', text = '', date } = this.#open.pop() ?? {};
    const value = date ?? text;
    const place = PLACES.findIndex(([, pattern]) => pattern.test(path));
    // A creation with no date in it is described in prose, and the BNC writes an unknown one as 0000.
    if (place >= 0 && (PLACES[place][0] !== 'date' || /[1-9]\d{2}/.test(value)))
      this.#found[place].push([PLACES[place][0], value]);
    const listed = /^\/header\/(\w+)$/.exec(path)?.[1];
    if (listed && listed !== 'speakerInfo') this.#listed.push([listed, text]);
  }

  get fields(): Field[] {
    return [...this.#found.flat(), ...this.#listed];
  }
}
