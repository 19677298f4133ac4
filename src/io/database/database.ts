import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import api from '@duckdb/node-api';
import bindings from '@duckdb/node-bindings';
import { InputError } from '../../core/errors.ts';
import { defaultWorkers, type PoolOptions } from '../../core/pool.ts';
import type { ColumnType, TableSchema, Vector } from './chunks.ts';
import { identifier, joined, raw, type Sql, type SqlValue, sql } from './sql.ts';

/** Past this, DuckDB sorts and groups on disk. */
const MEGABYTES = 600;
const MEGABYTES_PER_THREAD = 250;
/** Some steps cannot go on disk, or misjudge their needs. One that fails is tried again with so many times the memory. */
const RETRY_FACTOR = 2;

const isOutOfMemory = (error: Error): boolean => error.message.startsWith('Out of Memory');

export interface DatabaseOptions extends PoolOptions {
  /** A folder for what does not fit into memory. DuckDB makes it when it needs it, and removes it. */
  readonly scratch: string;
}

export interface ParquetOptions {
  readonly compression: 'snappy' | 'zstd' | 'gzip';
  /** A reader can skip a group, but must unpack all of a column within one. */
  readonly rowsPerGroup: number;
  /** By default a column with many distinct values has no dictionary. */
  readonly isAllDictionaries?: boolean;
  readonly metadata?: Readonly<Record<string, string>>;
}

export interface TableFiller {
  append(chunk: Vector): void;
  close(): void;
}

function typeOf(type: ColumnType, boolean: api.DuckDBType): api.DuckDBType {
  if (typeof type === 'string') return { text: api.VARCHAR, integer: api.INTEGER, boolean }[type];
  const inner = Object.entries(type).map(([name, child]) => [name, typeOf(child, boolean)] as const);
  return Array.isArray(type) ? api.LIST(inner[0][1]) : api.STRUCT(Object.fromEntries(inner));
}

function copyVector(target: bindings.Vector, source: Vector): void {
  const { values, validity, longRows, longTexts, children, length } = source;
  if (length === 0) return;
  bindings.vector_ensure_validity_writable(target);
  bindings.copy_data_to_vector_validity(target, 0, validity.buffer, 0, validity.byteLength);
  if (values.length > 0) bindings.copy_data_to_vector(target, 0, values.buffer, 0, values.byteLength);
  for (let i = 0; i < longRows.length; i++) bindings.vector_assign_string_element(target, longRows[i], longTexts[i]);
  if (values.length > 0 && children.length > 0) {
    bindings.list_vector_reserve(target, children[0].length);
    bindings.list_vector_set_size(target, children[0].length);
    copyVector(bindings.list_vector_get_child(target), children[0]);
  } else for (const [i, child] of children.entries()) copyVector(bindings.struct_vector_get_child(target, i), child);
}

/** An empty list has no type of its own. */
function bound(value: SqlValue): [api.DuckDBValue, api.DuckDBType | undefined] {
  if (typeof value !== 'object' || value === null) return [value, undefined];
  return [api.listValue(value), api.LIST(typeof value[0] === 'number' ? api.BIGINT : api.VARCHAR)];
}

/** DuckDB gives only the system's words for a refusal. With its code, `reading` and `writing` can word it. */
function withSystemCode(error: Error): Error {
  if (isOutOfMemory(error))
    return new InputError(
      'There is too little memory or disk for this.',
      'Make room, or use fewer workers.',
      {},
      { cause: error },
    );
  if (/^Invalid Input Error/.test(error.message) && /regex|missing|repetition|escape|perl op/i.test(error.message))
    return new InputError(
      `This pattern is no regular expression (${error.message.replace(/^.*?Error: |\n.*/gs, '')}).`,
      'Correct it.',
    );
  const message = error.message.includes('IO Error') ? error.message.toLowerCase() : '';
  const [code] = [...getSystemErrorMap().values()].find(([, words]) => message.includes(`: ${words}`)) ?? [];
  return code ? Object.assign(error, { code, syscall: 'duckdb' }) : error;
}

/** DuckDB, in memory and with no network. It is slow to load, so import this file only when needed. */
export class Database {
  readonly #instance: api.DuckDBInstance;
  readonly #connection: api.DuckDBConnection;
  readonly #megabytes: number;
  readonly #signal?: AbortSignal;
  readonly #interrupt = (): void => this.#connection.interrupt();

