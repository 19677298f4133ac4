import { expect, test } from 'vitest';
import { parse } from '../../src/api/parse.ts';
import { fileOf } from '../io/files.ts';

test('parse takes a language that has four fifths, though it comes only after a long opening', async () => {
  const english = 'The farmer loaded the cart with hay, and his wife drove it to the market.\n'.repeat(15_000);
  const german = 'Der Bauer lud das Heu auf den Wagen, und seine Frau fuhr mit ihm zu dem Markt.\n'.repeat(65_000);
  const pieces = parse([fileOf(english + german)], { workers: 1 });
  const { value } = await pieces.next();
  await pieces.return(undefined);
  expect(Buffer.from(value).toString('utf8', 0, 1000)).toMatch(/^# text = Der Bauer lud.*\tladen\t/ms);
});
