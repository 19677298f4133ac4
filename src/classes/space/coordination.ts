import { type Dense, unitRows } from '../../algebra/dense.ts';
import { addTo } from '../../algebra/rows.ts';
import { multiplySparse } from '../../algebra/sparse.ts';
import { foldWord } from '../../core/spelling.ts';
import { tabulate } from '../../features/tabulate.ts';
import { byWord, type LexiconCounts } from './evidence.ts';
import { association, weighted } from './weighting.ts';

const PULL = 0.25;

/** Adds to each verb a little of those that it is coordinated with: *sobbed and gasped*, *peel and slice*. */
export function towardCoordinated(vectors: Dense, { profile, weights }: LexiconCounts): Dense {
  const coordinated = byWord(({ slot }) => slot === 'coordinated' && slot);
  const table = weighted(tabulate(profile, coordinated), association, weights.length);
  const rowOf = new Map(profile.verbs.slice(0, weights.length).map((verb, row) => [foldWord(verb), row]));
  const partners = table.wordOf.map((word) => rowOf.get(profile.words[word]) ?? -1);
  const { starts, indices, values } = table;
  for (let verb = 0; verb < table.rows; verb++)
    for (let entry = starts[verb]; entry < starts[verb + 1]; entry++) {
      const partner = partners[indices[entry]];
      // The row has length 1, so its squares are shares.
      values[entry] = partner < 0 || partner === verb ? 0 : PULL * values[entry] ** 2;
      indices[entry] = Math.max(0, partner);
    }
  const moved = multiplySparse({ ...table, columns: vectors.rows }, vectors);
  addTo(moved.values, vectors.values);
  return unitRows(moved);
}