  private constructor(
    instance: api.DuckDBInstance,
    connection: api.DuckDBConnection,
    megabytes: number,
    signal?: AbortSignal,
  ) {
    this.#megabytes = megabytes;
    this.#instance = instance;
    this.#connection = connection;
    this.#signal = signal;
    signal?.addEventListener('abort', this.#interrupt);
    // Node would wait for a running query before it exits.
    process.prependListener('exit', this.#interrupt);
  }

  static async open({ scratch, workers = defaultWorkers(), signal }: DatabaseOptions): Promise<Database> {
    const megabytes = MEGABYTES + workers * MEGABYTES_PER_THREAD;
    const instance = await api.DuckDBInstance.create(':memory:', {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      threads: String(workers),
      memory_limit: `${megabytes}MB`,
      temp_directory: resolve(scratch),
      enable_external_file_cache: 'false',
    });
    const database = new Database(instance, await instance.connect(), megabytes, signal);
    await database.run(sql`SET GLOBAL parquet_metadata_cache = true`);
    return database;
  }

  async #execute({ parts }: Sql, connection = this.#connection): Promise<api.DuckDBMaterializedResult> {
    const values = [...new Set(parts.filter((part) => typeof part !== 'string'))];
    const text = parts.map((part) => (typeof part === 'string' ? part : `$${values.indexOf(part) + 1}`)).join('');
    const pairs = values.map(({ value }) => bound(value));
    const attempt = (): Promise<api.DuckDBMaterializedResult> => {
      this.#signal?.throwIfAborted();
      return connection.run(
        text,
        pairs.length > 0 ? pairs.map(([value]) => value) : undefined,
        pairs.map(([, type]) => type) as api.DuckDBType[],
      );
    };
    try {
      return await attempt().catch(async (error: Error) => {
        if (!isOutOfMemory(error)) throw error;
        await connection.run(`SET memory_limit = '${RETRY_FACTOR * this.#megabytes}MB'`);
        return attempt();
      });
    } catch (error) {
      this.#signal?.throwIfAborted();
      throw withSystemCode(error as Error);
    }
  }

  /** Returns how many rows the statement wrote. */
  async run(statement: Sql): Promise<number> {
    return (await this.#execute(statement)).rowsChanged;
  }

  /** The rows as plain objects. They come as JSON, which is parsed much faster than DuckDB's values are converted. */
  async rows<Row>(query: Sql): Promise<Row[]> {
    const rows = await (await this.#execute(sql`SELECT to_json(result) FROM (${query}) result`)).getRows();
    return rows.map(([json]) => JSON.parse(json as string));
  }

  columns(table: Sql): Promise<{ name: string; type: string }[]> {
    return this.rows(sql`SELECT column_name AS name, column_type AS type FROM (DESCRIBE FROM ${table})`);
  }

  /** Makes a table, to be filled in bulk. Other statements may run meanwhile, and see its rows once it is closed. */
  async createTable(table: string, schema: TableSchema): Promise<TableFiller> {
    const columns = Object.entries(schema).map(
      ([name, type]) => sql`${identifier(name)} ${raw(String(typeOf(type, api.BOOLEAN)))}`,
    );
    const types = Object.values(schema).map((type) => typeOf(type, api.INTEGER));
    const connection = await this.#instance.connect();
    await this.#execute(sql`CREATE OR REPLACE TABLE ${identifier(table)} (${joined(columns)})`, connection);
    const appender = await connection.createAppender(table);
    return {
      append({ children, length }) {
        const chunk = api.DuckDBDataChunk.create(types, length);
        for (const [i, column] of children.entries())
          copyVector(bindings.data_chunk_get_vector(chunk.chunk, i), column);
        appender.appendDataChunk(chunk);
      },
      close() {
        appender.closeSync();
        connection.closeSync();
      },
    };
  }

  async writeParquet(query: Sql, path: string, options: ParquetOptions): Promise<void> {
    const { compression, rowsPerGroup, isAllDictionaries, metadata = {} } = options;
    const pairs = Object.entries(metadata).map(([key, value]) => sql`${identifier(key)}: ${value}`);
    await this.run(sql`
      COPY (${query}) TO ${resolve(path)} (
        FORMAT parquet, COMPRESSION ${compression}, ROW_GROUP_SIZE ${rowsPerGroup}, USE_TMP_FILE false,
        WRITE_BLOOM_FILTER false
        ${isAllDictionaries ? sql`, DICTIONARY_SIZE_LIMIT ${2 * rowsPerGroup}` : sql`, PARQUET_VERSION v2`}
        ${pairs.length > 0 ? sql`, KV_METADATA {${joined(pairs)}}` : sql``}
      )`);
  }

  async onOneThread(work: () => Promise<void>): Promise<void> {
    const [{ threads }] = await this.rows<{ threads: number }>(sql`SELECT current_setting('threads') AS threads`);
    await this.run(sql`SET threads = 1`);
    await work();
    await this.run(raw(`SET threads = ${threads}`));
  }

  close(): void {
    this.#signal?.removeEventListener('abort', this.#interrupt);
    process.off('exit', this.#interrupt);
    this.#connection.closeSync();
    this.#instance.closeSync();
  }
}
