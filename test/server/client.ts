import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { explore } from '../../src/server/explore.ts';
import { scratchFolder } from '../helpers.ts';
import { writeCorpus } from './corpus.ts';

/** Starts an explorer, and talks to it as one tab does. */
export async function connect(sources, options) {
  const explorer = await explore(sources, { port: 0, workers: 1, ...options });
  onTestFinished(explorer.close);
  await explorer.ready;
  const ask = async (path, init?) => {
    const response = await fetch(`${explorer.address}api/${path}`, init);
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json();
  };
  const tab = {
    ...explorer,
    ask,
    work: (await ask('status')).revision > 0 ? await ask('work') : undefined,
    async post(path, body, revision = tab.work?.revision ?? 0) {
      tab.work = await ask(`${path}?revision=${revision}`, { method: 'POST', body });
      return tab.work;
    },
    edit: (edit, revision?) => tab.post('edit', JSON.stringify(edit), revision),
    give(role, text) {
      const form = new FormData();
      form.append('file', new File([text], 'table.csv'));
      return tab.post(role, form);
    },
    drop: (name, body) => ask(`upload?${new URLSearchParams({ name })}`, { method: 'PUT', body }),
    entry: (verb) => tab.work.overview.verbs.find((entry) => entry.verb === verb),
    classes: () => tab.work.overview.classes.map(({ name, verbs }) => [name, verbs.toSorted()]),
  };
  return tab;
}

/** An explorer on the made-up corpus, with its four classes found. */
export async function village(options = {}) {
  const folder = scratchFolder();
  const { corpus, gold } = writeCorpus(folder);
  const work = join(folder, 'work');
  return { folder, corpus, gold, work, tab: await connect([corpus], { work, k: 4, ...options }) };
}
