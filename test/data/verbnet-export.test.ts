import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeOutputs } from '../../src/io/output.ts';
import { readClassification } from '../../src/io/tables/read.ts';
import { verbNetFiles } from '../../src/report/exports/verbnet.ts';
import { scratchFolder, shared } from '../helpers.ts';
import { AWKWARD, overviewWith } from '../report/findings.ts';

test('VerbNet’s own classes and awkward ones are exported validly, and VerbNet’s come back unchanged', async () => {
  const folder = scratchFolder();
  const archive = shared('data/en/gold/verbnet3.4.tar.xz');
  execFileSync('tar', ['-xf', archive, 'verbnet3.4/vn_schema-3.xsd', 'verbnet3.4/vn_class-3.dtd'], { cwd: folder });
  const verbNet = await readClassification(archive);
  const files = verbNetFiles(overviewWith([...verbNet, ...AWKWARD.filter(([name]) => !verbNet.has(name))]));
  await writeOutputs(folder, Object.fromEntries(files.map(({ name, content }) => [name, content])));

  const names = files.map(({ name }) => name);
  for (const schema of [
    ['--schema', 'verbnet3.4/vn_schema-3.xsd'],
    ['--dtdvalid', 'verbnet3.4/vn_class-3.dtd'],
  ]) {
    const lint = spawnSync('xmllint', ['--noout', ...schema, ...names], { cwd: folder, encoding: 'utf8' });
    expect(lint.status, lint.stderr).toBe(0);
  }
  const back = await readClassification(join(folder, 'verbnet'));
  expect(verbNet.size).toBeGreaterThan(300);
  for (const [name, verbs] of verbNet) expect(back.get(name), name).toEqual(verbs);
});
