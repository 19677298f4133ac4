import type { Metadata } from '../corpus/metadata.ts';
import { sumTallies } from '../corpus/skipped.ts';
import { ChunkWriter, type Vector } from '../io/database/chunks.ts';
import type { Database, TableFiller } from '../io/database/database.ts';
import { identifier, parquet, type Sql, sql } from '../io/database/sql.ts';
import { type DocumentPart, type IndexedBlock, isSameDocument } from './block-indexer.ts';
import { columnOfField, withFieldColumns } from './documents.ts';
import type { Checkpoint, RunFolder } from './run-folder.ts';
import { checkSentenceCount, DOCUMENTS, TABLE_NAMES, TABLES, type TableName, type UseTables } from './tables.ts';

/** A job that is killed loses this much work, and the time of one spill. */
const SPILL_INTERVAL_MS = 20_000;
/** About 150 MB. */
const SPILL_USES = 250_000;

/** The first two columns of uses and sentences are their documents' and sentences' numbers within the block. */
function renumber({ children }: Vector, ...firsts: number[]): void {
  for (const [column, first] of firsts.entries()) {
    const { values } = children[column];
    for (let row = 0; row < values.length; row++) values[row] += first;
  }
}

/** Numbers the rows of a corpus's blocks, in order, and spills them into a folder as runs of Parquet files. */
export class RunWriter {
  readonly #documents = new ChunkWriter(DOCUMENTS);
  #progress: Checkpoint;
  #tables?: Record<TableName, TableFiller>;
  #uses = 0;
  #spilledAt = performance.now();
  /** A run is written while the next one fills. */
  #spilling = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly folder: RunFolder,
    start: Checkpoint,
    private readonly metadata?: Metadata,
    private readonly spillUses = SPILL_USES,
  ) {
    this.#progress = start;
  }

  get progress(): Checkpoint {
    return this.#progress;
  }

  async #openTables(): Promise<Record<TableName, TableFiller>> {
    const run = this.#progress.runs + 1;
    const tables = TABLE_NAMES.map(async (name) => [
      name,
      await this.database.createTable(`${name}_${run}`, TABLES[name]),
    ]);
    return Object.fromEntries(await Promise.all(tables));
  }

  #addDocument({ origin, tokens, sentences }: DocumentPart, documentId: number): void {
    const { columns } = this.#documents;
    const row = this.#documents.addRow();
    const { file, id, number } = origin;
    const fields = [origin.fields, this.metadata?.fieldsFor(origin)]
      .flatMap((given) => Object.entries(given ?? {}))
      .map(([name, value]) => [columnOfField(name), value]);
    columns.document_id.integer(row, documentId);
    columns.file.text(row, file);
    columns.document.text(row, id ?? `${file}#${number}`);
    columns.tokens.integer(row, tokens);
    columns.sentences.integer(row, sentences);
    columns.fields.text(row, JSON.stringify(Object.fromEntries(fields)));
  }

  async add(block: IndexedBlock): Promise<void> {
    const before = this.#progress;
    const { documents } = block;
    const goesOn = documents.length > 0 && isSameDocument(documents[0].origin, before.lastDocument);
    const firstDocument = before.documents - Number(goesOn);
    this.#progress = {
      ...before,
      blocks: before.blocks + 1,
      documents: firstDocument + documents.length,
      sentences: documents.reduce((sum, { sentences }) => sum + sentences, before.sentences),
      tokens: documents.reduce((sum, { tokens }) => sum + tokens, before.tokens),
      skips: sumTallies([...before.skips, ...block.skips]),
      lastDocument: documents.at(-1)?.origin ?? before.lastDocument,
    };
    checkSentenceCount(this.#progress.sentences);

    this.#tables ??= await this.#openTables();
    for (const [i, part] of documents.entries()) this.#addDocument(part, firstDocument + i);
    for (const name of ['uses', 'sentences'] as const)
      for (const chunk of block[name]) {
        renumber(chunk, firstDocument, before.sentences);
        this.#tables[name].append(chunk);
        if (name === 'uses') this.#uses += chunk.length;
      }
    if (this.#uses >= this.spillUses || performance.now() > this.#spilledAt + SPILL_INTERVAL_MS) await this.#spill();
  }

  async #spill(): Promise<void> {
    const tables = this.#tables ?? (await this.#openTables());
    for (const chunk of this.#documents.take()) tables.documents.append(chunk);
    for (const name of TABLE_NAMES) tables[name].close();
    [this.#tables, this.#uses, this.#spilledAt] = [undefined, 0, performance.now()];
    const checkpoint = { ...this.#progress, runs: this.#progress.runs + 1 };
    this.#progress = checkpoint;
    await this.#spilling;
    this.#spilling = this.folder.save(checkpoint, async (name, draft) => {
      const table = identifier(`${name}_${checkpoint.runs}`);
      await this.database.writeParquet(sql`FROM ${table}`, draft, { compression: 'snappy', rowsPerGroup: 2 ** 17 });
      await this.database.run(sql`DROP TABLE ${table}`);
    });
    // A failure is met at the next spill.
    this.#spilling.catch(() => {});
  }

  /** Spills the rest, and gives all the runs as tables. */
  async finish(): Promise<UseTables> {
    if (this.#tables || this.#progress.runs === 0) await this.#spill();
    await this.#spilling;
    const all = (table: TableName): Sql =>
      parquet(...Array.from({ length: this.#progress.runs }, (_, run) => this.folder.fileOf(run, table)));
    return {
      uses: all('uses'),
      sentences: all('sentences'),
      documents: await withFieldColumns(this.database, all('documents')),
    };
  }

  /** Lets go of the database, after a failure too. */
  async close(): Promise<void> {
    for (const table of Object.values(this.#tables ?? {})) table.close();
    this.#tables = undefined;
    await this.#spilling.catch(() => {});
  }
}
