import { foldWord } from '../../core/spelling.ts';

/** A verb as people type it, such as `3. To Load` or `give_up`, in the form that lemmas have. */
export const tidyVerb = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(/^ ?(\d+[.)] ?(?=\p{L})|[-–•*·] ?(?=\p{L}))?/u, '')
    .replace(/^["“„‘'](.+)["”“’']$/, '$1')
    .replace(/^(to|\(to\)|sich|\(sich\)) (?=\p{L})|(?<=\p{L}) ?[.,;]$/gu, '')
    .trim();

/** A cell may hold a list. */
export const verbsIn = (cell: string): string[] =>
  cell
    .split(/[,;\n]/)
    .map(tidyVerb)
    .filter(Boolean);

/** Each verb once, in its first spelling. */
export function distinctVerbs(verbs: Iterable<string>): string[] {
  const byKey = new Map<string, string>();
  for (const verb of verbs) if (!byKey.has(foldWord(verb))) byKey.set(foldWord(verb), verb);
  return [...byKey.values()];
}
