import { foldWord } from '../../core/spelling.ts';
import { filledCells, type Row } from './table.ts';

const VERB =
  /^((english|german|seed|the) ?)?(verb(s|en|es?|os?|it?)?|lemma(s|ta)?|lexemes?|infiniti(ve?|f)s?|werkwoord(en)?)( ?(lemma|name|list|liste)s?)?$/;
/** Some of these are verbs themselves, so they head a column only in the first row, beside a heading for classes. */
const MAYBE_VERB = /^(words?|wort|wörter|members?|items?|predicates?|seeds?|terms?|names?)$/;
const CLASS = /(^| |verb)(class(es?)?|klassen?|clases?|luokka)( ?(\d|id|name|label|no|nr|number))?$/;
const MAYBE_CLASS =
  /^(clusters?|groups?|gruppe|groupe|grupo|category|kategorie|catégorie|labels?|type|typ|gold)( ?(id|name))?$/;
const GOLD = /^(gold|levin|verbnet|vn|true) ?(standard|class|label|cluster|category)(es|s)?$|^(levin|verbnet)$/;
const ID = /^((verb|lemma|row|item|class) ?)?(id|nr)$/;
/** A title and a few notes may stand above the header. */
export const HEADER_WITHIN = 20;

const plain = (cell: string): string =>
  foldWord(cell.slice(0, 60))
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

export const columnsLike = (heading: RegExp, cells: readonly string[]): number[] =>
  cells.flatMap((cell, column) => (heading.test(plain(cell)) ? [column] : []));

export interface Header {
  /** Its place among the rows. */
  readonly row: number;
  readonly verb: number;
  /** The class first, then any second class. */
  readonly classes: readonly number[];
}

function classColumns(cells: readonly string[]): number[] {
  const named = columnsLike(CLASS, cells);
  if (named.length === 0) return columnsLike(MAYBE_CLASS, cells).slice(0, 1);
  const first = named.find((column) => !plain(cells[column]).includes(' ')) ?? named[0];
  const further = named.filter((column) => column !== first && /^(second|zweite) |[2-9]$/.test(plain(cells[column])));
  return [first, ...further];
}

/** A class or an id. `object:class` is a feature whose word is *class*, and `nr`, unlike `Nr`, is the reflexive frame. */
export const isLabelHeading = (cell: string): boolean =>
  !/[:=]|^nr$/.test(cell) && [CLASS, MAYBE_CLASS, GOLD, ID].some((heading) => heading.test(plain(cell)));

export const isCountHeading = (cell: string): boolean =>
  /^(freq(uency|uenz)?|counts?|uses|n|häufigkeit|anzahl|rank)$/.test(plain(cell));

export const isNotesHeading = (cell: string): boolean =>
  /^(notes?|remarks?|comments?|gloss|translation|notiz(en)?|(an|be)merkung(en)?|kommentar)$/.test(plain(cell));

/** *Total* and *sum* are verbs too, so this alone does not make a row a sum. */
export const isTotalLabel = (cell: string): boolean => /^((grand )?totals?|sum|summe|gesamt|all)$/.test(plain(cell));

export const isVerbHeading = (cell: string): boolean => VERB.test(plain(cell));

/** The row that names a column of verbs, if there is one. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const top = rows.slice(0, HEADER_WITHIN);
  const isList = 2 * top.filter((row) => filledCells(row).length > 1).length < top.length;
  const firstWide = rows.length - belowTitle(rows).length;
  const headers = top.flatMap(({ cells }, row) => {
    const classes = classColumns(cells);
    const [verb] = [
      ...columnsLike(VERB, cells),
      ...(classes.length > 0 && row === firstWide ? columnsLike(MAYBE_VERB, cells) : []),
    ];
    return verb === undefined ? [] : [{ row, verb, classes }];
  });
  // "Verbs" alone above a wider table is its title.
  return (
    headers.find(({ classes }) => classes.length > 0) ??
    headers.find(({ row }) => isList || filledCells(rows[row]).length > 1)
  );
}

/** The rows from the first that has several cells. What stands above it is a title. */
export const belowTitle = (rows: readonly Row[]): readonly Row[] =>
  rows.slice(
    Math.max(
      0,
      rows.slice(0, HEADER_WITHIN).findIndex((row) => filledCells(row).length > 1),
    ),
  );
