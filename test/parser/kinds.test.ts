// Kinds of sentence that the treebanks nearly lack. None of these is among the training sentences.
import { describe, expect, test } from 'vitest';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { loadModel } from '../../src/parser/model.ts';
import { createParser } from '../../src/parser/parser.ts';
import { analyse } from '../../src/parser/score.ts';

async function parserFor(lang) {
  const parser = createParser(await loadModel({ lang }), new Vocabulary());
  return (text) => analyse(parser, text);
}
const [english, german] = [await parserFor('en'), await parserFor('de')];
const rootOf = (words) => words.find(({ head }) => head < 0);
const find = (words, form) => words.find((word) => word.form === form);
const sentenceCount = (words) => words.filter(({ opensSentence }) => opensSentence).length;

describe('German', () => {
  test.each([
    ['Er kam am 5. Mai in Bremen an.', '5.', 'kommen'],
    ['Das Werk wurde im 19. Jahrhundert gebaut.', '19.', 'bauen'],
    ['Wir feiern am 8. Juli ein Fest.', '8.', 'feiern'],
    ['Nach dem 2. Weltkrieg zog sie nach Kiel.', '2.', 'ziehen'],
    ['Zu ihrem 80. Geburtstag bekam sie einen Hund.', '80.', 'bekommen'],
    ['Die Fahrt dauert ca. Dreiviertel des Tages.', 'ca.', 'dauern'],
  ])('"%s" is one sentence', (text, token, verb) => {
    const words = german(text);
    expect([sentenceCount(words), find(words, token)?.form, rootOf(words).lemma]).toEqual([1, token, verb]);
  });

  test.each([
    'Sie starb 1984. Der Sohn erbte das Haus.',
    'Er wohnt in Zimmer 12. Die Tür steht offen.',
    'Das Essen war toll!! Wir kommen wieder.',
  ])('"%s" is two sentences', (text) => {
    expect(sentenceCount(german(text))).toBe(2);
  });

  test.each([
    ['Nimm den Schlüssel!', 'nehmen'],
    ['Mach das Fenster zu!', 'machen'],
    ['Hilf deiner Schwester!', 'helfen'],
    ['Komm in die Küche!', 'kommen'],
    ['Schreib mir einen Brief!', 'schreiben'],
    ['Bring den Müll weg!', 'bringen'],
    ['Wirf den Ball über den Zaun!', 'werfen'],
    ['Setzt euch an den Tisch!', 'setzen'],
  ])('"%s" is an imperative of %s', (text, lemma) => {
    expect(rootOf(german(text))).toMatchObject({ lemma, upos: 'VERB', xpos: 'VVIMP' });
  });

  test.each([
    ['Mach das Fenster zu!', 'zu', 'compound:prt'],
    ['Bring den Müll weg!', 'weg', 'compound:prt'],
    ['Nimm den Schlüssel!', 'Schlüssel', 'obj'],
    ['Schreib mir einen Brief!', 'mir', 'obl:arg'],
    ['„Es schneit“, sagte der Förster.', 'schneit', 'ccomp'],
    ['Sie gilt als kluge Ärztin.', 'gilt', 'root'],
    ['Hier gibt es einen Brunnen.', 'Brunnen', 'obj'],
  ])('in "%s", %s is %s', (text, form, relation) => {
    expect(find(german(text), form).relation).toBe(relation);
  });

  test.each([
    ['Du läufst zum Bahnhof.', 'laufen', 'Sing'],
    ['Du dachtest an den Sommer.', 'denken', 'Sing'],
    ['Du gingst nach Hause.', 'gehen', 'Sing'],
    ['Ihr nahmt den Zug.', 'nehmen', 'Plur'],
    ['Du empfiehlst das Buch.', 'empfehlen', 'Sing'],
  ])('"%s" has %s in the second person', (text, lemma, number) => {
    const feats = expect.stringContaining(`Number=${number}|Person=2`);
    expect(rootOf(german(text))).toMatchObject({ lemma, xpos: 'VVFIN', feats });
  });
});

describe('English', () => {
  test.each([
    ['The driver loaded boxes onto the truck.', 'load'],
    ['Major railroads featured upscale cuisine in their dining cars.', 'feature'],
    ['The cook stacked plates on the shelf.', 'stack'],
  ])('"%s" has %s in the active past, with one object', (text, lemma) => {
    const words = english(text);
    expect(rootOf(words)).toMatchObject({ lemma, xpos: 'VBD' });
    const relations = words.map(({ relation }) => relation).filter((relation) => /subj|obj/.test(relation));
    expect(relations).toEqual(['nsubj', 'obj']);
  });

  test('"shan\'t" is "shall" and "not"', () => {
    expect(english("I shan't wait.").map(({ lemma }) => lemma)).toEqual(['I', 'shall', 'not', 'wait', '.']);
  });

  test.each([
    ['"It is late," muttered the old sailor.', 'sailor', 'nsubj'],
    ['She wrung her hands.', 'her', 'nmod:poss'],
    ['He handed the porter a coin.', 'porter', 'iobj'],
    ['We shall leave to-morrow.', 'to-morrow', 'obl:unmarked'],
  ])('in "%s", %s is %s', (text, form, relation) => {
    expect(find(english(text), form).relation).toBe(relation);
  });
});
