import { entry } from '../../core/maps.ts';

/** The thesis's 15 top nodes, in its order, each with its English name. */
// biome-ignore format: a table
const TOP_NODES = {
  Lebewesen: 'creature', Sache: 'thing', Besitz: 'property', Substanz: 'substance', Nahrung: 'food', Mittel: 'means',
  Situation: 'situation', Zustand: 'state', Struktur: 'structure', Physis: 'body', Zeit: 'time', Ort: 'space',
  Attribut: 'attribute', KognitivesObjekt: 'cognitive object', KognitiverProzess: 'cognitive process',
};
export type NounClass = keyof typeof TOP_NODES;
export const NOUN_CLASSES = Object.keys(TOP_NODES) as readonly NounClass[];

const ENGLISH_NAMES: Readonly<Record<string, string>> = { ...TOP_NODES, Objekt: 'object', Abstraktum: 'abstract' };

export const nounClassName = (name: string, language: string): string =>
  language === 'de' ? name : ENGLISH_NAMES[name];

const CONCRETE: readonly NounClass[] = ['Sache', 'Substanz', 'Nahrung', 'Mittel', 'Physis', 'Ort'];

/** The class that each of the 15 falls in, when there are 15, 3 or 2 (section 5.4.1). */
export const GRAINS = {
  15: (name: NounClass): string => name,
  3: (name: NounClass): string => (name === 'Lebewesen' ? name : CONCRETE.includes(name) ? 'Sache' : 'Abstraktum'),
  2: (name: NounClass): string => (name === 'Lebewesen' ? name : 'Objekt'),
};

/** The class of each sense of a head, as indices into `NOUN_CLASSES`; none for a head that is not known. */
export type NounClasses = (head: string, wordClass: string) => readonly number[];

const CREATURE = [NOUN_CLASSES.indexOf('Lebewesen')];
const SHORTEST_PART = 4;
const SHORTEST_MODIFIER = 3;

/** The text form of a noun lexicon: a folded noun a line, then a tab and one hexadecimal digit for each sense's class. */
export const writeNounLexicon = (senses: ReadonlyMap<string, readonly NounClass[]>): string =>
  [...senses]
    .map(
      ([noun, classes]) =>
        `${noun}\t${classes
          .map((name) => NOUN_CLASSES.indexOf(name).toString(16))
          .sort()
          .join('')}`,
    )
    .sort()
    .join('\n');

/** Searches the sorted lines where they lie, as `show` asks about too few nouns to repay splitting them. */
function sensesIn(text: string, noun: string): string | undefined {
  const wanted = `${noun}\t`;
  for (let low = 0, high = text.length; low < high; ) {
    const start = text.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    const line = text.slice(start, end - 1);
    if (line.startsWith(wanted)) return line.slice(wanted.length);
    if (line < wanted) low = end;
    else high = start;
  }
}

/** People are creatures, and a compound that the lexicon lacks falls back on its longest last part. */
export function readNounLexicon(text: string): NounClasses {
  const known = new Map<string, readonly number[]>();
  const classesOf = (noun: string): number[] => {
    let senses = sensesIn(text, noun) ?? sensesIn(text, noun.slice(noun.lastIndexOf('-') + 1));
    for (let start = SHORTEST_MODIFIER; senses === undefined && start <= noun.length - SHORTEST_PART; start++) {
      senses = sensesIn(text, noun.slice(start));
    }
    return Array.from(senses ?? '', (digit) => Number.parseInt(digit, 16));
  };
  return (head, wordClass) => {
    if (wordClass === 'personal' || wordClass === 'person') return CREATURE;
    if (wordClass !== 'noun') return [];
    return entry(known, head, classesOf);
  };
}
