import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readClassTable } from '../../src/io/tables/read.ts';

const INSTALL_TIME = 600_000;
const root = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'verbarium-'));
const tarball = () =>
  join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );

// Under "npm test", npm's own variables would point the commands below back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))|^NODE_ENV$/.test(name)),
);
const shell = (command: string, cwd: string) => promisify(exec)(command, { cwd, env });
const run = (program: string, args: string[], cwd: string) => promisify(execFile)(program, args, { cwd, env });

const TEXT = ['She', 'The farmer', 'They', 'My uncle']
  .flatMap((who) => [
    `${who} loaded the cart with hay.`,
    `${who} filled the glass with water.`,
    `${who} walked to the station.`,
    `${who} ran to the door.`,
  ])
  .join('\n');

const PROGRAM = `import { discover, InputError } from 'verbarium';

const result = await discover(['mein Köder.txt'], { verbs: ['load', 'fill', 'walk', 'run'], k: 2 });
const names: string[] = result.classes.map(({ name }) => name);
// @ts-expect-error The types are real ones, so a wrong option is caught.
const refusal = await discover([], { k: 'two', method: 'none' }).catch((error: unknown) => error);
console.log(names.length, refusal instanceof InputError);
`;

const ORIGINS = {
  async 'the tarball'() {
    await shell(`npm pack --pack-destination "${scratch}"`, root);
    return tarball();
  },
  async 'a git URL'() {
    // A repository of the files as they are now, committed or not.
    const repository = join(scratch, 'verbarium.git');
    const settings = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
    const git = (...args: string[]) =>
      run('git', [...settings, '--git-dir', repository, '--work-tree', root, ...args], root);
    await run('git', ['init', '--bare', repository], scratch);
    await git('add', '--all');
    await git('commit', '--quiet', '--message', 'Snapshot');
    return `git+${pathToFileURL(repository)}`;
  },
};
const folderFor = (origin: string) => join(scratch, `Wörter from ${origin}`);

beforeAll(async () => {
  const install = async ([origin, prepare]) => {
    const folder = folderFor(origin);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(folder, 'mein Köder.txt'), TEXT);
    await shell(`npm install --prefer-offline --no-audit --no-fund "${await prepare()}"`, folder);
  };
  await Promise.all(Object.entries(ORIGINS).map(install));
}, INSTALL_TIME);

afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

test('the tarball is under 30 MB', () => {
  expect(statSync(tarball()).size).toBeLessThan(30e6);
});

test('nothing that is installed runs a script, and only DuckDB holds native code', () => {
  const folder = folderFor('the tarball');
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages)).toContain('node_modules/commander');
  expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true, encoding: 'utf8' });
  const native = files.filter((file) => /\.node$|binding\.gyp$/.test(file));
  expect([...new Set(native.map((file) => file.split(/[\\/]/)[0]))]).toEqual(['@duckdb']);
});

describe.each(Object.keys(ORIGINS))('installed from %s', (origin) => {
  const cwd = folderFor(origin);

  test('npx verbarium discover finds classes in raw text, and exports them', async () => {
    await shell('npx --no verbarium discover "mein Köder.txt" -k 2 --out "neue Klassen" --export xlsx png', cwd);
    const { classes } = await readClassTable(join(cwd, 'neue Klassen', 'classes.csv'));
    expect([...classes.values()].map((verbs) => verbs.toSorted().join()).sort()).toEqual(['fill,load', 'run,walk']);
  });

  test('explore serves its page on loopback', async () => {
    const cli = join(cwd, 'node_modules/verbarium/dist/cli.js');
    const server = spawn(process.execPath, [cli, 'explore', '--port', '0', '--json'], {
      cwd,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const ended = once(server, 'exit');
    try {
      const [printed] = await Promise.race([once(server.stdout, 'data'), ended]);
      const { address } = JSON.parse(printed);
      expect(new URL(address).hostname).toMatch(/^(127\.0\.0\.1|localhost)$/);
      expect(await (await fetch(address)).text()).toMatch(/<title>.*Verbarium.*<script/s);
    } finally {
      server.kill();
      await ended;
    }
  });

  test('a TypeScript program compiles against the types, and runs', async () => {
    writeFileSync(join(cwd, 'program.ts'), PROGRAM);
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2022'];
    const { stdout: complaints } = await run(process.execPath, [tsc, ...flags, 'program.ts'], cwd).catch(
      (error) => error,
    );
    expect(complaints).toBe('');
    expect((await run(process.execPath, ['program.js'], cwd)).stdout).toBe('2 true\n');
  });
});
