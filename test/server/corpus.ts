import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sample, seededRandom } from '../../src/core/random.ts';

/** Text that would do harm if it were not kept as text. */
export const HOSTILE = ['</script>', '<img/src=x/onerror=alert(1)>', '=1+1'];

const people = 'farmer girl cook neighbour sailor teacher'.split(' ');
const loads = ['hay', 'sand', 'straw', 'grain', ...HOSTILE];
const places = 'cart wagon barge shelf'.split(' ');

/** Each frame is a subject, then an object or none, then a preposition and its noun or none. */
// biome-ignore format: a table
const CLASSES = {
  Putting: ['load pack stack heap pile cram', [people, loads, 'onto', places], [people, places, 'with', loads]],
  Motion: ['walk march stroll wander climb crawl', [people, [], 'to', ['town', 'hill', 'harbour']], [people, [], 'along', ['road', 'river']]],
  Change: ['melt boil cool warm thaw soften', [['butter', 'wax', 'soup', 'ice'], []], [people, ['butter', 'wax', 'soup', 'ice']]],
  Feeling: ['amuse annoy frighten delight puzzle startle', [['story', 'noise', 'letter', 'joke'], people]],
};

export const GOLD = Object.entries(CLASSES).map(([name, [verbs]]) => [name, verbs.split(' ')]);

function sentence(verb, [subjects, objects, preposition, nouns], pick) {
  const rows = [];
  const add = (form, lemma, upos, xpos, feats, head, relation) =>
    rows.push([rows.length + 1, form, lemma, upos, xpos, feats, head, relation, '_', '_']);
  const nounPhrase = (noun, relation) => {
    add(rows.length === 0 ? 'The' : 'the', 'the', 'DET', 'DT', '_', rows.length + 2, 'det');
    add(noun, noun, 'NOUN', 'NN', 'Number=Sing', 3, relation);
  };
  nounPhrase(pick(subjects), 'nsubj');
  add(
    verb.replace(/(ch)?$/, (end) => (end ? 'ches' : 's')),
    verb,
    'VERB',
    'VBZ',
    'Tense=Pres|VerbForm=Fin',
    0,
    'root',
  );
  if (objects.length > 0) nounPhrase(pick(objects), 'obj');
  if (preposition) {
    add(preposition, preposition, 'ADP', 'IN', '_', rows.length + 3, 'case');
    nounPhrase(pick(nouns), 'obl');
  }
  add('.', '.', 'PUNCT', '.', '_', 3, 'punct');
  return `# text = ${rows.map((row) => row[1]).join(' ')}\n${rows.map((row) => row.join('\t')).join('\n')}\n\n`;
}

/** Writes a parsed corpus of made-up sentences, with four plain classes of six verbs, and its gold standard. */
export function writeCorpus(folder: string) {
  const random = seededRandom(1);
  const pick = (items) => sample(items, 1, random)[0];
  const sentences = Object.values(CLASSES).flatMap(([verbs, ...frames]) =>
    verbs.split(' ').flatMap((verb) => Array.from({ length: 120 }, () => sentence(verb, pick(frames), pick))),
  );
  const [corpus, gold] = [join(folder, 'village.conllu'), join(folder, 'gold.csv')];
  writeFileSync(corpus, `# newdoc id = tales\n${sentences.join('')}`);
  writeFileSync(
    gold,
    `verb,class\n${GOLD.flatMap(([name, verbs]) => verbs.map((verb) => `${verb},${name}\n`)).join('')}`,
  );
  return { corpus, gold };
}
