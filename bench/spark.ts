/**
 * Runs `examples/spark` on `local[2]`, and checks that it gives the single machine's profile and that a failed task
 * fails the job: `npx tsx bench/spark.ts [CORPUS]`, with `spark-submit` on the path.
 */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { count } from '../src/profile/count.ts';
import { openSource } from '../src/profile/source.ts';
import { textSample } from './count/samples.ts';
import { CLI, cached } from './shared.ts';

const folder = cached('spark');
const work = join(folder, 'work');
rmSync(folder, { recursive: true, force: true });
mkdirSync(work, { recursive: true });
const corpus = resolve(process.argv[2] ?? (await textSample('en')));

function submit(source: string, out: string, ...more: string[]): { status: number | null; stderr: string } {
  // biome-ignore format: options with their values
  const args = [
    '--master', 'local[2]', '--conf', 'spark.ui.enabled=false', '--conf', 'spark.driver.host=127.0.0.1',
    '--conf', 'spark.hadoop.mapreduce.input.fileinputformat.split.maxsize=8000000',
    resolve(import.meta.dirname, '../examples/spark/count.py'), source,
    '--lang', 'en', '--work', work, '--out', out, '--parts', '6', '--fan-in', '3', ...more,
    '--verbarium', `"${process.execPath}" "${CLI}"`,
  ];
  return spawnSync('spark-submit', args, { encoding: 'utf8', env: { ...process.env, SPARK_LOCAL_IP: '127.0.0.1' } });
}

/** All but where the sentences came from, which a pipe does not tell. */
async function contentOf(source: string): Promise<unknown[]> {
  const reader = await openSource([source]);
  const { info, ...counts } = await reader.counts();
  const examples = await reader.examples(counts.verbs);
  console.log(`${source}: ${info.words} words, ${counts.count.length} rows, ${examples.length} examples`);
  return [info.words, counts, examples.map(({ frame, text, marks }) => JSON.stringify([frame, text, marks]))];
}

const out = join(folder, 'spark.parquet');
const job = submit(corpus, out);
assert.equal(job.status, 0, job.stderr);
const single = join(folder, 'single.parquet');
await count([corpus], { out: single });
const expected = await contentOf(single);
assert.deepEqual(await contentOf(out), expected);
console.log('The profiles are equal.');

const [index, recounted] = [join(folder, 'index'), join(folder, 'recounted.parquet')];
const indexing = submit(corpus, index, '--index');
assert.equal(indexing.status, 0, indexing.stderr);
// A condition that every document meets, so that the uses are counted afresh.
await count([index], { out: recounted, where: ['file=standard input'] });
assert.deepEqual(await contentOf(recounted), expected);
console.log("The index's uses give that profile too.");

function expectFailure(files: Record<string, string>, message: RegExp): void {
  const spoilt = mkdtempSync(join(folder, 'spoilt-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(spoilt, name), content);
  const never = join(folder, 'never.parquet');
  const failed = submit(spoilt, never);
  assert.notEqual(failed.status, 0);
  assert.match(failed.stderr, message);
  assert.deepEqual([existsSync(never), readdirSync(work)], [false, []]);
}

const sound = 'She loaded the cart with hay.\n';
expectFailure({ sound, pdf: '%PDF-1.7\n' }, /standard input.*PDF/);
expectFailure({ sound, joined: `${sound}\n\0\0\0` }, /has a binary file/);
console.log('A failed task fails the job, and nothing is written.');
