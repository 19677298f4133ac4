import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf, fuzz, SAVINGS } from '../io/files.ts';
import { fixture, visited } from './documents.ts';
import { read, readContent } from './reading.ts';

const SRT = readFileSync(fixture('subs.srt'), 'utf8');
const CHAT = readFileSync(fixture('chat-shape.cha'), 'utf8');
const VTT = `WEBVTT - A film
Kind: captions

STYLE
::cue { color: red }

NOTE Nobody says this.

opening
00:01.000 --> 00:03.000 align:start
<v Ann>The farmer <c.loud>loaded</c>

second cue
00:03.100 --> 00:05.000
<v Ann>the truck with hay. She gave him the money.
`;
const SAID = ['The farmer loaded the truck with hay. She gave him the money.'];
const srt = (...cues: string[]) =>
  cues.map((text, i) => `${i + 1}\n00:00:0${i},000 --> 00:00:0${i},900\n${text}\n`).join('\n');

test.each([
  ['SubRip', SRT, SAID],
  ['WebVTT', VTT, SAID],
  [
    'SBV',
    '0:00:01.000,0:00:03.000\nThe farmer loaded\n\n0:00:03.100,0:00:05.000\nthe truck.\n',
    ['The farmer loaded the truck.'],
  ],
  ['CHAT', CHAT, ['do you want more milk?', 'I want milk.']],
])('%s gives what was said, however it was saved', async (_, sample, texts) => {
  for (const [saving, save] of Object.entries(SAVINGS))
    expect(await readContent(save(sample)), saving).toMatchObject({ texts, warnings: [] });
  await fuzz(Buffer.from(sample), read);
});

test.each([
  ['two speakers', srt('- Load it\n- I will not.'), ['Load it', 'I will not.']],
  ['sounds and names', srt('[door slams]', '{\\an8}(sighs) She left.', 'JOHN: He came.'), ['She left.', 'He came.']],
  ['dots at a break', srt('She loaded...', '...the truck.'), ['She loaded the truck.']],
  [
    'a name on each cue',
    srt('Ann Lee: She loaded', 'Ann Lee: the truck.', 'Bo: Yes.'),
    ['She loaded the truck.', 'Yes.'],
  ],
  [
    'rolling captions',
    'WEBVTT\n\n00:01.000 --> 00:02.000\n \nshe<00:01.500><c> loaded</c>\n\n00:02.000 --> 00:03.000\nshe loaded\nthe truck\n',
    ['she loaded the truck'],
  ],
])('subtitles may have %s', async (_, text, texts) => {
  expect((await readContent(text)).texts).toEqual(texts);
});

test.each([
  ['<I want> [/] I want &-uh milk . \x151_2\x15', 'I want milk.'],
  ['he goed [: went] [* m] home (be)cause (.) it rained +...', 'he went home because it rained.'],
  ['+< she put [//] took the ice+cream\n\tfrom Santa_Claus xxx ! [+ exc]', 'she took the icecream from Santa Claus!'],
  ['the doggie@c 0is ba:rking &=laughs ?', 'the doggie barking?'],
])('the codes of CHAT are no words: %j', async (utterance, text) => {
  expect((await readContent(`@UTF8\n@Begin\n${`*CHI:\t${utterance}\n`.repeat(3)}@End\n`)).texts).toEqual([
    text,
    text,
    text,
  ]);
});

test('CHAT gives its language and the child’s age', async () => {
  const text = CHAT.replace('eng', 'deu').replace('*MOT', '@ID:\tdeu|Leo|CHI|2;03.04|male|||Target_Child|||\n*MOT');
  expect((await readContent(text)).samples[0].language).toBe('de');
  expect((await visited(fileOf(text)))[0].fields).toEqual({ corpus: 'Leo', age: '2;03.04', sex: 'male' });
});

test('the BNC2014 is read with its tags or without', async () => {
  expect((await read(fixture('bnc2014-shape.xml'))).items).toMatchObject([
    { document: 'X001', lemmas: 'she load the cart with hay' },
    { document: 'X001', lemmas: 'we eat some apple' },
  ]);
  const plain =
    '<text id="X2"><header><rec_year>2014</rec_year></header><body>\n<u n="1">she <trunc>lo</trunc> loaded it</u></body></text>';
  expect(await visited(fileOf(plain))).toMatchObject([
    { text: 'she loaded it', id: 'X2', fields: { rec_year: '2014' } },
  ]);
});

test('SubStation subtitles are refused, and not read as prose', async () => {
  const file =
    '[Script Info]\nTitle: A film\n\n[Events]\nDialogue: 0,0:00:01.00,0:00:04.00,Default,,0,0,0,,She left.\n';
  await expect(readContent(file)).rejects.toThrow(/SubStation.*SRT/);
});
