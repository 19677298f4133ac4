import type { Classification } from '../../src/core/shapes.ts';
import { foldWord } from '../../src/core/spelling.ts';
import { readClassification, readVerbList } from '../../src/io/tables/read.ts';
import type { LexiconEntry } from '../../src/profile/profile.ts';
import { data } from '../shared.ts';

/** Classes that tasks are drawn from. No verb of levin-13, and none of the 111 other German verbs, is in any. */
export interface Pool {
  readonly name: string;
  readonly language: string;
  readonly classes: Classification;
  /** More verbs of those classes, each of which is in two of them. */
  readonly twoClassVerbs?: Classification;
}

const ENGLISH_GOLD = ['levin-14', 'levin-tuning', 'merlo-stevenson2001'];
const LEAST_USES = 50;
const LEAST_MEMBERS = 5;

/** VerbNet's classes that have no verb in any gold file, cut down to their frequent verbs. */
async function verbNetClasses(lexicon: readonly LexiconEntry[]): Promise<Classification> {
  const lists = await Promise.all(ENGLISH_GOLD.map((name) => readVerbList(data(`en/gold/${name}.tsv`))));
  const gold = new Set(lists.flat());
  const frequent = new Set(lexicon.filter(({ uses }) => uses >= LEAST_USES).map(({ verb }) => foldWord(verb)));
  const clean = [...(await readClassification(data('en/gold/verbnet3.4.tar.xz')))].filter(([, verbs]) =>
    verbs.every((verb) => !gold.has(verb)),
  );
  return new Map(clean.map(([name, verbs]) => [name, verbs.filter((verb) => frequent.has(verb))]));
}

/** Keeps the verbs that are in just this many of the classes. */
function listed(times: number, classes: Classification): Classification {
  const all = [...classes.values()].flat();
  const kept = (verb: string): boolean => all.filter((other) => other === verb).length === times;
  return new Map([...classes].map(([name, verbs]) => [name, verbs.filter(kept)]));
}

const withMembers = (classes: Classification, least: number): Classification =>
  new Map([...classes].filter(([, verbs]) => verbs.length >= least));

/** Classes that share their first number, such as all the verbs of ingesting: large and mixed, as many of Levin's are. */
function broadClasses(classes: Classification): Classification {
  const broad = new Map<string, string[]>();
  for (const [name, verbs] of classes) {
    const number = /-(\d+)/.exec(name)?.[1] ?? name;
    broad.set(number, [...(broad.get(number) ?? []), ...verbs]);
  }
  return broad;
}

export async function tuningPools(english: readonly LexiconEntry[]): Promise<Pool[]> {
  const clean = await verbNetClasses(english);
  const verbNet = listed(1, clean);
  const classes = withMembers(verbNet, LEAST_MEMBERS);
  const twoClassVerbs = listed(2, new Map([...clean].filter(([name]) => classes.has(name))));
  return [
    { name: 'levin-tuning', language: 'en', classes: await readClassification(data('en/gold/levin-tuning.tsv')) },
    { name: 'VerbNet', language: 'en', classes, twoClassVerbs },
    { name: 'VerbNet, broad', language: 'en', classes: withMembers(broadClasses(verbNet), 2 * LEAST_MEMBERS) },
    { name: 'verbs-57', language: 'de', classes: await readClassification(data('de/gold/verbs-57.tsv')) },
  ];
}
