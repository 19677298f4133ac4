import { counted } from '../../core/wording.ts';

/** Resampling draws verbs, not uses, so it cannot see that counts this low are mostly chance. */
const LEAST_USES = 10;

export const haveFewUses = (uses: readonly number[]): boolean =>
  2 * uses.filter((count) => count < LEAST_USES).length > uses.length;

/** Says so if most of the verbs have too few uses to be classed. */
export function tooFewUses(verbs: readonly { readonly uses: number }[]): string | undefined {
  if (!haveFewUses(verbs.map(({ uses }) => uses))) return undefined;
  const rare = verbs.filter(({ uses }) => uses < LEAST_USES).length;
  return (
    `The corpus is too small for these classes to be trusted: it has fewer than ${LEAST_USES} uses of ` +
    `${rare === verbs.length ? 'each verb' : `${rare} of the ${counted(verbs.length, 'verb')}`}. ` +
    'Good classes need some 50 uses of a verb, which takes a million words or more.'
  );
}
