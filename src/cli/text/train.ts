import type { TrainingSummary } from '../../api/train.ts';
import { counted } from '../../core/wording.ts';
import { SCORE_LABELS } from '../../parser/score.ts';
import { table, wrap } from '../print.ts';

export function trainingText({ out, language, sentences, words, scores }: TrainingSummary): string {
  const summary = wrap(
    `Wrote ${out}, a parser for "${language}" from ${counted(words, 'token')} in ` +
      `${counted(sentences, 'sentence')}. Give it to other commands as --model.`,
  );
  if (!scores) return summary;
  const rows = Object.entries(SCORE_LABELS).map(([name, label]) => [
    label,
    scores[name as keyof typeof scores].toFixed(1),
  ]);
  return `${summary}\n\n${table(['On the raw text of --dev', '%'], rows)}`;
}
