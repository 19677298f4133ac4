/** What a run found, as plain JSON. Lists by verb follow the task's verbs, with −1 or null for one that was left out. */
export interface RunOutcome {
  readonly labels: readonly number[];
  /** The clusters that k-means started from. */
  readonly start?: readonly number[];
  /** The class that each label stands for, where it stands for one. */
  readonly names?: readonly string[];
  /** How many features were clustered on, and which, if they were selected. */
  readonly columns?: number;
  readonly selected?: readonly string[];
  readonly widths?: readonly (number | null)[];
}
