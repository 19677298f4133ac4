import { addTo, entry } from '../core/maps.ts';
import { foldWord } from '../core/spelling.ts';
import { DOUBLE, judgedRoles, judgedSlot, TRANSITIVE } from '../grammar/double-objects.ts';
import type { FormCount } from '../lemmas/evidence.ts';
import { type FormLemma, type LemmaJudgement, type Renaming, renamingOf } from '../lemmas/judgement.ts';
import type { StoredProfile } from './file/stored.ts';
import { verbFinder } from './pick.ts';
import type { Example, LexiconEntry, Profile, ProfileInfo, ProfileReader } from './profile.ts';
import { emptyColumns, sliceColumns } from './rows.ts';

/** A verb of the lexicon, and the stored verbs that it is the sum of, as they are spelt. */
interface JudgedVerb {
  verb: string;
  uses: number;
  readonly parts: string[];
}

/** The verbs that are left of some stored ones, by their folded lemmas. */
export function judgedVerbs(stored: readonly LexiconEntry[], rename: Renaming): Map<string, JudgedVerb> {
  const verbs = new Map<string, JudgedVerb>();
  for (const { verb, uses } of stored) {
    const own = foldWord(verb);
    const lemma = rename(own);
    if (lemma === undefined) continue;
    const judged = entry(verbs, lemma, (): JudgedVerb => ({ verb: lemma, uses: 0, parts: [] }));
    if (lemma === own) judged.verb = verb;
    judged.uses += uses;
    judged.parts.push(verb);
  }
  return verbs;
}

/** The id that each word has where it is a verb. One that is set aside has the empty word's, so that totals stay. */
function renamedWords(stored: readonly string[], rename: Renaming): { words: string[]; asVerb: Int32Array } {
  const words = [...stored];
  const targets = new Map<string, number[]>();
  const asVerb = Int32Array.from(stored.keys());
  for (const [id, word] of stored.entries()) {
    const lemma = rename(word) ?? '';
    if (lemma !== word) addTo(targets, lemma, id);
  }
  const ids = new Map<string, number>();
  for (const [id, word] of stored.entries()) if (targets.has(word)) ids.set(word, id);
  for (const [lemma, renamed] of targets) {
    const target = ids.get(lemma) ?? words.push(lemma) - 1;
    for (const id of renamed) asVerb[id] = target;
  }
  return { words, asVerb };
}

/** Where each judged role's rows start and end, among those of some neighbouring stored verbs. */
function stretchesByRole(
  { role, offsets }: Profile,
  from: number,
  to: number,
  judged: (role: number, part: number) => number | undefined,
): Map<number, [number, number][]> {
  const stretches = new Map<number, [number, number][]>();
  for (let part = from; part < to; part++)
    for (let first = offsets[part], last = first; first < offsets[part + 1]; first = last) {
      while (last < offsets[part + 1] && role[last] === role[first]) last++;
      const target = judged(role[first], part);
      if (target !== undefined) addTo(stretches, target, [first, last]);
    }
  return stretches;
}

/** Adds up the rows of each verb's parts, which `stored` holds in order, and renames the verbs among their words. */
function addedUp(
  stored: Profile,
  verbs: readonly JudgedVerb[],
  rename: Renaming,
  hasSlips: (part: string) => boolean,
): Profile {
  const { roles, idOf } = judgedRoles(stored.roles);
  const slips = stored.verbs.map(hasSlips);
  const judged = (role: number, part: number): number | undefined => idOf(role, slips[part]);
  const { words, asVerb } = renamedWords(stored.words, rename);
  const sum = emptyColumns(stored.role.length);
  const offsets = new Int32Array(verbs.length + 1);
  const lastRow = new Int32Array(words.length).fill(-1);
  let [part, rows] = [0, 0];
  for (const [place, { parts }] of verbs.entries()) {
    for (const [role, stretches] of stretchesByRole(stored, part, part + parts.length, judged)) {
      const isVerb = roles[role].tag === 'verb';
      const first = rows;
      for (const [start, end] of stretches)
        for (let row = start; row < end; row++) {
          const word = isVerb ? asVerb[stored.word[row]] : stored.word[row];
          if (lastRow[word] < first) lastRow[word] = rows++;
          sum.word[lastRow[word]] = word;
          sum.count[lastRow[word]] += stored.count[row];
        }
      sum.role.fill(role, first, rows);
    }
    part += parts.length;
    offsets[place + 1] = rows;
  }
  return {
    ...stored,
    ...sliceColumns(sum, 0, rows),
    verbs: verbs.map(({ verb }) => verb),
    uses: Float64Array.from(verbs, ({ uses }) => uses),
    roles,
    words,
    offsets,
  };
}

