import type { Labels } from '../cluster/labels.ts';
import { type Classification, verbsOf } from '../core/shapes.ts';
import { baselines, drawsFor, upperBounds } from '../evaluate/baselines.ts';
import type { ScoreName } from '../evaluate/scores.ts';
import { type ContingencyTable, type Gold, goldFor, tally } from '../evaluate/tally.ts';
import { groupOfVerb, SAMPLES } from './estimate.ts';
import { remembered } from './remembered.ts';

/** The verbs that are scored, in each of the jackknife's samples, ready for many clusterings. */
export class ScoredSamples {
  /** Each verb's row among the clustered verbs, or −1 if the corpus lacks it. */
  readonly samples: readonly { readonly rows: readonly number[]; readonly gold: Gold }[];
  readonly #present: Gold;
  readonly #baselines = remembered<Record<ScoreName, number>>();

  constructor(clustered: readonly string[], classes: Classification) {
    const rows = new Map(clustered.map((verb, row) => [verb, row]));
    const all = verbsOf(classes);
    const groups = all.map(groupOfVerb);
    this.#present = goldFor(
      all.filter((verb) => rows.has(verb)),
      classes,
    );
    this.samples = SAMPLES.map((sample) => {
      const kept = all.filter((_, verb) => groups[verb] !== sample);
      const verbs = kept.length > 0 ? kept : all;
      return { rows: verbs.map((verb) => rows.get(verb) ?? -1), gold: goldFor(verbs, classes) };
    });
  }

  /** A verb with no cluster is scored as one of its own. */
  tally(labels: readonly number[], sample: number): ContingencyTable {
    const { rows, gold } = this.samples[sample];
    const scored: Labels = new Int32Array(rows.length);
    let unused = 0;
    for (let verb = 0; verb < rows.length; verb++) {
      scored[verb] = rows[verb] < 0 ? -1 : labels[rows[verb]];
      unused = Math.max(unused, scored[verb] + 1);
    }
    for (let verb = 0; verb < rows.length; verb++) if (scored[verb] < 0) scored[verb] = unused++;
    return tally(scored, gold);
  }

  /** A verb that is alone counts as accurate. So chance gets the missing verbs too, or they would pass for a finding. */
  baseline(score: ScoreName, k: number): number {
    const [{ rows, gold }] = this.samples;
    const dealt = score === 'accuracy' ? this.#present : gold;
    const { length } = dealt.senses;
    if (length === 0) return 1;
    const chance = this.#baselines([k, length], () => baselines(dealt, k, { draws: drawsFor(length) }))[score];
    return (length * chance + rows.length - length) / rows.length;
  }

  upperBound(score: ScoreName): number {
    return upperBounds(this.samples[0].gold)[score];
  }
}
