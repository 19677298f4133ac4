export interface TrainingProgress {
  /** Words so far. */
  readonly done: number;
  /** From 0 to 1, where the end is known. */
  readonly share?: number;
}

/** A long computation, which pauses every few milliseconds to say how far it has come. */
export type LongComputation<Result> = Generator<TrainingProgress, Result>;
