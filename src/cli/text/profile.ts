import { counted } from '../../core/wording.ts';
import type { ProfileSummary } from '../../profile/profile.ts';
import { wrap } from '../print.ts';

export const profileText = ({
  out,
  words,
  sentences,
  uses,
  verbs,
  language,
}: ProfileSummary & { out: string }): string =>
  [
    wrap(
      `${counted(uses, 'use')} of ${counted(verbs, 'verb')} in ${counted(words, 'token')} (${counted(sentences, 'sentence')}, language ${language}).`,
    ),
    `Wrote ${out}`,
  ].join('\n');
