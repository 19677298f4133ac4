// The commands that turn a corpus into something else.
import { callback, kindOf, path, paths, signal, toggle, verbList, wholeNumber } from '../../core/schema/kinds.ts';
import { flag, required, type Schema } from '../../core/schema/schema.ts';
import * as shared from '../../core/schema/shared.ts';

const { json, language } = shared;
const out = required(flag(path, 'profile', 'the file to write'));
const sentences = shared.sentences(
  'keep no sentences, names, addresses, numbers or file names, for a corpus that may not be passed on',
);

const part = kindOf<string>('a part and the number of parts, such as 1/8 to 8/8', (given) => {
  const [, index, count] = (typeof given === 'string' && given.match(/^(\d+)\/(\d+)$/)) || [];
  return Number(index) >= 1 && Number(index) <= Number(count);
});

/** For the commands that read a corpus into something that adds up. */
const storingOptions = {
  ...shared.sourceOptions,
  part: flag(part, 'i/n', 'read only one of n parts of the corpus, such as 3/8, to merge later'),
  json,
  /** The uses that are held before they are spilled to disk. */
  spillRows: wholeNumber(1),
};

export const countSchema = {
  name: 'count',
  argument: shared.corpusArgument,
  options: { out, sentences, ...storingOptions },
} satisfies Schema;

export const indexSchema = {
  name: 'index',
  argument: shared.corpusArgument,
  options: { out: required(flag(path, 'folder', 'where to write the index')), ...storingOptions },
} satisfies Schema;

export const mergeSchema = {
  name: 'merge',
  argument: required(flag(paths, 'source', 'profiles or indexes, or folders of them')),
  options: {
    out: required(flag(path, 'path', 'the profile or index to write')),
    where: shared.where,
    minCount: flag(wholeNumber(1), 'number', 'keep only the words seen this often with a verb'),
    maxWords: flag(wholeNumber(0), 'number', 'keep this many heads and context words for each verb'),
    minUses: flag(wholeNumber(1), 'number', 'keep only the verbs used this often'),
    /** Verbs to keep, however few their uses. */
    keep: verbList,
    sentences,
    lemmas: shared.lemmas,
    language: { ...language, help: 'refuse profiles of any other language' },
    workers: shared.workers,
    json,
    ...shared.jobOptions,
  },
} satisfies Schema;

export const parseSchema = {
  name: 'parse',
  argument: shared.corpusArgument,
  options: { ...shared.corpusOptions, json: toggle('print one JSON array of sentences in place of CoNLL-U') },
} satisfies Schema;

export const trainSchema = {
  name: 'train',
  argument: required(flag(paths, 'treebank', 'CoNLL-U files, or folders of them')),
  options: {
    out: required(flag(path, 'model', 'the file to write')),
    dev: flag(path, 'file', 'another part of the treebank, to score the parser on'),
    raw: flag(paths, 'path', 'plain text in the language: a better parser, in about ten times as long'),
    textColumn: shared.textColumn,
    irregular: flag(path, 'file', 'irregular verbs that the treebank may lack, one a line: sing sang sung'),
    language: { ...language, help: "the treebank's language (default: from a name such as fr_sequoia-ud-train)" },
    epochs: flag(wholeNumber(1), 'number', 'passes over the treebank (default: to suit its size)'),
    randomSeed: shared.randomSeed,
    json,
    warn: shared.warn,
    onProgress: callback<shared.CountProgress & { readonly stage: string }>(),
    signal,
  },
} satisfies Schema;
