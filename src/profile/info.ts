import type { ProfileInfo } from './profile.ts';

/** In place of a parser, where the corpus brought its own trees. */
export const TREEBANK = 'treebank';

const PARSERS_JOINED_BY = ' + ';

/** The tightest of some limits, or none. */
function tightest(pick: (...limits: number[]) => number, limits: (number | undefined)[]): number | undefined {
  const set = limits.filter((limit) => limit !== undefined);
  return set.length > 0 ? pick(...set) : undefined;
}

/** Describes the sum of some profiles of one language. */
export function sumInfos(infos: readonly ProfileInfo[]): ProfileInfo {
  const all = <Key extends keyof ProfileInfo>(key: Key): ProfileInfo[Key][] => infos.map((info) => info[key]);
  const union = (key: 'parserChecksums' | 'identities' | 'where'): string[] =>
    [...new Set(all(key).flatMap((list) => list ?? []))].sort();
  const parsers = new Set(all('parser').flatMap((parser) => parser.split(PARSERS_JOINED_BY)));
  return {
    language: infos[0].language,
    parser: [...parsers].filter(Boolean).sort().join(PARSERS_JOINED_BY),
    parserChecksums: union('parserChecksums'),
    sources: [...new Set(all('sources').flat())],
    identities: union('identities'),
    where: infos.some(({ where }) => where) ? union('where') : undefined,
    words: all('words').reduce((sum, words) => sum + words),
    sentences: all('sentences').reduce((sum, sentences) => sum + sentences),
    minCount: Math.max(...all('minCount')),
    maxWords: tightest(Math.min, all('maxWords')),
    minUses: tightest(Math.max, all('minUses')),
    hasExamples: all('hasExamples').includes(true),
  };
}

export const isPruned = ({ minCount, maxWords, minUses }: ProfileInfo): boolean =>
  minCount > 1 || maxWords !== undefined || minUses !== undefined;
