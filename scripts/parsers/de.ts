import { STUDENT } from '../../src/parser/training/curriculum.ts';
import { isFragment, mendConventions } from './de/conventions.ts';
import { mendCases, mendTags } from './de/morphology.ts';
import { changeObjects, changePerson, makeImperative } from './de/persons.ts';
import {
  abbreviate,
  abbreviateAtNumber,
  changeEnd,
  contract,
  endWithNumber,
  makeHeading,
  quote,
  report,
  startWithVerb,
  writeOrdinal,
} from './de/variants.ts';
import { repeatsArgument } from './draft.ts';
import { LARGE_TEACHER, type Recipe } from './recipe.ts';

export const GERMAN: Recipe = {
  treebanks: ['de_udt-ud-train'],
  curriculum: [
    { size: LARGE_TEACHER, dropout: 0.33, rate: 0.004, batch: 600, epochs: 18 },
    { size: LARGE_TEACHER, dropout: 0.25, rate: 0.003, batch: 1000, epochs: 8, parsedWords: 4_000_000 },
    { size: STUDENT, dropout: 0.05, rate: 0.006, batch: 800, epochs: 14, parsedWords: 10_000_000 },
  ],
  mendTreebank(sentences) {
    const whole = sentences.filter((words) => !isFragment(words));
    whole.forEach(mendConventions);
    mendTags(whole);
    whole.forEach(mendCases);
    return whole;
  },
  parseMender: () => (words) => {
    mendCases(words);
    return !repeatsArgument(words);
  },
  rewrites: [
    [writeOrdinal, 0.5, 0.03],
    [abbreviate, 0.25, 0.03],
    [abbreviateAtNumber, 0.5, 0.1],
    [endWithNumber, 1, 0.3],
    [contract, 0.1, 0.02],
    [makeImperative, 0.3, 0.15],
    [changePerson, 0.25, 0.1],
    [changeObjects, 0.4, 0.1],
    [startWithVerb, 0.06, 0.03],
    [makeHeading, 0.03, 0.02],
    [report, 0.03, 0.01],
    [changeEnd, 0.05, 0.04],
    [quote, 0.02, 0.01],
  ],
};
