// The commands that look verbs up.
import { text, verbList } from '../../core/schema/kinds.ts';
import { flag, required, type Schema } from '../../core/schema/schema.ts';
import { compare, json, source, sourceOptions, top } from '../../core/schema/shared.ts';

export const showSchema = {
  name: 'show',
  argument: required(flag(verbList, 'verb', 'one or two verbs in their dictionary form; to compare corpora, a class')),
  options: {
    frame: flag(text, 'name', 'one frame in full, such as na: its PPs, and the heads and noun classes of each slot'),
    compare,
    top,
    source,
    ...sourceOptions,
    json,
  },
} satisfies Schema;

export const similarSchema = {
  name: 'similar',
  argument: required(flag(verbList, 'verb', 'verbs in their dictionary form; quote one of two words')),
  options: {
    unlike: flag(verbList, 'verb', 'verbs that do not belong'),
    /** The verbs to rank, however rare. By default, all that have enough uses. */
    among: verbList,
    top,
    source,
    ...sourceOptions,
    json,
  },
} satisfies Schema;
