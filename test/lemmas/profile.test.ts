import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sumOf } from '../../src/algebra/sums.ts';
import { count, merge, show } from '../../src/index.ts';
import { readLemmaTable } from '../../src/io/tables/lemmas.ts';
import { openSource } from '../../src/profile/source.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { conlluOf, invented, noisyUses, repeated, VERBS } from './language.ts';

const [first, second] = VERBS;
const host = { form: second.forms[1], lemma: second.lemma };
const USES = [
  ...noisyUses(),
  ...repeated(20, { ...host, beside: { form: 'quox', lemma: 'quoxar' } }),
  ...repeated(2, { ...host, beside: { form: first.forms[3], lemma: invented(first) } }),
  ...repeated(3, { ...host, beside: { form: first.forms[1], lemma: first.lemma } }),
];

function workspace() {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  function file(name, text) {
    writeFileSync(at(name), text);
    return at(name);
  }
  async function counted(name, uses, options = {}) {
    const out = at(`${name}.parquet`);
    await count([file(`${name}.conllu`, conlluOf(uses))], { language: 'es', workers: 1, out, ...options });
    return out;
  }
  return { at, file, counted };
}

function wordsOf(profile, slot) {
  const isSlot = (role) => role.slot === slot && role.kind !== 'marker';
  const rows = [...profile.role.keys()].filter((row) => isSlot(profile.roles[profile.role[row]]));
  return rows.map((row) => [profile.words[profile.word[row]], profile.count[row]]).sort();
}

test('every command sees the same verbs: in the lexicon, the counts, the linked words and the examples', async () => {
  const { at, file } = workspace();
  const out = at('all.parquet');
  const { stdout } = verbarium([
    'count',
    file('all.conllu', conlluOf(USES)),
    '--lang',
    'es',
    '--workers',
    '1',
    '--out',
    out,
  ]);
  expect(stdout).toMatch(/of 120 verbs.*Merged 30 mistaken lemmas.*Set aside 20 uses.*: quox\./s);

  const reader = await openSource([out]);
  expect(reader.lexicon.map(({ verb }) => verb).sort()).toEqual(VERBS.map(({ lemma }) => lemma).sort());
  const own = await reader.counts([first.lemma]);
  const frames = [...own.count].filter((_, row) => own.roles[own.role[row]].kind === 'frame');
  expect([own.uses[0], sumOf(frames)]).toEqual([85, 85]);
  expect(wordsOf(own, 'object')).toEqual(first.nouns.map((noun) => [noun, 5]).sort());
  expect(wordsOf(await reader.counts([second.lemma]), 'coordinated')).toEqual([
    ['', 20],
    [first.lemma, 5],
  ]);
  const examples = await reader.examples([first.lemma]);
  expect(examples.some(({ text }) => text.startsWith(first.forms[3]))).toBe(true);
  expect(new Set(examples.map(({ verb }) => verb))).toEqual(new Set([first.lemma]));

  await expect(show(['quox'], { source: [out] })).rejects.toThrow(/quox \(set aside, since .* no dictionary form/);
  await expect(show([invented(first)], { source: [out] })).rejects.toThrow(`counted under "${first.lemma}"`);
});

test('parts that could not be judged add up to the whole, and pruning keeps its verbs', async () => {
  const { at, counted } = workspace();
  const isInfinitive = ({ feats }) => feats === 'VerbForm=Inf';
  const whole = await openSource([await counted('whole', USES)]);
  const parts = [
    await counted('a', USES.filter(isInfinitive)),
    await counted(
      'b',
      USES.filter((use) => !isInfinitive(use)),
    ),
  ];
  expect((await openSource([parts[1]])).lemmas.merged).toEqual([]);
  const summary = await merge(parts, { out: at('sum.parquet') });
  expect((await openSource([at('sum.parquet')])).lemmas).toEqual(whole.lemmas);
  expect(summary).toMatchObject({ verbs: 120, merged: 30, setAside: [{ verb: 'quoxar', uses: 20, forms: ['quox'] }] });

  // A verb with an invented lemma has 80 uses only when the two are added up.
  await merge(parts, { out: at('small.parquet'), minUses: 80, maxWords: 1 });
  await merge([at('small.parquet')], { out: at('again.parquet') });
  const again = await openSource([at('again.parquet')]);
  expect([again.lexicon, again.lemmas]).toEqual([whole.lexicon, whole.lemmas]);
});

test('a table corrects a profile as it is read, and one that was given to count is remembered by a merge', async () => {
  const { at, file, counted } = workspace();
  const lemmas = file('own.csv', `form,lemma\nquox,${first.lemma}\n`);
  const plain = await counted('plain', USES);
  const bytes = readFileSync(plain);
  const [before, after] = [await openSource([plain]), await openSource([plain], { lemmas })];
  expect(after.lexicon).toContainEqual({ verb: first.lemma, uses: 105 });
  expect([before.verbOf('quoxar'), after.verbOf('quoxar')]).toEqual([undefined, first.lemma]);
  expect(after.checksum).not.toBe(before.checksum);
  expect(readFileSync(plain).equals(bytes)).toBe(true);

  const parts = [await counted('a', USES.slice(0, 100), { lemmas }), await counted('b', USES.slice(100))];
  await merge(parts, { out: at('sum.parquet') });
  expect((await openSource([at('sum.parquet')])).lexicon).toEqual(after.lexicon);
});

test('a profile of format 1 has no forms, and a table still merges its verbs by name', async () => {
  const old = join(import.meta.dirname, '../profile/fixtures/format-1.parquet');
  const [a, b, ...rest] = (await openSource([old])).lexicon;
  const lemmas = workspace().file('own.tsv', `${b.verb}\t${a.verb}\tV;PST\n`);
  expect((await openSource([old], { lemmas })).lexicon).toEqual([{ verb: b.verb, uses: a.uses + b.uses }, ...rest]);
});

// biome-ignore format: a table
test.each([
  ['UniMorph', 'form\tforms\tN;PL\ndrink\tdrank\tV;PST\n\ndrink\tdrinks\tN;PL\ndrink\tdrunk\tV.PTCP;PST\n'],
  ['forms first', 'form,lemma\ndrank,drink\nDrunk,drink\n'],
  ['a title and notes', 'My verbs\n\nLemma;Word form;Notes\ndrink;drank;past\ndrink;drunk;\n'],
  ['a list of forms', 'verb\tforms\nto drink\tdrank, drunk\n'],
  ['word classes', 'word,lemma,POS\ndrank,drink,VERB\ndrunks,drunk,NOUN\ndrunk,drink,VBN\n'],
])('a table is read with %s', async (_, text) => {
  expect(await readLemmaTable(workspace().file('table.txt', text))).toEqual([['drank', 'drink'], ['drunk', 'drink']]);
});

test.each([
  ['drank,drink\ndrunk,drink\n', /:1: .*not clear which columns/],
  ['form,lemma\ndrank,drink\ndrunk,\n', /:3: .*no lemma/],
  ['form,lemma\n', /no verb forms/],
])('the table %j is refused', async (text, message) => {
  await expect(readLemmaTable(workspace().file('table.csv', text))).rejects.toThrow(message);
});
