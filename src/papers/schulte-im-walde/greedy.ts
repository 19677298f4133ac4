/** Scores the clustering that a set of features gives; more is better. */
export type Quality = (features: readonly number[]) => number;

/**
 * Adds or deletes whichever feature gives the best clustering, step by step (the thesis's 5.4.2). The smaller set wins
 * a tie, so adding stops when the score no longer rises, and deleting when it would fall.
 */
export function greedySelection(features: number, direction: 'bottom-up' | 'top-down', quality: Quality): number[] {
  const all = Array.from({ length: features }, (_, feature) => feature);
  const adding = direction === 'bottom-up';
  let chosen = adding ? [] : all;
  let reached = adding ? -Infinity : quality(all);
  for (;;) {
    const current = new Set(chosen);
    const steps = all
      .filter((changed) => current.has(changed) !== adding)
      .map((changed) => all.filter((feature) => current.has(feature) !== (feature === changed)))
      .filter((step) => step.length > 0);
    const scores = steps.map((step) => quality(step));
    const best = Math.max(...scores);
    if (steps.length === 0 || best < reached || (adding && best === reached)) return chosen;
    [chosen, reached] = [steps[scores.indexOf(best)], best];
  }
}
