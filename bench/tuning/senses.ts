import { meanOf, sumOf } from '../../src/algebra/sums.ts';
import { chooseVerbs } from '../../src/classes/choose-verbs.ts';
import type { ClassedVerb, Discovery } from '../../src/classes/discovery.ts';
import { type Random, sample, seededRandom, shuffled } from '../../src/core/random.ts';
import { type Classification, goldVerbs, verbsOf } from '../../src/core/shapes.ts';
import { foldWord } from '../../src/core/spelling.ts';
import type { ProfileReader } from '../../src/profile/profile.ts';
import { openLexicon } from '../../src/study/lexicon.ts';
import { openStudy } from '../../src/study/open.ts';
import { type Blend, withBlends } from './blends.ts';
import { hasRightSecond, type Row, withError } from './measures.ts';
import type { Pool } from './pools.ts';
import { drawTask, thinnedTask } from './tasks.ts';

const SHARES = [0.5, 0.35, 0.2];
const VERBS_PER_BLEND = 12;
const LEAST_USES = 50;
/** A class gives a verb to a blend only if it keeps this many. */
const LEAST_LEFT = 2;
const SAMPLES = 10;
const LEXICON_SAMPLES = 3;

interface BlendedTask {
  /** Each blend is in both its parents' classes, and the parents are in none. */
  readonly gold: Classification;
  readonly blends: readonly Blend[];
}

function blended(classes: Classification, frequent: ReadonlySet<string>, id: string, random: Random): BlendedTask {
  const left = new Map([...classes].map(([name, verbs]) => [name, shuffled(verbs, random)]));
  const gold = new Map([...classes.keys()].map((name): [string, string[]] => [name, []]));
  const blends: Blend[] = [];
  const isFrequent = (verb: string): boolean => frequent.has(foldWord(verb));
  while (blends.length < verbsOf(classes).length / VERBS_PER_BLEND) {
    const givers = [...left].filter(([, verbs]) => verbs.length > LEAST_LEFT && verbs.some(isFrequent));
    if (givers.length < 2) break;
    const verb = `blend ${id} ${blends.length}`;
    const [first, second] = sample(givers, 2, random).map(([name, verbs]) => {
      gold.get(name)?.push(verb);
      return verbs.splice(verbs.findIndex(isFrequent), 1)[0];
    });
    blends.push({ verb, parents: [first, second], share: SHARES[blends.length % SHARES.length] });
  }
  for (const [name, verbs] of left) gold.get(name)?.push(...verbs);
  return { gold, blends };
}

interface Tally {
  /** The verbs with two gold classes, those of them that are given a second class, and those given the right one. */
  readonly two: number;
  readonly given: number;
  readonly right: number;
  /** The share of the other verbs that are given one. */
  readonly others: number;
}

function tally(discovery: Discovery, gold: Classification): Tally {
  const all = [...gold.values()].flat();
  const hasTwo = ({ verb }: ClassedVerb): boolean => all.indexOf(verb) !== all.lastIndexOf(verb);
  const two = discovery.verbs.filter(hasTwo);
  return {
    two: two.length,
    given: two.filter(({ second }) => second).length,
    right: two.filter((entry) => hasRightSecond(entry, discovery, gold)).length,
    others: meanOf(discovery.verbs.filter((entry) => !hasTwo(entry)).map(({ second }) => Number(Boolean(second)))),
  };
}

function inFigures(tallies: readonly Tally[]): string {
  const precision = sumOf(tallies.map(({ right }) => right)) / sumOf(tallies.map(({ given }) => given));
  const [recall, others] = [tallies.map(({ right, two }) => right / two), tallies.map(({ others }) => others)];
  return `${withError(recall)}; ${precision.toFixed(2)}; ${withError(others)}`;
}

/** How often a verb with two senses gets the right second class, how often one that it gets is right, and false alarms. */
export async function* secondClasses(
  { name, classes, twoClassVerbs }: Pool,
  real: ProfileReader,
  tasks: number,
  method?: string,
): AsyncIterable<Row> {
  const random = seededRandom(3);
  const frequent = new Set(real.lexicon.filter(({ uses }) => uses >= LEAST_USES).map(({ verb }) => foldWord(verb)));
  const drawn = Array.from({ length: tasks }, (_, i) =>
    blended(drawTask(classes, random).gold, frequent, `${i}`, random),
  );
  const whole = Array.from({ length: LEXICON_SAMPLES }, (_, i) => blended(classes, frequent, `${tasks + i}`, random));
  const blends = [...drawn, ...whole].flatMap((task) => task.blends);
  const reader = await withBlends(real, blends, goldVerbs(classes), random);
  // All at once, or the space would be learned again for each task.
  await openLexicon(
    reader,
    chooseVerbs(reader.lexicon, { verbs: [...goldVerbs(classes), ...blends.map(({ verb }) => verb)] }).verbs,
  );

  const run = async (gold: Classification, verbs: readonly string[], k?: number): Promise<Tally> =>
    tally((await openStudy(reader, { verbs: shuffled(verbs, random), method })).classify({ k }), gold);
  const figure = 'second class: recall; precision; false alarms';

  const inLists: Tally[] = [];
  for (const { gold } of drawn) inLists.push(await run(gold, goldVerbs(gold), gold.size));
  yield [`${name}, blends`, figure, inFigures(inLists)];

  const inLexicon: Tally[] = [];
  for (const { gold, blends: own } of whole) {
    const parents = new Set(own.flatMap(({ parents }) => parents));
    const lexicon = chooseVerbs(real.lexicon, { seeds: goldVerbs(gold) }).verbs.filter((verb) => !parents.has(verb));
    inLexicon.push(await run(gold, [...lexicon, ...own.map(({ verb }) => verb)]));
  }
  yield [`${name}, blends in the whole lexicon`, figure, inFigures(inLexicon)];

  if (!twoClassVerbs) return;
  const listedTwice: Tally[] = [];
  for (let i = 0; i < SAMPLES; i++) {
    const thinned = [...thinnedTask(classes, 0.9, random).gold];
    const gold = new Map(thinned.map(([own, verbs]) => [own, [...verbs, ...(twoClassVerbs.get(own) ?? [])]]));
    listedTwice.push(await run(gold, goldVerbs(gold), gold.size));
  }
  yield [`${name}, ${goldVerbs(twoClassVerbs).length} verbs in two classes`, figure, inFigures(listedTwice)];
}
