/** Of a slot, or of a trait's key. */
export const isOfDerivedForm = (name: string): boolean => /(?:^|\t)(?:derived|modified):/.test(name);

/**
 * The share of a verb's uses that show a trait. A derived form is no use, so it joins the uses that it is a share of.
 * A profile that counted a trait twice in one use can say no more than that all the uses have it.
 */
export const shareOfUses = (count: number, uses: number, isDerived: boolean): number =>
  count === 0 ? 0 : Math.min(1, count / (isDerived ? uses + count : uses));

/** The same for a line of a verb's page. */
export const shareOf = ({ slot, count }: { readonly slot: string; readonly count: number }, uses: number): number =>
  shareOfUses(count, uses, isOfDerivedForm(slot));

/** Every share is stored, and worded, from this many digits, so that no two views round it differently. */
export const roundedShare = (share: number): number => Number(share.toPrecision(6));
