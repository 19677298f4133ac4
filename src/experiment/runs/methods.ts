import { labelsIn } from '../../papers/cases.ts';
import { openLexicon } from '../../study/lexicon.ts';
import { openStudy } from '../../study/open.ts';
import type { RunSetUp } from '../spec/set-up.ts';
import type { GoldTask } from '../tasks.ts';
import { attempt, type Done, type Run } from './perform.ts';

/** A run of a whole method, as `discover` has it. */
export interface MethodRun {
  readonly task: GoldTask;
  readonly setUp: RunSetUp;
  readonly run: Run;
}

/** These stay in the main thread, as they all rest on one lexicon for each source, which is most of their work. */
export async function* performMethods(all: readonly MethodRun[]): AsyncIterable<Done> {
  for (const source of new Set(all.map(({ task }) => task.source))) {
    const reader = source.reader();
    const own = all.filter(({ task }) => task.source === source);
    await openLexicon(reader, [...new Set(own.flatMap(({ task }) => task.verbs))]);
    for (const { task, setUp, run } of own) {
      const { k, seeds, randomSeed } = run.options;
      const verbs = run.rows?.map((row) => task.verbs[row]) ?? task.verbs;
      const study = await openStudy(reader, { method: setUp.method, verbs, randomSeed });
      yield attempt(run.key, () => {
        const classes = study.partition({ k, seeds, assignAll: setUp.assignAll });
        return { labels: [...labelsIn(classes, task.verbs)], names: [...classes.keys()] };
      });
    }
  }
}
