import { dirname, isAbsolute, join } from 'node:path';
import type { Classification, Matrix } from '../core/shapes.ts';
import { counted, someOf } from '../core/wording.ts';
import { verbKey } from '../features/columns.ts';
import { readClassification, readVerbList } from '../io/tables/read.ts';
import type { OpeningOptions } from '../profile/source.ts';
import { remembered } from './remembered.ts';
import { shippedFile } from './shipped.ts';
import { openSourceOf, type TableSource } from './sources.ts';
import { DESCRIPTION, type RunSetUp, SOURCE } from './spec/set-up.ts';
import { pick } from './spec/settings.ts';
import { type GoldTask, type Lists, onlyClasses, taskOf } from './tasks.ts';

export interface InputOptions extends OpeningOptions {
  /** In place of the source under the spec's `defaults`. */
  readonly source?: readonly string[];
}

/** The files, verbs and matrices of a study, each read or built once however many set-ups share it. */
export class Inputs {
  /** The sources that were opened, and the listed verbs that each lacks. */
  readonly #missing = new Map<TableSource, Set<string>>();
  readonly #classes = remembered<Promise<Classification>>();
  readonly #verbs = remembered<Promise<string[]>>();
  readonly #sources = remembered<Promise<TableSource>>();
  readonly #tasks = remembered<Promise<GoldTask>>();
  readonly #matrices = remembered<Promise<Matrix>>();

  constructor(
    readonly specFile: string,
    readonly options: InputOptions,
  ) {}

  /** A spec's paths start from its own folder, so it runs from anywhere. */
  #path(path: string): string {
    return isAbsolute(path) ? path : join(dirname(this.specFile), path);
  }

  #list(name: string): string {
    return shippedFile(name, 'gold standard') ?? this.#path(name);
  }

  classes(name: string): Promise<Classification> {
    return this.#classes(name, () => readClassification(this.#list(name), this.options));
  }

  async lists({ gold = '', classes, scoreClasses, seeds, verbs }: RunSetUp): Promise<Lists> {
    const chosen = onlyClasses(await this.classes(gold), classes);
    onlyClasses(chosen, scoreClasses);
    const given = typeof seeds === 'string' ? await this.classes(seeds) : undefined;
    const listed = typeof verbs === 'string' && this.#verbs(verbs, () => readVerbList(this.#list(verbs), this.options));
    return {
      gold: chosen,
      seeds: given && new Map([...given].filter(([name]) => classes?.includes(name) ?? true)),
      listed: (await listed) || [],
    };
  }

  source(setUp: RunSetUp): Promise<TableSource> {
    return this.#sources(pick(setUp, SOURCE), () => {
      const source = setUp.source?.map((path) => this.#path(path)) ?? this.options.source?.slice();
      return openSourceOf({ source, lang: setUp.lang, table: setUp.table && this.#path(setUp.table) }, this.options);
    });
  }

  task(setUp: RunSetUp): Promise<GoldTask> {
    return this.#tasks(pick(setUp, [...SOURCE, 'gold', 'classes', 'verbs', 'seeds', 'randomSeed']), async () => {
      const task = taskOf(await this.source(setUp), await this.lists(setUp), setUp);
      this.#missing.set(task.source, new Set([...(this.#missing.get(task.source) ?? []), ...task.missing]));
      return task;
    });
  }

  /** The task's verbs, and `guest` too if the source has it. */
  async counts(setUp: RunSetUp, guest?: string): Promise<Matrix> {
    const { key, source, verbs } = await this.task(setUp);
    const entry = guest === undefined ? undefined : source.lexicon.find(({ verb }) => verbKey(verb) === verbKey(guest));
    const added = entry && !verbs.includes(entry.verb) ? [entry.verb] : [];
    const description = pick(setUp, DESCRIPTION);
    return this.#matrices([key, added, description], () => source.matrix([...verbs, ...added], description));
  }

  /** A sentence on each source, and one on the verbs that it lacks, if any. */
  remarks(): { source: string; lacking?: string }[] {
    return [...this.#missing].map(([{ description }, verbs]) => ({
      source: `${description}.`,
      lacking:
        verbs.size > 0
          ? `The source lacks ${counted(verbs.size, 'listed verb')}: ${someOf([...verbs], 30)}. Such a verb is scored as a class of its own.`
          : undefined,
    }));
  }
}
