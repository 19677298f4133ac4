import { expect, test } from 'vitest';
import { describeFrame } from '../../src/grammar/describe.ts';
import { subcategorisationOf } from '../../src/papers/schulte-im-walde/subcategorisation.ts';
import { profileOf } from '../profile/literals.ts';

const frames = (counts) => Object.entries(counts).map(([frame, count]) => ({ kind: 'frame', frame, count }));

test("a PP whose case is open is shared out by the verb's own evidence", () => {
  const ziehen = frames({ 'nap:in': 100, 'nap:Akk.in': 6, 'np:Akk.in': 3, 'nap:Dat.in': 3, 'nap:auf': 2 });
  const { pps } = subcategorisationOf(profileOf({ ziehen }, { language: 'de' }), 0);
  expect(Object.fromEntries(pps.of('nap'))).toEqual({ 'Akk.in': 81, 'Dat.in': 28, auf: 2 });
});

test('a German PP whose case is open is described by its preposition', () => {
  expect(describeFrame('nap:in', 'de')).toBe('NP V NP-acc in-PP');
});
