import { writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { withAudience } from '../../src/core/audience-scope.ts';
import { commandName, offPage, optionName } from '../../src/core/options.ts';
import { workerFile } from '../../src/core/package-files.ts';
import { Pool } from '../../src/core/pool.ts';
import { discover } from '../../src/index.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { connect } from '../server/client.ts';
import { sourceFiles } from '../source-files.ts';

const PAGE = { at: 'page', controls: { language: 'the Language menu', assignAll: 'the box "Assign all"' } };

/** Each node of `src/` outside the command line that passes a test, as `file: text`. */
function nodesWhere(isWanted) {
  const found = [];
  for (const [file, text] of sourceFiles) {
    const visit = (node) => {
      if (isWanted(node)) found.push(`${file}: ${node.getText().slice(0, 80)}`);
      ts.forEachChild(node, visit);
    };
    if (!/^cli\/|^core\/options\.ts/.test(file)) visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  return found;
}

const isText = (node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);

test('no message outside the command line spells a flag or a command', () => {
  const flag = /(^|[\s"'(])(--[a-z]|-k\b)|\s--$|"verbarium [a-z]/;
  // CSS variables, and the flags of other programs.
  const foreign = /var\(--|--max-old-space-size|zstd -d|xmllint /;
  expect(nodesWhere((node) => isText(node) && flag.test(node.text) && !foreign.test(node.text))).toEqual([]);
});

test('no message is worded as its module loads, before its reader is known', () => {
  const words = (node) =>
    ts.isCallExpression(node) && /^(optionName|commandName|offPage)$/.test(node.expression.getText());
  expect(nodesWhere(words).length).toBeGreaterThan(20);
  expect(nodesWhere((node) => words(node) && !ts.findAncestor(node, ts.isFunctionLike))).toEqual([]);
});

test('jobs that run at once each word for their own reader', async () => {
  const message = async () => {
    await setTimeout(1);
    return `${optionName('language', 'de')}, ${offPage(commandName('train'), 'nothing')}`;
  };
  const jobs = [withAudience(PAGE, message), withAudience({ at: 'terminal' }, message), message()];
  expect(await Promise.all(jobs)).toEqual([
    '"de" as the Language menu, nothing',
    '--lang de, "verbarium train"',
    '`language: "de"`, `train()`',
  ]);
});

test('one fault names a property, a control or a flag', async () => {
  const run = () => discover([], { verbs: 'examples/verbs.txt', assignAll: true });
  await expect(run()).rejects.toThrow('`assignAll` needs classes');
  await expect(withAudience(PAGE, run)).rejects.toThrow('the box "Assign all" needs classes');
  const out = join(scratchFolder(), 'out');
  const { stderr } = verbarium(['discover', '--verbs', 'examples/verbs.txt', '--assign-all', '--out', out]);
  expect(stderr).toContain('--assign-all needs classes');
});

test("a user's text that looks like an option stays as it is", async () => {
  const name = '--lang `language`.txt';
  await expect(discover([], { verbs: `./${name}` })).rejects.toThrow(name);
  expect(verbarium(['discover', '--verbs', `./${name}`, '--out', 'out'], { cwd: scratchFolder() }).stderr).toContain(
    name,
  );
});

test("a worker thread words its messages for its pool's reader", async () => {
  const script = join(scratchFolder(), 'worker');
  const contents = `import { serve } from './pool.ts'; import { optionName } from './options.ts'; serve(optionName);`;
  await build({
    stdin: { contents, resolveDir: 'src/core' },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: `${script}.js`,
  });
  writeFileSync(
    join(dirname(script), 'package.json'),
    JSON.stringify({ name: 'verbarium', type: 'module', exports: { './package.json': './package.json' } }),
  );
  const open = () => new Pool(relative(dirname(workerFile('any')), script), undefined, { workers: 1 });
  const names = [];
  for (const pool of [withAudience(PAGE, open), withAudience({ at: 'terminal' }, open), open()]) {
    for await (const name of pool.map(['language'])) names.push(name);
    await pool.close();
  }
  expect(names).toEqual(['the Language menu', '--lang', '`language`']);
});

test("the server checks a run's options as the library does, and advises nothing that needs a terminal", async () => {
  const tab = await connect([], { work: join(scratchFolder(), 'work') });
  const run = (options) => tab.edit({ type: 'run', method: 'auto', ...options });
  await expect(run({ k: 2.5 })).rejects.toThrow('400 "Number of classes" cannot be 2.5.');
  await expect(run({ spaec: 'frames' })).rejects.toThrow('no option "spaec". Did you mean "Features"?');
  await tab.drop('conte.txt', 'Le chat dort sur la table.');
  await expect(run({ corpus: { from: 'uploads', language: 'fr' } })).rejects.toThrow(
    /"fr"\. Choose English or German\.$/,
  );
});
