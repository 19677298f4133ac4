import { isFragment, mendConventions } from './de/conventions.ts';
import { mendCases, mendTags } from './de/morphology.ts';
import { changeObjects, changePerson, makeImperative } from './de/persons.ts';
import {
  abbreviate,
  changeEnd,
  contract,
  makeHeading,
  quote,
  report,
  startWithVerb,
  writeOrdinal,
} from './de/variants.ts';
import { repeatsArgument } from './draft.ts';
import type { Recipe } from './recipe.ts';

export const GERMAN: Recipe = {
  treebanks: ['de_udt-ud-train'],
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
