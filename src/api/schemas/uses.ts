// The commands that ask about single uses.
import { listOf, names, oneOf, path, text, toggle, verbList, wholeNumber } from '../../core/schema/kinds.ts';
import { flag, grouped, type Kind, type Schema } from '../../core/schema/schema.ts';
import { json, randomSeed, source, sourceOptions } from '../../core/schema/shared.ts';

/** One text stands for a list of one. */
const texts = (words: 'several' | 'repeated'): Kind<string | readonly string[], readonly string[]> => ({
  ...listOf(text, 'texts'),
  expected: 'a text, or a list of them',
  words,
  read: (given) => names.read(typeof given === 'string' ? [given] : given),
});

const WORDS = 'words (gun,rifle), a pattern (*ness), a word class (@person) or @none';

export const findSchema = {
  name: 'find',
  argument: flag(verbList, 'verb', 'verbs in their dictionary form, or patterns such as "* up" (default: every verb)'),
  options: {
    source: { ...source, help: 'an index, or a corpus' },
    ...grouped('What a use must have:', {
      frame: flag(
        texts('several'),
        'frame',
        'such as nad; nap has any PPs, nap:with just that one, nap:with+* others too',
      ),
      subject: flag(texts('several'), 'word', WORDS),
      object: flag(texts('several'), 'word', 'the same, as the direct object'),
      indirect: flag(texts('several'), 'word', 'the same, as the indirect object'),
      pp: flag(
        texts('repeated'),
        'prep[:word]',
        'a PP, such as with, onto,into:cart or "*" for any; give it again for another',
      ),
      link: flag(texts('repeated'), 'link[:word]', 'a linked word, such as adverb:gently or coordinated:dry'),
      marker: flag(texts('repeated'), 'name', 'such as negated, progressive or modal:can'),
      voice: flag(oneOf('active', 'passive'), 'voice', 'its voice'),
      tense: flag(oneOf('past', 'present', 'future', 'imperative', 'nonfinite'), 'tense', 'its tense'),
      participles: toggle('list participles that are used as adjectives, in place of uses'),
    }),
    ...grouped('What to give:', {
      by: flag(texts('several'), 'column', 'count the uses by these columns, such as verb, object or genre'),
      sample: flag(wholeNumber(1), 'number', 'draw so many of the uses at random'),
      top: flag(wholeNumber(0), 'number', 'how many uses or rows to list (default: 25)'),
      out: flag(path, 'table', 'write every row: CSV, or TSV, xlsx or Parquet if its name ends so'),
      randomSeed,
      json,
    }),
    ...grouped('Reading the source:', sourceOptions),
  },
} satisfies Schema;
