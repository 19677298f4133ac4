import { entry } from '../core/maps.ts';
import type { Role, WordClass } from './facts.ts';
import { COMPLEMENTS, fitFrame, frameLetters, joinFrame, SUBJECTS } from './frames.ts';
import { NONE } from './tree.ts';
import type { VerbUse } from './use.ts';

/** The roles of one slot, by the word class of its filler. */
type ByClass = Map<WordClass, number>;

/** A frame, from which each further PP leads to a longer one. */
interface FrameNode {
  readonly pps: readonly string[];
  readonly longer: Map<string, FrameNode>;
  role: number;
}

/** A frame without its PPs, and the roles of its heads. */
export interface BaseFrame {
  readonly name: string;
  readonly takesPps: boolean;
  readonly node: FrameNode;
  readonly slots: Map<string, ByClass>;
  readonly ppSlots: Map<string, ByClass>;
}

const frameNode = (pps: readonly string[]): FrameNode => ({ pps, longer: new Map(), role: NONE });

const byClass = (): ByClass => new Map();

/** Numbers the roles. Names are put together only for a role that is new, so a known one costs a look-up or two. */
export class RoleTable {
  readonly roles: Role[] = [];
  readonly #ids = new Map<string, number>();
  readonly #bases: (BaseFrame | undefined)[] = new Array(16 * SUBJECTS.length * COMPLEMENTS.length).fill(undefined);
  readonly #markers = new Map<string, number>();
  readonly #links = new Map<string, ByClass>();
  readonly spelling = this.#id('spelling', '', '', '');
  readonly nearVerb = this.#id('context', '', '', 'verb');
  readonly nearNoun = this.#id('context', '', '', 'noun');
  readonly nearAdjective = this.#id('context', '', '', 'adjective');

  constructor(private readonly inventory: ReadonlySet<string>) {}

  base(use: VerbUse): BaseFrame {
    const { subjectKind: subject, reflexive, complement } = use;
    const object = use.object !== NONE;
    const indirect = use.indirect !== NONE;
    const pp = use.hasFramePp;
    const shape = SUBJECTS.indexOf(subject) * COMPLEMENTS.length + COMPLEMENTS.indexOf(complement);
    const key = 16 * shape + 8 * Number(object) + 4 * Number(indirect) + 2 * Number(reflexive) + Number(pp);
    let base = this.#bases[key];
    if (base === undefined) {
      const name = fitFrame({ subject, object, indirect, reflexive, pp, complement }, this.inventory);
      const takesPps = frameLetters(name).includes('p');
      base = { name, takesPps, node: frameNode([]), slots: new Map(), ppSlots: new Map() };
      this.#bases[key] = base;
    }
    return base;
  }

  frame(base: BaseFrame, use: VerbUse): number {
    let node = base.node;
    for (let pp = 0; base.takesPps && pp < use.pps; pp++) {
      const { pps, longer } = node;
      const preposition = use.prepositions[pp];
      if (!use.isAdjunct[pp] && !pps.includes(preposition))
        node = entry(longer, preposition, () => frameNode([...pps, preposition]));
    }
    if (node.role === NONE) node.role = this.#id('frame', joinFrame(base.name, node.pps), '', '');
    return node.role;
  }

  head(base: BaseFrame, slot: string, tag: WordClass): number {
    const known = entry(base.slots, slot, byClass);
    return known.get(tag) ?? this.#learn(known, 'head', base.name, slot, tag);
  }

  ppHead(base: BaseFrame, preposition: string, tag: WordClass): number {
    const known = entry(base.ppSlots, preposition, byClass);
    return known.get(tag) ?? this.#learn(known, 'head', base.name, `pp:${preposition}`, tag);
  }

  link(slot: string, tag: WordClass): number {
    const known = entry(this.#links, slot, byClass);
    return known.get(tag) ?? this.#learn(known, 'link', '', slot, tag);
  }

  marker(slot: string): number {
    return this.#markers.get(slot) ?? entry(this.#markers, slot, () => this.#id('marker', '', slot, ''));
  }

  form(inflection: string): number {
    return this.#id('form', '', inflection, '');
  }

  #learn(known: ByClass, kind: Role['kind'], frame: string, slot: string, tag: WordClass): number {
    return entry(known, tag, () => this.#id(kind, frame, slot, tag));
  }

  #id(kind: Role['kind'], frame: string, slot: string, tag: string): number {
    return entry(this.#ids, [kind, frame, slot, tag].join('\t'), () => this.roles.push({ kind, frame, slot, tag }) - 1);
  }
}
