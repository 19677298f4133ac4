import { entry } from '../../src/core/maps.ts';
import type { Random } from '../../src/core/random.ts';
import type { Sentence } from '../../src/corpus/sentence.ts';
import { forEachTree } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { Database } from '../../src/io/database/database.ts';
import { identifier, joined, sql } from '../../src/io/database/sql.ts';
import { withTemporaryFolder } from '../../src/io/temporary.ts';
import { tablesOfIndex } from '../../src/uses/folder.ts';
import { SLOTS } from '../../src/uses/tables.ts';
import { type Use, useReader } from './uses.ts';

/** Characters shown before the first marked word and after the last. */
const MARGIN = 70;

/** A word of a use. The verb itself has no slot. */
interface Span {
  readonly slot: string | null;
  readonly start: number;
  readonly end: number;
}

/** The sentence around a use: `[We subject] *loaded* the [cart object]`. */
function marked(text: string, spans: readonly Span[]): string {
  const starts = [...new Set(spans.map(({ start }) => start))].sort((a, b) => a - b);
  let shown = '';
  let from = Math.max(0, starts[0] - MARGIN);
  for (const start of starts) {
    const here = spans.filter((span) => span.start === start);
    const form = text.slice(start, here[0].end);
    const names = here.map(({ slot }) => slot);
    shown += text.slice(from, start) + (names.includes(null) ? `*${form}*` : `[${form} ${names.join(' ')}]`);
    from = here[0].end;
  }
  return shown + text.slice(from, from + MARGIN);
}

const spansOf = ({ start, end }: Sentence, { word, slots }: Use): Span[] =>
  [{ slot: null, word }, ...slots].map(({ slot, word }) => ({ slot, start: start[word], end: end[word] }));

/** A verb's uses in one frame, and one of them, drawn evenly. */
interface Drawn {
  readonly verb: string;
  uses: number;
  example: string;
}

export interface FrameUses {
  readonly frame: string;
  readonly uses: number;
  readonly verbs: readonly Drawn[];
}

const byFrequency = (frames: ReadonlyMap<string, ReadonlyMap<string, Drawn>>): FrameUses[] =>
  [...frames]
    .map(([frame, byVerb]) => {
      const verbs = [...byVerb.values()];
      return { frame, verbs, uses: verbs.reduce((sum, { uses }) => sum + uses, 0) };
    })
    .sort((a, b) => b.uses - a.uses);

/** The frames of a parsed corpus, the commonest first. */
export async function drawUses(sources: readonly string[], language: string, random: Random): Promise<FrameUses[]> {
  const vocabulary = new Vocabulary();
  const usesOf = useReader(language, vocabulary);
  const frames = new Map<string, Map<string, Drawn>>();
  await forEachTree(sources, vocabulary, (sentence) => {
    for (const use of usesOf(sentence)) {
      const verbs = entry(frames, use.frame, () => new Map<string, Drawn>());
      const drawn = entry(verbs, use.verb, (verb) => ({ verb, uses: 0, example: '' }));
      if (random() * ++drawn.uses < 1) drawn.example = marked(sentence.text(), spansOf(sentence, use));
    }
  });
  return byFrequency(frames);
}

/** The same from an index, and so with the judgements that need a whole corpus. Frames with under `least` uses are left out. */
export async function drawIndexed(index: string, seed: number, least = 1000): Promise<FrameUses[]> {
  const { uses, sentences } = tablesOfIndex(index, ['uses']);
  const heads = SLOTS.map((slot) => {
    const [start, end] = ['start', 'end'].map((edge) => identifier(`${slot}_head_${edge}`));
    return sql`{slot: ${slot}, start: ${start}, 'end': ${end}}`;
  });
  const rows = await withTemporaryFolder(async (scratch) => {
    const database = await Database.open({ scratch, workers: 1 });
    const query = sql`
      WITH drawn AS (
        SELECT frame, verb, count(*) AS uses,
          unnest(arg_min({sentence_id: sentence_id, start: start}, hash((hash(sentence_id, start) >> 1) + ${seed}::UBIGINT)))
        FROM ${uses} WHERE verb IS NOT NULL GROUP BY frame, verb QUALIFY sum(count(*)) OVER (PARTITION BY frame) >= ${least})
      SELECT frame, verb, uses, sentence,
        [{slot: NULL::VARCHAR, start: start, 'end': "end"}, ${joined(heads)}]
          || [{slot: 'pp:' || pp.preposition, start: pp.head_start, 'end': pp.head_end} FOR pp IN pps]
          || [{slot: link.link, start: link.start, 'end': link.end} FOR link IN links IF link.link IN ('complement', 'predicative')] AS spans
      FROM ${uses} JOIN drawn USING (frame, verb, sentence_id, start) JOIN ${sentences} USING (sentence_id) ORDER BY frame, verb`;
    return database
      .rows<{ frame: string; verb: string; uses: number; sentence: string; spans: Span[] }>(query)
      .finally(() => database.close());
  });
  const frames = new Map<string, Map<string, Drawn>>();
  for (const { frame, verb, uses, sentence, spans } of rows) {
    const example = marked(
      sentence,
      spans.filter(({ start }) => start !== null),
    );
    entry(frames, frame, () => new Map<string, Drawn>()).set(verb, { verb, uses, example });
  }
  return byFrequency(frames);
}

/** One use each from `size` verbs. With `least`, each verb that has the frame so often is as likely as any other. */
export function sheet({ frame, uses, verbs }: FrameUses, size: number, random: Random, least?: number): string {
  const eligible = verbs.filter((verb) => verb.uses >= (least ?? 1));
  // Weighted keys: the same as drawing uses at random, and passing over the verbs that have been drawn.
  const drawn = eligible
    .map((verb) => ({ verb, key: Math.log(random()) / (least === undefined ? verb.uses : 1) }))
    .sort((a, b) => b.key - a.key);
  const lines = drawn
    .slice(0, size)
    .map(({ verb: { verb, uses, example } }, at) => `${at + 1}. ${verb} (${uses}): ${example}`);
  return [`## ${frame}: ${uses} uses; ${eligible.length} verbs have ${least ?? 1} or more`, ...lines].join('\n');
}
