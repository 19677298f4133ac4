import { NO_HEAD, UPOS, type UposTag } from '../../corpus/sentence.ts';
import type { TreebankSentence, TreebankWord } from '../../corpus/treebank.ts';
import { lifted } from '../crossing.ts';
import type { Relation } from '../network/attacher.ts';
import type { Tag } from '../network/tagger.ts';
import { markSpacing, UNKNOWN_SPACING } from '../text/spans.ts';
import { isMark } from '../text/word-key.ts';
import { Counter, placeIn } from './counts.ts';

/** A tag or a lifted relation must have this share of the words to be predicted: rarer ones are mostly slips. */
const LEAST_TAG_SHARE = 1e-5;
const LEAST_LIFTED_SHARE = 5e-5;

export type TrainingSentence = Pick<TreebankSentence, 'text' | 'words' | 'startsParagraph'>;

/** A sentence as numbers. */
export interface EncodedSentence {
  readonly startsParagraph: boolean;
  /** Places in the inventory's `types`, `seenTags` and `relations`; -1 for the root's relation, and for what the treebank lacks. */
  readonly types: readonly number[];
  readonly tags: readonly number[];
  readonly relations: readonly number[];
  /** No arcs cross. */
  readonly heads: readonly number[];
}

type TreebankWords = readonly TreebankWord[];

const tagName = ({ upos, xpos, feats }: TreebankWord): string => `${upos}\t${xpos}\t${feats}`;

function arcsOf(words: TreebankWords): { head: number; label: string }[] {
  const heads = lifted(Int32Array.from(words, ({ head }) => head));
  return words.map(({ head, relation }, word) => ({
    head: heads[word],
    label: head === heads[word] ? relation : `${relation}\t${UPOS[words[head].upos]}`,
  }));
}

/** The tags and relations of a treebank, and the forms of all sentences that are learned from. */
export class TagInventory {
  /** Commonest first, so that `tags`, those that are predicted, are its beginning. */
  readonly seenTags: readonly Tag[];
  readonly tags: readonly Tag[];
  readonly relations: readonly Relation[];
  readonly types: { readonly form: string; readonly spacing: number }[] = [];
  readonly #tagPlaces: ReadonlyMap<string, number>;
  readonly #relationPlaces: ReadonlyMap<string, number>;
  readonly #typePlaces = new Map<string, number>();

  constructor(sentences: readonly TreebankWords[]) {
    const tags = new Counter<string>();
    const labels = new Counter<string>();
    const bearers = new Map<string, [number, number]>();
    for (const words of sentences) {
      arcsOf(words).forEach(({ head, label }, word) => {
        tags.add(tagName(words[word]));
        if (head === NO_HEAD) return;
        labels.add(label);
        const sides = bearers.get(label) ?? [0, 0];
        sides[word < head ? 0 : 1] |= 1 << UPOS[words[word].upos];
        bearers.set(label, sides);
      });
    }
    const size = sentences.reduce((sum, { length }) => sum + length, 0);
    const keptLabels = labels
      .ranked()
      .filter((label) => !label.includes('\t') || labels.of(label) > LEAST_LIFTED_SHARE * size);
    this.seenTags = tags.ranked().map((name) => {
      const [upos, xpos, feats] = name.split('\t');
      return { upos: UPOS[upos as UposTag], xpos, feats };
    });
    this.tags = this.seenTags.slice(0, tags.ranked(LEAST_TAG_SHARE * size).length);
    this.relations = keptLabels.map((label) => {
      const [name, upos] = label.split('\t');
      return { name, liftedFrom: upos ? Number(upos) : undefined, bearers: bearers.get(label) ?? [0, 0] };
    });
    this.#tagPlaces = new Map(tags.ranked().map((name, place) => [name, place]));
    this.#relationPlaces = new Map(keptLabels.map((label, place) => [label, place]));
  }

  typeOf(form: string, spacing: number): number {
    const type = placeIn(this.#typePlaces, `${spacing}${form}`);
    this.types[type] ??= { form, spacing };
    return type;
  }

  example(words: TreebankWords, startsParagraph: boolean): EncodedSentence {
    const arcs = arcsOf(words);
    const touches = (word: number): boolean => words[word]?.start <= words[word - 1]?.end;
    return {
      startsParagraph,
      types: words.map(({ form }, word) =>
        this.typeOf(form, isMark(form) ? markSpacing(touches(word), touches(word + 1)) : UNKNOWN_SPACING),
      ),
      tags: words.map((word) => this.#tagPlaces.get(tagName(word)) ?? -1),
      relations: arcs.map(
        ({ label }, word) => this.#relationPlaces.get(label) ?? this.#relationPlaces.get(words[word].relation) ?? -1,
      ),
      heads: arcs.map(({ head }) => head),
    };
  }
}
