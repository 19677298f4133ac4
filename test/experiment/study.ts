import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random.ts';
import { experiment } from '../../src/experiment/experiment.ts';
import { scratchFolder } from '../helpers.ts';

export const VERBS = Array.from({ length: 30 }, (_, i) => `verb${String.fromCharCode(97 + (i % 26), 97 + i / 26)}`);
const NAMES = ['A', 'B', 'C'];

const classTable = (verbs, classOf) => `verb,class\n${verbs.map((verb, i) => `${verb},${classOf(i)}\n`).join('')}`;

/** Three classes of ten verbs. The feature `sign` tells them apart, and four larger ones are noise. */
function featureTable() {
  const random = seededRandom(7);
  const row = (verb, i) => [verb, 1 + (i % 3) + random() / 10, ...[1, 2, 3, 4].map(() => 1 + 5 * random())];
  return `verb,sign,w,x,y,z\n${VERBS.map((verb, i) => `${row(verb, i)}\n`).join('')}`;
}

/** A folder with a table, its gold classes, three seeds a class, and a spec that has these parts. */
export function studyOf(parts) {
  const folder = scratchFolder();
  const path = (name) => join(folder, name);
  const write = (name, text) => writeFileSync(path(name), text);
  write('table.csv', featureTable());
  write(
    'gold.csv',
    classTable(VERBS, (i) => NAMES[i % 3]),
  );
  write(
    'other-gold.csv',
    classTable(VERBS, (i) => NAMES[Math.floor(i / 10)]),
  );
  write(
    'seeds.csv',
    classTable(VERBS.slice(0, 9), (i) => NAMES[i % 3]),
  );
  const spec = { title: 'A study', defaults: { table: 'table.csv', gold: 'gold.csv' }, ...parts };
  write('spec.json', JSON.stringify(spec, null, 1));
  return {
    path,
    write,
    output: (name) => readFileSync(path(`out/${name}`), 'utf8'),
    run: (options = {}, name = 'spec.json') => experiment(path(name), { out: path('out'), workers: 1, ...options }),
  };
}

export const tableOf = (fields) => ({ sections: [{ kind: 'table', id: 'grid', ...fields }] });
