import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { train } from '../../src/api/train.ts';
import { readTreebank } from '../../src/corpus/treebank.ts';
import { scratchFolder, verbarium } from '../helpers.ts';

const TREEBANK = join(import.meta.dirname, '../../examples/tiny.conllu');

function saved(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

describe('parse', () => {
  test('writes CoNLL-U with the text, ranges and spacing', () => {
    const { stdout } = verbarium(['parse', '-'], { input: 'She\tdidn’t sing.' });
    const lines = stdout.split('\n').map((line) => line.split('\t'));
    expect(
      lines.map((fields) => (fields.length === 10 ? [fields[0], fields[1], fields[9]].join(' ') : fields[0])),
    ).toEqual([
      '# newdoc id = standard input#1',
      '# newpar',
      '# sent_id = 1-1',
      '# text = She didn’t sing.',
      '1 She _',
      '2-3 didn’t _',
      '2 did _',
      '3 n’t _',
      '4 sing SpaceAfter=No',
      '5 . _',
      '',
      '',
    ]);
  });

  test('says the same in CoNLL-U and JSON, with any number of workers', async () => {
    const lines = Array.from(
      { length: 1500 },
      (_, i) => `The ${i} millers loaded their carts with hay, and they didn't rest. Nobody sang ${'la'.repeat(120)}.`,
    );
    const text = saved('a.txt', lines.join('\n'));
    const [one, two] = ['1', '2'].map((workers) => verbarium(['parse', text, '--workers', workers]).stdout);
    expect(two === one).toBe(true);
    expect(one).toContain('# sent_id = 2-1\n');
    const gist = ({ text, words }) => JSON.stringify([text, words]);
    const read = await readTreebank([saved('a.conllu', one)]);
    expect(JSON.parse(verbarium(['parse', text, '--json']).stdout).map(gist)).toEqual(read.map(gist));
  });

  test('keeps the sentences and tokens of a file that has them', async () => {
    const parsed = await readTreebank([saved('a.conllu', verbarium(['parse', TREEBANK]).stdout)]);
    const tokens = ({ text, words }) => [text, words.map(({ form }) => form)];
    expect(parsed.map(tokens)).toEqual((await readTreebank([TREEBANK])).map(tokens));
  });

  test('stops before any output when the text is in another language', () => {
    const { status, stdout, stderr } = verbarium(['parse', TREEBANK, '--lang', 'de']);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('--lang en');
  });
});

describe('train', () => {
  test('makes a model that has learned its treebank, and that parse takes', () => {
    const out = join(scratchFolder(), 'tiny.model');
    const { stdout, stderr } = verbarium([
      'train',
      TREEBANK,
      '--dev',
      TREEBANK,
      '--epochs',
      '60',
      '--out',
      out,
      '--json',
    ]);
    expect(stderr).toMatch(/only 1\d\d words/);
    expect(JSON.parse(stdout)).toMatchObject({ language: 'und', sentences: 15, scores: { words: 100, lemmas: 100 } });
    expect(JSON.parse(stdout).scores.las).toBeGreaterThan(95);
    expect(verbarium(['parse', '-', '--model', out], { input: 'She wiped a door.' }).stdout).toMatch(
      /door\tNOUN.*\t2\tobj/,
    );
  });

  test('gives the same bytes each time, also with raw text', async () => {
    const raw = [saved('raw.txt', 'The weaver dyed the cloth with woad. A weaver sang.\n'.repeat(40))];
    const folder = scratchFolder();
    const stages = new Set();
    for (const name of ['a', 'b']) {
      await train([TREEBANK], {
        out: join(folder, name),
        raw,
        epochs: 3,
        onProgress: ({ stage }) => stages.add(stage),
      });
    }
    expect([...stages]).toEqual(['Reading', 'Learning words', 'Training a teacher', 'Parsing', 'Training']);
    expect(readFileSync(join(folder, 'a')).equals(readFileSync(join(folder, 'b')))).toBe(true);
  });

  test('refuses bad input before the work, and writes nothing', async () => {
    const out = join(scratchFolder(), 'x.model');
    const [first] = readFileSync(TREEBANK, 'utf8').split('\n\n');
    await expect(train([saved('a.txt', 'She sang a song.')], { out })).rejects.toThrow(/no trees/);
    await expect(train([saved('a.conllu', first)], { out })).rejects.toThrow(/only 8 words/);
    await expect(train([TREEBANK], { out, dev: 'absent.conllu' })).rejects.toThrow(/no such file/);
    await expect(train([TREEBANK], { out, raw: [TREEBANK] })).rejects.toThrow(/plain text/);
    await expect(train([TREEBANK], { out: saved('notes.txt', 'mine') })).rejects.toThrow(/overwrite/);
    await expect(train([TREEBANK], { out, signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
    expect(existsSync(out)).toBe(false);
  });
});
