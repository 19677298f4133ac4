import { STUDENT } from '../../src/parser/training/curriculum.ts';
import { parseMender } from './en/parses.ts';
import {
  dropArticle,
  dropG,
  hyphenateToday,
  makeImperative,
  nameRecipient,
  repeatDoubleObject,
  writeShant,
} from './en/variants.ts';
import { LARGE_TEACHER, type Recipe } from './recipe.ts';

export const ENGLISH: Recipe = {
  treebanks: ['en_ewt-ud-train', 'en_gum-open-train'],
  curriculum: [
    { size: LARGE_TEACHER, dropout: 0.33, rate: 0.004, batch: 600, epochs: 24 },
    { size: LARGE_TEACHER, dropout: 0.25, rate: 0.003, batch: 1000, epochs: 10, parsedWords: 5_000_000 },
    { size: STUDENT, dropout: 0.05, rate: 0.006, batch: 800, epochs: 14, parsedWords: 10_000_000 },
  ],
  parseMender,
  rewrites: [
    [writeShant, 0.2, 0],
    [hyphenateToday, 0.35, 0],
    [repeatDoubleObject, 1, 0],
    [nameRecipient, 0.6, 0.35],
    [dropArticle, 0, 0.5],
    [dropG, 0.02, 0.02],
    [makeImperative, 0, 0.15],
  ],
};
