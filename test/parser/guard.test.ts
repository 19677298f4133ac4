import { expect, test } from 'vitest';
import { openCorpus } from '../../src/corpus/corpus.ts';
import { chooseReading } from '../../src/language/reading.ts';
import { fileOf } from '../io/files.ts';

/** The paragraphs that the check lets through. */
async function check(language, content) {
  const corpus = await openCorpus([fileOf(content)]);
  const kept = [];
  for await (const { parts } of corpus.blocks(await chooseReading(corpus, [{ by: 'the test', language }])))
    kept.push(...parts.flatMap(({ paragraphs }) => paragraphs));
  return kept;
}

const PROSE = {
  en: 'The miller went to the market in the morning, and he sold the flour to a baker. It was a long way, and he was tired when he came back to the mill with the money.',
  de: 'Der Müller ging am Morgen auf den Markt, und er verkaufte das Mehl an den Bäcker. Der Weg war weit, und er war müde, als er mit dem Geld in die Mühle kam, die auf dem Berg stand.',
  fr: 'Le meunier est allé au marché le matin, et il a vendu la farine au boulanger. La route était longue, et il était las quand il est rentré au moulin avec la bourse.',
  ru: 'Мельник пошёл утром на рынок и продал муку пекарю. Дорога была длинной, и он устал.',
};

test.each([
  ['en', 'de'],
  ['en', 'fr'],
  ['en', 'ru'],
  ['de', 'en'],
  ['de', 'fr'],
])('the %s parser refuses %s text, and names the option', async (lang, text) => {
  await expect(check(lang, PROSE[text])).rejects.toThrow(/This text does not look like .*language/);
});

test.each([
  ['paragraphs', '\n'],
  ['documents', '\n\n'],
])('where %s of two languages take turns, either language can be had alone', async (_, between) => {
  const text = Array(6).fill([PROSE.en, PROSE.de]).flat().join(between);
  for (const language of ['en', 'de']) expect(await check(language, text)).toEqual(Array(6).fill(PROSE[language]));
});

test('a paragraph that changes its language is cut', async () => {
  const [kept, ...others] = await check('en', `${PROSE.en} `.repeat(20) + `${PROSE.de} `.repeat(40));
  expect(others).toEqual([]);
  expect(Math.abs(kept.length - 20 * PROSE.en.length)).toBeLessThan(600);
});

test('documents too short to judge alone go with their neighbours', async () => {
  const lines = [
    'Il pleut encore.',
    'Nous partons demain.',
    'Elle mange une pomme.',
    'Je ne sais pas.',
    'Merci beaucoup.',
  ];
  await expect(check('en', lines.join('\n\n'))).rejects.toThrow('does not look like English');
});

const inCodePage = (bytes) => (text) =>
  Buffer.from(
    text.replace(/[äöüß]/g, (letter) => bytes['äöüß'.indexOf(letter)]),
    'latin1',
  );
const readAsWindows = (text) => Buffer.from(text).toString('latin1').replaceAll('\x80\x99', '€™');

test.each([
  ['UTF-8 read as Latin-1', 'de', readAsWindows(PROSE.de)],
  ['Mac Roman', 'de', inCodePage('\x8a\x9a\x9f\xa7')(PROSE.de)],
  ['Mac Roman, with ö alone', 'de', inCodePage('\x8a\x9a\x9f\xa7')('Wir können das nicht hören.')],
  ['CP850', 'de', inCodePage('\x84\x94\x81\xe1')(PROSE.de)],
  ['CP850, with ä and ß alone', 'de', inCodePage('\x84\x94\x81\xe1')('Er fährt in die große Stadt.')],
  ['lost letters', 'de', PROSE.de.replaceAll('ü', '\ufffd')],
  ['garbled apostrophes', 'en', readAsWindows('She didn’t load the cart, and he couldn’t sell the hay.')],
])('%s in %s is refused for its encoding', async (_, language, content) => {
  await expect(check(language, content)).rejects.toThrow(/garbled by a wrong encoding, as in .*UTF-8/);
});

test.each([
  ['prose', 'en', PROSE.en],
  ['prose', 'de', PROSE.de],
  ['loan words', 'en', 'The naïve fiancée of Dvořák ordered a crème brûlée at the café in São Paulo.'],
  ['foreign names', 'de', 'Dvořák traf Miloš und François im Café an der Straße nach Košice.'],
  ['old letters', 'de', 'Wir wuͤnſchen zu hoͤren, was er thun muß und erzaͤhlen will.'],
  ['dialect', 'en', "Aw dunno wot ye're a-doin' of, but yer feyther'll gie ye summat fer it, an' nowt else."],
  ['a few words', 'en', 'Dogs bark. Cats purr.'],
  ['a few words', 'de', 'Hunde bellen laut.'],
  [
    'a recipe',
    'en',
    'Dice onions. Melt butter. Add flour, stir well, add milk, stir again. Season generously. Bake 40 min. '.repeat(9),
  ],
  [
    'clinical notes',
    'en',
    'Pt c/o dyspnea, hx COPD. Give 5 mg prednisone po bid, 2 ml salbutamol neb prn. Recheck sats q4h. '.repeat(9),
  ],
  [
    'drilled sentences',
    'en',
    'Farmers load hay. Boys wipe mud. Girls load carts. Cooks wipe pans. Men pour oil. '.repeat(20),
  ],
  ['a quotation', 'en', `${PROSE.en} ${PROSE.de}`],
  [
    'headings',
    'de',
    'Grundstücksverkehrsgenehmigung Antragstellung Zuständigkeit Gebührenordnung Widerspruchsfrist '.repeat(9),
  ],
])('%s in %s is let through', async (_, lang, text) => {
  expect(await check(lang, text)).toEqual([text.trim()]);
});
