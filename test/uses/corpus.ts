import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PARTS = { DET: 'Definite=Def', PRON: 'PronType=Prs', VERB: 'Tense=Past|VerbForm=Fin' };

/** Words as `form/lemma/UPOS/head/relation`, with features after a further slash where they are not the usual ones. */
export function tree(words: string, comments: string[] = []) {
  const fields = words.split(' ').map((word) => word.split('/'));
  const lines = fields.map(([form, lemma, tag, head, relation, feats = PARTS[tag] ?? '_'], i) =>
    [i + 1, form, lemma, tag, '_', feats, head, relation, '_', '_'].join('\t'),
  );
  const text = `text = ${fields.map(([form]) => form).join(' ')}`;
  return `${[...[...comments, text].map((comment) => `# ${comment}`), ...lines].join('\n')}\n\n`;
}

const document = (id, genre, year) => [`newdoc id = ${id}`, `meta::genre = ${genre}`, `meta::year = ${year}`];
const SHE = 'She/she/PRON/2/nsubj';
const A = 'DET/5/det/Definite=Ind';

/** Three documents, whose uses the tests know by heart. */
export const DATIVES = [
  tree(
    `${SHE} gave/give/VERB/0/root him/he/PRON/2/iobj a/a/${A} book/book/NOUN/2/obj ././PUNCT/2/punct`,
    document('d1', 'fiction', 1990),
  ),
  tree(
    `${SHE} gave/give/VERB/0/root the/the/DET/4/det book/book/NOUN/2/obj to/to/ADP/8/case an/a/DET/8/det/Definite=Ind old/old/ADJ/8/amod man/man/NOUN/2/obl ././PUNCT/2/punct`,
  ),
  tree(
    `=1+1/=1+1/SYM/3/dep 😀/😀/SYM/3/dep loaded/load/VERB/0/root hay/hay/NOUN/3/obj with/with/ADP/6/case care/care/NOUN/3/obl onto/onto/ADP/8/case carts/cart/NOUN/3/obl`,
    document('d2', 'news', 2001),
  ),
  tree(
    `Hay/hay/NOUN/3/nsubj:pass was/be/AUX/3/aux:pass/Tense=Past|VerbForm=Fin given/give/VERB/0/root/Tense=Past|VerbForm=Part to/to/ADP/5/case Ann/Ann/PROPN/3/obl ././PUNCT/3/punct`,
  ),
  tree(
    `${SHE} sold/sell/VERB/0/root loaded/load/VERB/4/amod/Tense=Past|VerbForm=Part carts/cart/NOUN/2/obj ././PUNCT/2/punct`,
    document('d3', 'news', 2010),
  ),
];

export function saveTrees(folder: string, name: string, trees: string[]) {
  writeFileSync(join(folder, name), trees.join(''));
  return join(folder, name);
}
