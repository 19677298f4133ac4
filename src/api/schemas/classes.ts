// The commands that find classes in a source.
import { callback, names, path, paths, text, toggle } from '../../core/schema/kinds.ts';
import { flag, grouped, required, type Schema } from '../../core/schema/schema.ts';
import {
  compare,
  json,
  randomSeed,
  sentences,
  source,
  sourceArgument,
  sourceOptions,
} from '../../core/schema/shared.ts';
import type { RunProgress } from '../../experiment/runs/dispatch.ts';
import {
  classingOptions,
  descriptionOptions,
  exploreOptions,
  oracle,
  preparationOptions,
  stepOptions,
} from '../../study/options.ts';

export const discoverSchema = {
  name: 'discover',
  argument: sourceArgument,
  options: {
    /** Without it the function writes nothing. */
    out: flag(path, 'folder', 'the folder for the results'),
    ...classingOptions,
    compare,
    export: flag(names, 'format', 'also write xlsx, verbnet, newick, svg or png'),
    sentences: sentences("leave the corpus's sentences, names, addresses and numbers out of the results"),
    ...grouped('Varying a paper\'s method (the names are in the help of "features" and "cluster"):', {
      ...descriptionOptions,
      ...preparationOptions,
      ...stepOptions,
      oracle,
    }),
  },
} satisfies Schema;

export const exploreSchema = {
  name: 'explore',
  argument: flag(
    paths,
    'source',
    'corpus files or folders, or a profile (default: the saved work, or choose on the page)',
  ),
  options: exploreOptions,
} satisfies Schema;

export const experimentSchema = {
  name: 'experiment',
  argument: required(flag(text, 'name|spec', 'stevenson-joanis, schulte-im-walde, or a spec in a .yaml or .json file')),
  options: {
    out: flag(path, 'folder', 'the folder for the results'),
    print: toggle('print the spec, to copy and edit, and run nothing'),
    only: flag(names, 'id', 'do only these sections, or the claims'),
    source,
    ...sourceOptions,
    randomSeed,
    json,
    /** `onProgress` tells of the counting of a corpus, and this of the runs. */
    onRuns: callback<RunProgress>(),
  },
} satisfies Schema;
