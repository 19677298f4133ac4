import type { Similarity } from '../../classes/discovery.ts';
import { grouped } from '../../core/wording.ts';
import { bold, dim, sections, table, wrap } from '../print.ts';
import { traitsText } from './traits.ts';

function doubtText({ shareLittle, strays }: Similarity): string {
  if (shareLittle) return 'These verbs share little, so no class is marked. A verb below may be like only one of them.';
  return strays.length > 0 ? `Unlike the other examples in this corpus: ${strays.join(', ')}.` : '';
}

export function similarText(similarity: Similarity): string {
  const { verbs, shared, shareLittle, ranked } = similarity;
  const rows = ranked.map(({ verb, similarity, uses }) => [verb, similarity.toFixed(2), grouped(uses)]);
  const lines = table(['Verb', 'Similarity', 'Uses'], rows).split('\n');
  const within = ranked.filter((verb) => verb.within).length;
  if (verbs.length > 1 && !shareLittle)
    lines.splice(
      1 + within,
      0,
      dim(within < ranked.length ? '--- the class ends here ---' : '--- the class may go on: see --top ---'),
    );
  // Where they share little, each trait is mostly one verb's.
  const heading = [bold(`Like ${verbs.join(', ')}`), !shareLittle && shared.length > 0 && wrap(traitsText(shared), 2)];
  return sections(heading.filter(Boolean).join('\n'), wrap(doubtText(similarity)), lines.join('\n'));
}
