import type { WordClass } from './facts.ts';
import type { Complement } from './frames.ts';
import type { VerbUse } from './use.ts';

export type MarkerSink = (marker: string) => void;

/**
 * What differs between languages. Every word is given by its position in the tree that the rules were made for.
 * `universalRules` answers from UD alone, and a language replaces the answers that it knows better.
 */
export interface Rules {
  /** Corrects what treebanks and parsers are known to get wrong. */
  mend(): void;
  /** The verb that this word is a use of, particle and all, as spelt; 0 if it is none. */
  verb(word: number): number;
  /** The verb that this word is a derived form of, such as a participle before a noun; 0 if it is none. */
  derivedFrom(word: number): number;
  /** Whether this particle says something of the bare verb too, as *away* does of *wipe*. */
  isDirectional(particle: number): boolean;
  isPresentParticiple(word: number): boolean;
  isPassive(verb: number): boolean;
  isReflexive(word: number): boolean;
  isRelative(word: number): boolean;
  isNegation(word: number): boolean;
  /** Whether this dependent only looks like a PP, as *of course* and *vor allem* do. */
  isFixedAdverbial(word: number): boolean;
  /** What marks this dependent as a PP, such as `with`, `Dat.mit` or `Ill`; the empty string if nothing does. */
  preposition(word: number, use: VerbUse): string;
  /** Gives a nominal with no preposition its slot. */
  placeNominal(word: number, use: VerbUse): void;
  /** The kind of complement that this clause or predicate is, if it is one. */
  complement(word: number, use: VerbUse): Complement;
  /** Settles what depends on the whole clause, after its dependents are placed and before a passive is undone. */
  settle(use: VerbUse): void;
  /** The word that names what a phrase is about: *hay* in *a lot of hay*. */
  contentHead(word: number): number;
  wordClass(word: number): WordClass;
  /** Reports the markers that only this language has. */
  markers(use: VerbUse, mark: MarkerSink): void;
}

/** The rules about the verb group. */
export type VerbRules = Pick<
  Rules,
  'verb' | 'derivedFrom' | 'isDirectional' | 'isPresentParticiple' | 'isPassive' | 'markers'
>;
