import { counted, grouped } from '../../core/wording.ts';
import type { Experiment } from '../../experiment/experiment.ts';
import type { Finding } from '../../experiment/sections/claims.ts';
import { cellOf } from '../../experiment/sections/results.ts';
import { bold, sections, table } from '../print.ts';

function claimRow(finding: Finding): string[] {
  const { text, margin } = cellOf(finding, finding.decimals);
  return [finding.verdict, finding.score, margin ? `${text} ± ${margin}` : text, finding.claim];
}

export const experimentText = ({ title, page, runs, resumed, claims }: Experiment): string =>
  sections(
    bold(title),
    claims.length > 0 && table(['Verdict', 'Score', 'Difference', 'Claim'], claims.map(claimRow)),
    `${counted(runs, 'run')}${resumed > 0 ? `, ${grouped(resumed)} of them done earlier` : ''}. Open ${page}`,
  );
