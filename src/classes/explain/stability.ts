import { type Labels, membersOf } from '../../cluster/labels.ts';
import { type Random, sample } from '../../core/random.ts';

const SHARE_DRAWN = 0.8;
/** Reruns get fewer as the verbs get more, so that they cost about the same. */
const VERBS_IN_ALL_RUNS = 4000;

/** Runs a method again on random four fifths of the verbs. A verb that was not drawn has the label −1. */
export function resample(verbs: number, method: (drawn: readonly number[]) => Labels, random: Random): Labels[] {
  const all = Array.from({ length: verbs }, (_, verb) => verb);
  return Array.from({ length: Math.min(20, Math.max(3, Math.round(VERBS_IN_ALL_RUNS / verbs))) }, () => {
    const drawn = sample(all, Math.ceil(SHARE_DRAWN * verbs), random);
    const labels = new Int32Array(verbs).fill(-1);
    for (const [i, label] of method(drawn).entries()) labels[drawn[i]] = label;
    return labels;
  });
}

/** For each class, its mean Jaccard overlap with the class most like it in each rerun (Hennig 2007). */
export function stabilities(labels: Labels, reruns: readonly Labels[]): number[] {
  const sizes = reruns.map((rerun) => membersOf(rerun.map((label) => label + 1)).map(({ length }) => length));
  return membersOf(labels).map((members) => {
    const overlaps = reruns.flatMap((rerun, run) => {
      const drawn = members.filter((verb) => rerun[verb] >= 0);
      const shared = new Map<number, number>();
      for (const verb of drawn) shared.set(rerun[verb], (shared.get(rerun[verb]) ?? 0) + 1);
      const jaccards = [...shared].map(([label, both]) => both / (drawn.length + sizes[run][label + 1] - both));
      return drawn.length === 0 ? [] : Math.max(...jaccards);
    });
    return overlaps.reduce((sum, overlap) => sum + overlap / overlaps.length, 0);
  });
}
