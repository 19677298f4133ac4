import type { Warn } from '../../core/errors.ts';
import { type Part, weightOf } from '../block.ts';
import type { SourceRegister } from './identities.ts';
import type { LanguageFilter } from './language-filter.ts';
import { type Passage, partsOf, passagesIn } from './passages.ts';
import { RepeatCounter } from './repeats.ts';

/** What to leave out of a corpus as it is read. */
export interface Screens {
  readonly languageFilter?: LanguageFilter;
  readonly register?: SourceRegister;
}

/** So much of a file is judged together. */
const BATCH_WEIGHT = 100_000;
/**
 * A treebank that marks no documents is cut into stretches of about so many sentences. The cuts go by the sentences'
 * lengths, so they fall at the same places in each copy.
 */
const STRETCH = 5;

/** Passes a corpus's parts through the screens, and counts the documents that repeat among what is left. */
export class Screening {
  readonly #repeats = new RepeatCounter();
  readonly #repeatedStretches = new RepeatCounter();
  #batch: Passage[] = [];
  #weight = 0;
  #previous?: Part;

  constructor(private readonly screens: Screens) {}

  /** Takes the next part, and returns those that are now through. */
  add(part: Part): Part[] {
    const earlier = part.file === this.#previous?.file ? [] : this.#flush();
    for (const passage of passagesIn(part, this.#previous)) this.#batch.push(passage);
    this.#weight += weightOf(part);
    this.#previous = part;
    return this.#weight < BATCH_WEIGHT ? earlier : earlier.concat(this.#flush());
  }

  /** Returns the last parts, and reports on the whole. */
  finish(warn?: Warn): Part[] {
    const { languageFilter, register } = this.screens;
    const parts = this.#flush();
    languageFilter?.finish(warn);
    const last = this.#pass(register?.finish(warn) ?? []);
    this.#repeats.report('document', warn);
    this.#repeatedStretches.report('passage', warn);
    return parts.concat(last);
  }

  #flush(): Part[] {
    const { languageFilter, register } = this.screens;
    const kept = languageFilter?.keep(this.#batch) ?? this.#batch;
    [this.#batch, this.#weight] = [[], 0];
    return this.#pass(register?.add(kept) ?? kept);
  }

  #pass(passages: readonly Passage[]): Part[] {
    for (const passage of passages) this.#countRepeats(passage);
    return partsOf(passages);
  }

  #countRepeats(passage: Passage): void {
    const { part, text, opensDocument } = passage;
    if (part.kind !== 'trees' || part.document !== '') {
      this.#repeats.add(passage);
      return;
    }
    // Opening with the file's name, a stretch repeats only within its file. Copies of files are the register's.
    if (opensDocument || text.length % STRETCH === 0)
      this.#repeatedStretches.add({ text: part.file, opensDocument: true });
    this.#repeatedStretches.add({ text, opensDocument: false });
  }
}
