import type { Complement, FrameParts } from './frames.ts';
import { NONE } from './tree.ts';

/** One use of a verb, filled again for each. Its slots hold the positions of their heads, or `NONE`. */
export class VerbUse {
  verb = NONE;
  passive = false;
  /** The subject that stands in the clause itself, before any passive is undone. */
  ownSubject = NONE;
  subject = NONE;
  object = NONE;
  indirect = NONE;
  agent = NONE;
  reflexive = false;
  /** An empty *it*, *es* or *there*. */
  expletive = NONE;
  subjectKind: FrameParts['subject'] = 'n';
  complement: Complement = '';
  complementHead = NONE;
  /** The first `pps` entries of the next three lists hold. */
  pps = 0;
  readonly prepositions: string[] = [];
  readonly ppHeads: number[] = [];
  /** An adjunct is no part of the frame, though its head is counted. */
  readonly isAdjunct: boolean[] = [];
  /** The PP whose preposition stands without its noun (*the man I spoke to*), as an index into those lists. */
  stranded = NONE;

  begin(verb: number, passive: boolean): void {
    this.verb = verb;
    this.passive = passive;
    this.ownSubject = this.subject = this.object = this.indirect = this.agent = NONE;
    this.expletive = this.complementHead = this.stranded = NONE;
    this.reflexive = false;
    this.subjectKind = 'n';
    this.complement = '';
    this.pps = 0;
  }

  addPp(preposition: string, head: number): void {
    this.prepositions[this.pps] = preposition;
    this.isAdjunct[this.pps] = false;
    this.ppHeads[this.pps++] = head;
  }

  get hasFramePp(): boolean {
    for (let pp = 0; pp < this.pps; pp++) if (!this.isAdjunct[pp]) return true;
    return false;
  }

  /** The first complement stays, unless it is a mere predicative. */
  addComplement(complement: Complement, head: number): void {
    if (complement === '' || (this.complement !== '' && this.complement !== 'k')) return;
    this.complement = complement;
    this.complementHead = head;
  }

  dropComplement(): void {
    this.complement = '';
    this.complementHead = NONE;
  }

  /** Of two objects the first is the indirect one. */
  addObject(head: number): void {
    if (this.object !== NONE) {
      if (this.indirect !== NONE) return;
      this.indirect = this.object;
    }
    this.object = head;
  }
}

/** In a slot: the clause has this argument, but no word for it, as a passive with no subject has an object. */
export const UNNAMED = -2;
