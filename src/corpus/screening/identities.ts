import { InputError, type Warn } from '../../core/errors.ts';
import { someOf } from '../../core/wording.ts';
import { PARSED_FILE } from '../origin.ts';
import { LetterHash } from './letters.ts';
import type { Passage } from './passages.ts';

/** An identity begins with a hash of so many letters, by which most files are soon known to be new. */
const OPENING_LETTERS = 2000;
const OPENING_DIGITS = 8;
/** In characters. A file that opens as an earlier one did is held back up to this length, to see if it is a copy. */
const MOST_HELD = 2 ** 23;

interface OpenSource {
  readonly file: string;
  /** The file that this stretch of `parse`'s output was made from. */
  readonly original?: string;
  readonly opening: LetterHash;
  readonly whole: LetterHash;
  /** Absent once they have been let through. */
  held?: Passage[];
}

const openingOf = (identity: string): string => identity.slice(0, OPENING_DIGITS);

/** Knows each file by its letters, and lets only the first of its copies through. */
export class SourceRegister {
  /** Of the files that were let through. */
  readonly identities: string[] = [];
  readonly #names: Map<string, string>;
  readonly #openings: Set<string>;
  readonly #repeats: string[] = [];
  #open?: OpenSource;

  /** `known` has the identities of texts that are counted already, each with a name for messages. */
  constructor(known: ReadonlyMap<string, string> = new Map()) {
    this.#names = new Map(known);
    this.#openings = new Set([...known.keys()].map(openingOf));
  }

  /** Takes the next passages, and returns all that are now known to be no copy. */
  add(passages: readonly Passage[]): Passage[] {
    const passed: Passage[] = [];
    for (const passage of passages) {
      const open = this.#sourceOf(passage, passed);
      open.whole.add(passage.text);
      (open.held ?? passed).push(passage);
      if (!open.held) continue;
      open.opening.add(passage.text, OPENING_LETTERS);
      if (open.opening.letters < OPENING_LETTERS) continue;
      if (open.whole.letters > MOST_HELD || !this.#openings.has(openingOf(open.opening.digest))) this.#release(passed);
    }
    return passed;
  }

  /** Returns the last passages, and names the copies. */
  finish(warn?: Warn): Passage[] {
    const passed: Passage[] = [];
    this.#close(passed);
    if (this.#repeats.length > 0) warn?.(`Left out, so that no text counts twice: ${someOf(this.#repeats)}.`);
    return passed;
  }

  #sourceOf({ part: { file, kind }, document, opensDocument }: Passage, passed: Passage[]): OpenSource {
    if (this.#open && !opensDocument) return this.#open;
    const original = kind === 'text' ? undefined : PARSED_FILE.exec(document)?.[1];
    if (this.#open?.file === file && this.#open.original === original) return this.#open;
    this.#close(passed);
    this.#open = { file, original, opening: new LetterHash(), whole: new LetterHash(), held: [] };
    return this.#open;
  }

  #release(passed: Passage[]): void {
    for (const passage of this.#open?.held ?? []) passed.push(passage);
    if (this.#open) this.#open.held = undefined;
  }

  #close(passed: Passage[]): void {
    if (!this.#open) return;
    const { file, original, opening, whole, held } = this.#open;
    const identity = openingOf(opening.digest) + whole.digest;
    const name = original ? `${original} in ${file}` : file;
    const earlier = this.#names.get(identity);
    // Documents that repeat within one file still count.
    if (earlier === undefined || earlier === name) {
      this.#release(passed);
      if (earlier === undefined && whole.letters > 0) {
        this.identities.push(identity);
        this.#names.set(identity, name);
        this.#openings.add(openingOf(identity));
      }
    } else if (held) this.#repeats.push(`${name} (repeats ${earlier})`);
    else throw new InputError(`This repeats ${earlier}, and would count twice.`, 'Give only one of them.', { file });
    this.#open = undefined;
  }
}
