import type { IncomingMessage } from 'node:http';
import { basename, resolve } from 'node:path';
import type { z } from 'zod';
import { InputError, type Warn } from '../core/errors.ts';
import { LIMITS, MEGABYTE } from '../core/limits.ts';
import { parseTable } from '../io/tables/delimited.ts';
import { readClassification, readVerbList } from '../io/tables/read.ts';
import { verbListOf } from '../io/tables/verb-list.ts';
import type { OpeningOptions } from '../profile/source.ts';
import { plotDataOf } from '../report/plot-data.ts';
import { explorerHtml, reportHtml } from '../report/report-html.ts';
import { methods } from '../study/methods.ts';
import { spaces } from '../study/spaces.ts';
import { correction, running, scoring, seeding } from './changes.ts';
import { planIntake } from './corpora.ts';
import { bodyOf, type RequestHandler } from './http.ts';
import type { Edit, Status, WorkView } from './protocol.ts';
import { pagesOf, suggest } from './questions.ts';
import { editSchema, pagesSchema } from './schemas.ts';
import { readSeedTable } from './seed-table.ts';
import { isDropped, Uploads } from './uploads.ts';
import { overviewOfWork } from './view.ts';
import type { ReadingOptions } from './work.ts';
import type { Change, Tools, Workbench } from './workbench.ts';

const EDIT_BYTES = 4 * MEGABYTE;

const METHOD_CHOICES = Object.entries(methods).map(([name, { label, space }]) => ({
  name,
  label,
  spaces: [...new Set([space, ...Object.keys(spaces)])],
}));

async function parsed<Value>(request: IncomingMessage, schema: z.ZodType<Value>): Promise<Value> {
  const body = await bodyOf(request, EDIT_BYTES);
  const result = schema.safeParse(await body.json().catch(() => undefined));
  if (!result.success) throw new InputError('This cannot be done.', result.error.issues[0].message);
  return result.data;
}

async function filesIn(request: IncomingMessage): Promise<File[]> {
  const form = await (await bodyOf(request, LIMITS.tableBytes)).formData().catch(() => new FormData());
  return form.getAll('file').filter((file) => typeof file !== 'string');
}

/** The explorer's API. `counting` says how dropped files are counted. */
export function routesOf(
  bench: Workbench,
  counting: Pick<OpeningOptions, 'model' | 'workers' | keyof ReadingOptions>,
): Record<string, RequestHandler> {
  const saved = bench.revision > 0 ? bench.state.outcome.step.corpus : undefined;
  const earlier = saved && 'sources' in saved && saved.sources.some(isDropped) ? saved : undefined;
  // Dropped files are read as they were before a restart. A work file may not name other files to read, though.
  const { textColumn = earlier?.reading?.textColumn, where = earlier?.reading?.where } = counting;
  const forgotten = Object.entries({
    model: earlier?.model,
    lemmas: earlier?.reading?.lemmas,
    metadata: earlier?.reading?.metadata,
  }).flatMap(([option, file]) => (file && !counting[option as keyof typeof counting] ? basename(file) : []));
  const uploads = new Uploads(bench.folder, textColumn);
  const plots = () =>
    plotDataOf(bench.state.outcome.discovery, bench.state.outcome.study, bench.state.outcome.step.randomSeed);

  async function apply(revision: number, edit: Edit): Promise<WorkView> {
    if (edit.type === 'undo' || edit.type === 'redo') return bench.travel(revision, edit.type);
    return bench.change(revision, async (current, tools) => {
      const listed = (list: string): string[] => verbListOf(parseTable(list), tools);
      if (edit.type === 'start')
        return correction({ type: 'start', verbs: listed(edit.list), name: edit.name })(current, tools);
      if (edit.type !== 'run') return correction(edit)(current, tools);

      const { type: _, list, corpus, ...settings } = edit;
      const dropped = corpus?.from === 'uploads';
      const sources = dropped ? await uploads.paths() : [];
      if (dropped && forgotten.length > 0)
        tools.warn(`The files were counted without ${forgotten.join(' and ')}, as the explorer was started without.`);
      const options = { ...(dropped && { ...counting, textColumn, where }), language: corpus?.language };
      return running({
        settings,
        verbs: list === undefined ? undefined : list.trim() ? listed(list) : 'all',
        offered: (await uploads.list()).map(({ name }) => name),
        intake: corpus && (await planIntake(bench.folder, sources, options, uploads.plain)),
      })(current, tools).catch((error) => {
        if (error instanceof InputError) error.message = uploads.plain(error.message);
        throw error;
      });
    });
  }

  const readAs =
    <Table>(
      reader: (path: string, options: { warn: Warn }) => Promise<Table>,
      change: (read: (tools: Tools) => Promise<Table>) => Change,
    ): RequestHandler =>
    async (query, request) => {
      const files = await filesIn(request);
      return bench.change(
        Number(query.get('revision')),
        change(({ warn }) => uploads.read(files, reader, warn)),
      );
    };

  return {
    'GET /': explorerHtml,
    'GET /api/status': async (): Promise<Status> => ({
      uploads: await uploads.list(),
      revision: bench.revision,
      task: bench.task,
      folder: resolve(bench.folder),
      methods: METHOD_CHOICES,
    }),
    'GET /api/work': () => bench.state.view,
    'GET /api/plots': () => ({ overview: bench.state.view.overview, plots: plots() }),
    'POST /api/pages': async (_, request) => pagesOf(bench.state.outcome, await parsed(request, pagesSchema)),
    'GET /api/suggestions': (query) => suggest(bench.state.outcome, query.get('class') ?? ''),
    'GET /api/report': (query) =>
      reportHtml(bench.state.outcome, overviewOfWork(bench.state.outcome, query.get('sentences') === 'true'), plots()),
    'POST /api/edit': async (query, request) => apply(Number(query.get('revision')), await parsed(request, editSchema)),
    'POST /api/seeds': readAs(readSeedTable, seeding),
    'POST /api/gold': readAs(readClassification, scoring),
    'POST /api/verbs': async (_, request) => uploads.read(await filesIn(request), readVerbList, () => {}),
    'POST /api/cancel': () => bench.cancel(),
    'PUT /api/upload': (query, request) => uploads.add(query.get('name') ?? '', request),
    'DELETE /api/upload': (query) => uploads.remove(query.get('name') ?? ''),
  };
}
