/** Verbs by features. */
export interface Matrix {
  readonly verbs: readonly string[];
  readonly features: readonly string[];
  /** Row by row: the value of feature `f` for verb `v` is at `v * features.length + f`. */
  readonly values: Float64Array;
  /** What each verb's frequencies are shares of, where features overlap and so the row's sum would not do. */
  readonly totals?: Float64Array;
}

/** Each class's verbs, by class name. A verb with two senses stands in two classes. */
export type Classification = ReadonlyMap<string, readonly string[]>;

export const rowOf = ({ features, values }: Matrix, verb: number): Float64Array =>
  values.subarray(verb * features.length, (verb + 1) * features.length);

export const verbsOf = (classes: Classification): string[] => [...new Set([...classes.values()].flat())];

/** The verbs to class when only a gold standard names them. Its own order would hint at its classes. */
export const goldVerbs = (gold: Classification): string[] => verbsOf(gold).sort();
