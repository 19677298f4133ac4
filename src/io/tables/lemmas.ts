import { InputError } from '../../core/errors.ts';
import { foldWord } from '../../core/spelling.ts';
import { columnsLike, HEADER_WITHIN } from './headings.ts';
import { readTable } from './read.ts';
import type { Row, Table, TableOptions } from './table.ts';
import { verbsIn } from './verbs.ts';

const LEMMA =
  /^(verb )?(lemmas?|lemmata|lemmes?|lemas?|lexemes?|infiniti(ve?|f|vo)s?|grundform|(base|citation|dictionary) ?forms?)$/;
const FORM =
  /^(((verb|word|wort|inflected) ?)?(forms?|formen|formes?|formas?|vorm)|words?|wort|tokens?|variants?)( ?\d+)?$/;
/** Beside a column of forms it holds the lemmas, and beside one of lemmas the forms. */
const VERB = /^verb(s|en|es?|os?)?$/;
const WORD_CLASS = /^(u?pos|part of speech|word class|wortart|tags?|feat(ure)?s)$/;
/** As in `V;PST` or `N;NOM;PL`. */
const UNIMORPH_FEATURES = /^[a-z][^\s;]*(;[^\s;]+)+$/i;
const NON_VERB = /(^|;)(N|NN\w*|NOUN|PROPN|ADJ\w*|JJ\w*|ADV\w*|PRO|PRON|DET|NUM)($|;)/i;
const VERB_FEATURE = /(^|;)V($|[;.])/i;

interface LemmaTableLayout {
  readonly body: readonly Row[];
  readonly lemma: number;
  readonly forms: readonly number[];
  readonly wordClass?: number;
}

function columnsOf(cells: readonly string[]): Omit<LemmaTableLayout, 'body'> | undefined {
  const [lemmas, named, verbs] = [LEMMA, FORM, VERB].map((heading) => columnsLike(heading, cells));
  const [lemma] = lemmas.length > 0 ? lemmas : verbs;
  const forms = named.length > 0 ? named : verbs.filter((column) => column !== lemma);
  if (lemma === undefined || forms.length === 0 || UNIMORPH_FEATURES.test(cells[2] ?? '')) return undefined;
  return { lemma, forms, wordClass: columnsLike(WORD_CLASS, cells)[0] };
}

const isHeader = (cells: readonly string[]): boolean => columnsOf(cells) !== undefined;

function headedLayout(rows: readonly Row[]): LemmaTableLayout | undefined {
  const header = rows.slice(0, HEADER_WITHIN).findIndex(({ cells }) => isHeader(cells));
  const columns = columnsOf(rows[header]?.cells ?? []);
  return columns && { ...columns, body: rows.slice(header + 1) };
}

function uniMorphLayout(rows: readonly Row[]): LemmaTableLayout | undefined {
  const tagged = rows.filter(({ cells }) => UNIMORPH_FEATURES.test(cells[2] ?? ''));
  if (2 * tagged.length <= rows.length) return undefined;
  return { body: rows.slice(rows.indexOf(tagged[0])), lemma: 0, forms: [1], wordClass: 2 };
}

function formsAndLemmasOf({ file, rows }: Table): [form: string, lemma: string][] {
  const layout = headedLayout(rows) ?? uniMorphLayout(rows);
  if (!layout) {
    const remedy = 'Write "form" and "lemma" above them, or give UniMorph\'s three columns: lemma, form and features.';
    throw new InputError('It is not clear which columns hold the forms and their lemmas.', remedy, {
      file,
      line: rows[0]?.line,
    });
  }
  const pairs: [string, string][] = [];
  for (const { cells, line } of layout.body) {
    const wordClass = cells[layout.wordClass ?? -1] ?? '';
    if (NON_VERB.test(wordClass) && !VERB_FEATURE.test(wordClass)) continue;
    const lemmas = verbsIn(cells[layout.lemma] ?? '');
    const forms = layout.forms.flatMap((column) => verbsIn(cells[column] ?? ''));
    if (lemmas.length === 0 && forms.length > 0)
      throw new InputError('This form has no lemma.', 'Fill it in, or delete the row.', { file, line });
    // A lemma that has no form beside it is still vouched for.
    for (const lemma of lemmas)
      for (const form of forms.length > 0 ? forms : [lemma]) pairs.push([foldWord(form), foldWord(lemma)]);
  }
  if (pairs.length === 0)
    throw new InputError('There are no verb forms here.', 'Put a form and its lemma on each line.', { file });
  return pairs;
}

/** The folded verb forms of a table, each with its lemma. A form may have several. */
export async function readLemmaTable(
  path: string,
  { warn }: TableOptions = {},
): Promise<[form: string, lemma: string][]> {
  const table = await readTable(path, { warn, isHeader });
  if (!Array.isArray(table)) return formsAndLemmasOf(table);
  throw new InputError('These are VerbNet classes, not forms and lemmas.', 'Give a table of those.', { file: path });
}
