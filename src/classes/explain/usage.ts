import { type SharedNouns, sharedNouns } from '../../features/alternations.ts';
import { type CountTable, tabulate } from '../../features/tabulate.ts';
import type { Profile } from '../../profile/profile.ts';
import { ownCounts } from './own-counts.ts';
import { isOfDerivedForm, shareOfUses } from './share.ts';
import { alternationKey, type TraitKey, traitsOf } from './traits.ts';

/** How much some verbs show one trait. */
export interface TraitShare {
  /** The share of uses, as a mean over the verbs. */
  readonly share: number;
  /** The square of the mean root share, which is high only when most of the verbs show the trait. */
  readonly common: number;
  /** The mean share without the verb that shows the trait most, unless that is the only verb. */
  readonly shareOfRest: number;
  readonly count: number;
}

export type Usage = ReadonlyMap<TraitKey, TraitShare>;

/** Any two slots of a frequent verb share a few nouns by chance. */
const isAlternation = ({ overlap, count, nouns }: SharedNouns): boolean =>
  overlap >= 0.15 && count >= 4 && nouns.length >= 3;

const SUMS = 5;

/** The traits of a profile's verbs, which go by their rows in it. */
export class TraitTable {
  readonly profile: Profile;
  readonly alternations: readonly (readonly SharedNouns[])[];
  readonly #table: CountTable;
  /** Keys are spelt out only when they are asked for. The alternations' columns follow the table's. */
  readonly #keys: TraitKey[];
  readonly #columns = new Map<TraitKey, number>();
  readonly #alternationColumns: readonly (readonly number[])[];
  /** For each column: its verbs, the sums of their counts, shares and root shares, and the top share. All zero between calls. */
  readonly #sums: Float64Array;
  /** Marks the few columns that `shares` sums. All zero between calls. */
  readonly #wanted: Uint8Array;
  /** 1 for each heading of a derived form. */
  readonly #derived: Uint8Array;

  constructor(profile: Profile) {
    this.profile = ownCounts(profile);
    this.#table = tabulate(this.profile, traitsOf);
    this.#derived = Uint8Array.from(this.#table.headings, (key) => Number(isOfDerivedForm(key)));
    this.#keys = new Array(this.#table.columns);
    this.alternations = sharedNouns(profile).map((pairs) => pairs.filter(isAlternation));
    this.#alternationColumns = this.alternations.map((pairs) =>
      pairs.map(({ slots }) => {
        const key = alternationKey(slots);
        if (!this.#columns.has(key)) this.#columns.set(key, this.#keys.push(key) - 1);
        return this.#columns.get(key) as number;
      }),
    );
    this.#sums = new Float64Array(SUMS * this.#keys.length);
    this.#wanted = new Uint8Array(this.#keys.length);
  }

  /** The traits that at least `leastVerbs` of these verbs show, and that `keep` passes. */
  usage(verbs: readonly number[], leastVerbs = 1, keep?: (evidence: TraitShare) => boolean): Usage {
    return this.#summed(verbs, (columns) => {
      const usage = new Map<TraitKey, TraitShare>();
      for (const column of columns) {
        if (this.#sums[SUMS * column] < leastVerbs) continue;
        const evidence = this.#evidence(column, verbs.length);
        if (!keep || keep(evidence)) usage.set(this.#key(column), evidence);
      }
      return usage;
    });
  }

  /** The shares of traits that an earlier `usage` named. */
  shares(verbs: readonly number[], traits: readonly TraitKey[]): number[] {
    const columns = traits.map((trait) => this.#columns.get(trait));
    const wanted = this.#wanted;
    for (const column of columns) if (column !== undefined) wanted[column] = 1;
    const shareOf = (column?: number): number =>
      column === undefined ? 0 : this.#sums[SUMS * column + 2] / Math.max(1, verbs.length);
    const shares = this.#summed(verbs, () => columns.map(shareOf), wanted);
    for (const column of columns) if (column !== undefined) wanted[column] = 0;
    return shares;
  }

  #evidence(column: number, verbs: number): TraitShare {
    const sums = this.#sums;
    const [total, top] = [sums[SUMS * column + 2], sums[SUMS * column + 4]];
    return {
      count: sums[SUMS * column + 1],
      share: total / verbs,
      shareOfRest: verbs === 1 ? total : (total - top) / (verbs - 1),
      common: (sums[SUMS * column + 3] / verbs) ** 2,
    };
  }

  #key(column: number): TraitKey {
    if (this.#keys[column] === undefined) {
      const { headings, featureKeyOf, wordOf } = this.#table;
      this.#keys[column] = headings[featureKeyOf[column]] + this.profile.words[wordOf[column]];
      this.#columns.set(this.#keys[column], column);
    }
    return this.#keys[column];
  }

  #summed<Result>(verbs: readonly number[], read: (columns: readonly number[]) => Result, only?: Uint8Array): Result {
    const { starts, indices, values, featureKeyOf } = this.#table;
    const sums = this.#sums;
    const columns: number[] = [];
    const add = (column: number, count: number, share: number): void => {
      if (sums[SUMS * column]++ === 0) columns.push(column);
      sums[SUMS * column + 1] += count;
      sums[SUMS * column + 2] += share;
      sums[SUMS * column + 3] += Math.sqrt(share);
      sums[SUMS * column + 4] = Math.max(sums[SUMS * column + 4], share);
    };
    for (const verb of verbs) {
      const uses = this.profile.uses[verb];
      for (let entry = starts[verb]; entry < starts[verb + 1]; entry++) {
        const column = indices[entry];
        if (only && only[column] === 0) continue;
        add(column, values[entry], shareOfUses(values[entry], uses, this.#derived[featureKeyOf[column]] === 1));
      }
      for (const [i, { count }] of this.alternations[verb].entries())
        add(this.#alternationColumns[verb][i], count, shareOfUses(count, uses, false));
    }
    const result = read(columns);
    for (const column of columns) for (let sum = 0; sum < SUMS; sum++) sums[SUMS * column + sum] = 0;
    return result;
  }
}
