import { grouped } from '../../src/core/wording.ts';
import { LONGEST_NOTE } from '../../src/server/protocol.ts';
import { recall, remember } from '../stored.ts';

/** A note that the server does not have yet. */
export interface Draft {
  readonly text: string;
  /** The saved note that it replaces. */
  readonly was: string;
  /** The last text that was sent. It may have been saved even if no answer came. */
  readonly sent?: string;
  /** Why it is not saved, once that has been tried. */
  readonly problem?: string;
}

type Save = (verb: string, draft: Draft) => Promise<unknown>;

const PAUSE_MS = 1500;
const TOO_LONG = `A note has ${grouped(LONGEST_NOTE)} characters at most. Shorten it.`;

/** Keeps each note, over links and reloads, until the server has it. */
export class Drafts {
  byVerb: ReadonlyMap<string, Draft> = new Map();
  #key = '';
  #pause?: ReturnType<typeof setTimeout>;
  readonly #saving = new Set<string>();

  constructor(
    private readonly save: Save,
    private readonly onChange: () => void,
  ) {}

  /** Takes up the drafts that were left for a work folder. */
  open(folder: string): void {
    if (this.#key === `notes ${folder}`) return;
    this.#key = `notes ${folder}`;
    this.byVerb = new Map(recall<[string, Draft][]>(this.#key));
    this.onChange();
  }

  #set(verb: string, draft?: Draft): void {
    const changed = (drafts: Iterable<[string, Draft]> = []): [string, Draft][] => [
      ...[...drafts].filter(([other]) => other !== verb),
      ...(draft ? [[verb, draft] as [string, Draft]] : []),
    ];
    this.byVerb = new Map(changed(this.byVerb));
    // Other tabs keep their drafts under the same key.
    const stored = changed(recall(this.#key));
    remember(this.#key, stored.length > 0 ? stored : undefined);
    this.onChange();
  }

  type(verb: string, text: string, saved: string): void {
    this.#set(verb, { was: saved, ...this.byVerb.get(verb), text });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.flush(), PAUSE_MS);
  }

  async #send(verb: string, draft: Draft): Promise<void> {
    this.#saving.add(verb);
    let problem: string | undefined = draft.text.length > LONGEST_NOTE ? TOO_LONG : undefined;
    if (!problem) await this.save(verb, draft).catch((error) => (problem = error.message));
    this.#saving.delete(verb);
    const now = this.byVerb.get(verb) ?? draft;
    if (problem) this.#set(verb, { ...now, sent: draft.text, problem });
    else this.#set(verb, now.text === draft.text ? undefined : { text: now.text, was: draft.text });
  }

  flush(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    for (const [verb, draft] of this.byVerb) if (!this.#saving.has(verb)) void this.#send(verb, draft);
  }

  /** Tries again, unless the user is typing. */
  retry(): void {
    if (this.#pause === undefined) this.flush();
  }
}
