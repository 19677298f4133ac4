import { sumOf } from '../../algebra/sums.ts';
import { counted, someOf } from '../../core/wording.ts';
import type { ProfileSummary } from '../../profile/profile.ts';
import { wrap } from '../print.ts';

function lemmaLines({ merged, setAside }: ProfileSummary): string[] {
  const forms = [...new Set(setAside.flatMap((doubt) => doubt.forms.slice(0, 1)))];
  const uses = sumOf(setAside.map((doubt) => doubt.uses));
  return [
    merged > 0 ? `Merged ${counted(merged, 'mistaken lemma')} into the right verbs.` : '',
    uses > 0
      ? `Set aside ${counted(uses, 'use')} of words that are no verbs or have no sure lemma: ${someOf(forms, 8)}.`
      : '',
  ].filter(Boolean);
}

export function profileText(summary: ProfileSummary & { out: string }): string {
  const { out, words, sentences, uses, verbs, language } = summary;
  const totals = `${counted(uses, 'use')} of ${counted(verbs, 'verb')} in ${counted(words, 'token')} (${counted(sentences, 'sentence')}, language ${language}).`;
  return [...[totals, ...lemmaLines(summary)].map((line) => wrap(line)), `Wrote ${out}`].join('\n');
}