/** A stored profile as every command sees it: with its judgement of the lemmas and double objects applied. */
export class JudgedProfile implements ProfileReader {
  readonly info: ProfileInfo;
  readonly index?: string;
  readonly lexicon: readonly LexiconEntry[];
  readonly #rename: Renaming;
  readonly #hasSlips: (part: string) => boolean;
  readonly #byLemma: ReadonlyMap<string, JudgedVerb>;
  readonly #verbs: readonly JudgedVerb[];
  #placesOf?: (wanted: readonly string[]) => number[];

  constructor(
    private readonly stored: StoredProfile,
    readonly lemmas: LemmaJudgement,
    readonly checksum = stored.checksum,
  ) {
    this.info = stored.info;
    this.index = stored.index;
    this.#rename = renamingOf(lemmas);
    const falseDoubles = new Set(lemmas.falseDoubles);
    this.#hasSlips = (part) => falseDoubles.has(foldWord(part));
    this.#byLemma = judgedVerbs(stored.lexicon, this.#rename);
    this.#verbs = [...this.#byLemma.values()];
    this.lexicon = this.#verbs.map(({ verb, uses }) => ({ verb, uses }));
  }

  verbOf(lemma: string): string | undefined {
    const renamed = this.#rename(lemma);
    return renamed === undefined ? undefined : this.#byLemma.get(renamed)?.verb;
  }

  #find(wanted: readonly string[]): JudgedVerb[] {
    this.#placesOf ??= verbFinder(this.#verbs.map(({ verb }) => verb));
    return this.#placesOf(wanted).map((place) => this.#verbs[place]);
  }

  async counts(wanted?: readonly string[]): Promise<Profile> {
    const verbs = wanted ? this.#find(wanted) : this.#verbs;
    const stored = await this.stored.counts(verbs.flatMap(({ parts }) => parts));
    return addedUp(stored, verbs, this.#rename, this.#hasSlips);
  }

  async examples(wanted: readonly string[]): Promise<Example[]> {
    const examples = await this.stored.examples(this.#find(wanted));
    return examples.map(([part, example]) => {
      const isFalse = example.frame === DOUBLE && this.#hasSlips(part);
      const marks = example.marks.flatMap((mark) => {
        const slot = judgedSlot(mark.slot, isFalse);
        const word = mark.tag === 'verb' ? (this.#rename(mark.word) ?? '') : mark.word;
        return slot === undefined ? [] : { ...mark, slot, word };
      });
      return { ...example, frame: isFalse ? TRANSITIVE : example.frame, marks };
    });
  }

  /** The same profile, with a user's table of forms and lemmas in place of its judgement where the two differ. */
  async withTable(rows: readonly FormLemma[]): Promise<JudgedProfile> {
    const { applyTable, joinLemmaTables, tableOf } = await import('../lemmas/table.ts');
    const { checksum } = await import('../io/checksum.ts');
    const { verbs, uses, roles, words, offsets, role, word, count } = await this.stored.counts();
    const forms: FormCount[] = [];
    const lemmas = verbs.map(foldWord);
    for (const [place, verb] of lemmas.entries())
      for (let row = offsets[place]; row < offsets[place + 1]; row++) {
        const { kind, slot } = roles[role[row]];
        if (kind === 'form') forms.push({ verb, inflection: slot, form: words[word[row]], count: count[row] });
      }
    const stored = { forms, verbs: lemmas.map((verb, place) => ({ verb, uses: uses[place] })) };
    const judgement = applyTable(this.lemmas, stored, joinLemmaTables(this.lemmas.table ?? [], tableOf(rows)));
    const [before, after] = [this.lemmas, judgement].map(({ merged, setAside }) => JSON.stringify([merged, setAside]));
    return before === after ? this : new JudgedProfile(this.stored, judgement, checksum(this.checksum + after));
  }
}
