import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { knowledgeOf, loadModel } from '../../src/parser/model.ts';
import { encodeModel, openModelFile } from '../../src/parser/model-file.ts';
import { createParser } from '../../src/parser/parser.ts';
import { analyse } from '../../src/parser/score.ts';
import { scratchFolder } from '../helpers.ts';

// Made by the first release from examples/tiny.conllu. Never make it again: every later release must open it as it is.
const FIRST_FORMAT = join(import.meta.dirname, 'fixtures/tiny-1.model');
const bytes = readFileSync(FIRST_FORMAT);

function load(content) {
  const model = join(scratchFolder(), 'x.model');
  writeFileSync(model, content);
  return loadModel({ model });
}

test('a model of the first format still parses as it did', async () => {
  const model = await loadModel({ model: FIRST_FORMAT });
  const words = analyse(
    createParser(model, new Vocabulary()),
    "He didn't wipe the doors. A baker painted the cart with hay.",
  );
  expect(model).toMatchObject({ language: 'en', name: 'tiny-1.model' });
  expect(words.map(({ lemma, upos, head, relation }) => `${lemma}/${upos}/${head}/${relation}`).join(' ')).toBe(
    'he/PRON/3/nsubj do/AUX/3/aux not/PART/3/advmod wipe/VERB/-1/root the/DET/5/det door/NOUN/3/obj ./PUNCT/3/punct ' +
      'a/DET/8/det baker/NOUN/9/nsubj paint/VERB/-1/root the/DET/11/det cart/NOUN/9/obj with/ADP/13/case hay/NOUN/9/obl ./PUNCT/9/punct',
  );
});

test('what is read from a model is written as the same bytes', async () => {
  expect(bytes.equals(encodeModel(knowledgeOf(await loadModel({ model: FIRST_FORMAT }))))).toBe(true);
});

test('a model that is cut off or altered anywhere is refused', () => {
  const places = fc.oneof(fc.nat(70), fc.nat(bytes.length - 1));
  fc.assert(
    fc.property(places, fc.integer({ min: 1, max: 255 }), (at, bits) => {
      expect(() => openModelFile(bytes.subarray(0, at), 'x')).toThrow(InputError);
      expect(() => openModelFile(Buffer.from(bytes).fill(bytes[at] ^ bits, at, at + 1), 'x')).toThrow(InputError);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('each kind of bad model has its own message', async () => {
  await expect(load('verb,class\n')).rejects.toThrow(/x\.model: This is not a parser model.*`train\(\)`/);
  await expect(load(bytes.subarray(0, 5000))).rejects.toThrow(/cut off/);
  await expect(load(Buffer.from(bytes).fill(2, 16, 17))).rejects.toThrow(/format version 2.*Update/);
  await expect(loadModel({ model: 'absent.model' })).rejects.toThrow(/no such file/);
  await expect(loadModel({ lang: 'fr' })).rejects.toThrow(/no built-in parser.*`model`/);
  await expect(loadModel({ model: FIRST_FORMAT, lang: 'de' })).rejects.toThrow(/parser for "en", not "de"/);
});
