import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { tabulate } from '../../src/features/tabulate.ts';
import type { Role } from '../../src/grammar/facts.ts';
import type { Profile } from '../../src/profile/profile.ts';

const ROWS = 3000;
const WORDS = 5000;

test('a table holds the plain sums, with many words, roles in any order and a verb with no rows', () => {
  const random = seededRandom(1);
  const draw = (limit: number): Int32Array => new Int32Array(ROWS).map(() => random() ** 3 * limit);
  const profile = {
    verbs: ['a', 'b', 'c'],
    roles: ['subject', 'object', 'indirect'].map((slot): Role => ({ kind: 'head', frame: 'na', slot, tag: 'noun' })),
    words: Array.from({ length: WORDS }, (_, id) => (id === 0 ? '' : `w${id}`)),
    offsets: Int32Array.of(0, 1000, 1000, ROWS),
    role: draw(3),
    word: draw(WORDS),
    count: Float64Array.from(draw(9), (count) => count + 1),
  } as unknown as Profile;
  const place = ({ slot }: Role) => (slot === 'indirect' ? [] : [{ name: 'core' }, { name: slot, byWord: true }]);
  const { starts, indices, values, headings, featureKeyOf, wordOf } = tabulate(profile, place);

  for (const verb of profile.verbs.keys()) {
    const sums: Record<string, number> = {};
    for (let row = profile.offsets[verb]; row < profile.offsets[verb + 1]; row++)
      for (const { name, byWord } of place(profile.roles[profile.role[row]])) {
        const key = `${name} ${byWord ? profile.word[row] : 0}`;
        if (!byWord || profile.word[row] !== 0) sums[key] = (sums[key] ?? 0) + profile.count[row];
      }
    const entries = Array.from(indices.subarray(starts[verb], starts[verb + 1]), (column, i) => [
      `${headings[featureKeyOf[column]]} ${wordOf[column]}`,
      values[starts[verb] + i],
    ]);
    expect(entries.sort()).toEqual(Object.entries(sums).sort());
  }
});
