import { expect, test } from 'vitest';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { createGrammar } from '../../src/grammar/grammar.ts';
import { loadModel } from '../../src/parser/model.ts';
import { createParser } from '../../src/parser/parser.ts';
import { recordUses } from './trees.ts';

const vocabulary = new Vocabulary();
const grammar = createGrammar('de', vocabulary);
const parser = createParser(await loadModel({ lang: 'de' }), vocabulary);

test.each([
  ['Er kam am 5. Mai in Bremen an.', 'ankommen np:in'],
  ['Das Werk wurde im 19. Jahrhundert gebaut.', 'bauen na'],
  ['Wir feiern am 8. Juli ein Fest.', 'feiern na'],
  ['Nimm den Schlüssel!', 'nehmen na'],
  ['Mach das Fenster zu!', 'zumachen na'],
  ['Hilf deiner Schwester!', 'helfen nd'],
  ['Komm in die Küche!', 'kommen np:Akk.in'],
  ['Schreib mir einen Brief!', 'schreiben nad'],
  ['Bring den Müll weg!', 'wegbringen na'],
  ['Du läufst zum Bahnhof.', 'laufen np:Dat.zu'],
  ['Du dachtest an den Sommer.', 'denken np:Akk.an'],
  ['Du gingst nach Hause.', 'gehen np:Dat.nach'],
  ['Ihr nahmt den Zug.', 'nehmen na'],
  ['Du empfiehlst das Buch.', 'empfehlen na'],
  ['Wir ziehen das in Betracht.', 'ziehen nap:in'],
])('%s is one use: %s', (text, use) => {
  const uses: string[] = [];
  parser.parse(text, (sentence) => uses.push(...recordUses(grammar, sentence)));
  expect(uses.map((found) => found.split(' ', 2).join(' '))).toEqual([use]);
});
