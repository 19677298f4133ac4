import { describePlace, InputError } from '../../core/errors.ts';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import type { Classification, Matrix } from '../../core/shapes.ts';
import { counted, someOf } from '../../core/wording.ts';
import { type PlainFile, unpack } from '../packed/unpack.ts';
import { listFiles, nameOfSource } from '../sources.ts';
import { decodeText } from '../text.ts';
import { type ClassTable, classTableOf, gatherClasses } from './classification.ts';
import { parseTable } from './delimited.ts';
import type { ClassEntry } from './layout.ts';
import { matrixOf } from './matrix.ts';
import type { Table, TableOptions } from './table.ts';
import { verbListOf } from './verb-list.ts';
import { distinctVerbs } from './verbs.ts';

const SAVE_AS = 'Save it as CSV, xlsx or plain text.';
const NOT_A_TABLE: Partial<Record<NonNullable<PlainFile['kind']>, string>> = {
  pdf: 'a PDF file',
  rtf: 'a rich text file',
  docx: 'a Word document',
  office: 'an OpenDocument or other office file',
  oldOffice: 'an old or encrypted Excel or Word file',
  parquet: 'a profile or other Parquet file',
  otherArchive: 'a 7z or RAR archive',
  binary: 'a binary file',
};

async function bytesOf({ file, content }: PlainFile): Promise<Buffer> {
  const bytes = await content.peek(LIMITS.tableBytes + 1);
  if (bytes.length <= LIMITS.tableBytes) return bytes;
  const problem = `This is larger than the limit of ${inMegabytes(LIMITS.tableBytes)} for a list or table.`;
  throw new InputError(problem, 'Check that it is the right file.', { file });
}

async function tableIn(plain: PlainFile, options: TableOptions): Promise<Table> {
  const { file, kind } = plain;
  if (kind === 'xlsx') return (await import('./workbook.ts')).parseWorkbook(await bytesOf(plain), file, options);
  const other = kind && NOT_A_TABLE[kind];
  const text = other ? '' : decodeText(await bytesOf(plain));
  const is = other ?? (/^\s*(<[?!a-z]|\{\s*"|\[\s*["[{])/i.test(text) ? 'XML, HTML or JSON' : undefined);
  if (is) throw new InputError(`This is ${is}, not a list or table.`, SAVE_AS, { file });
  return parseTable(text, file, options);
}

/** The one table at a path, however it is packed, or the members of the VerbNet classes there. */
export async function readTable(path: string, options: TableOptions): Promise<Table | ClassEntry[]> {
  const members: ClassEntry[] = [];
  const tables: Table[] = [];
  let others = 0;
  for (const source of await listFiles([path]))
    for await (const plain of unpack(source)) {
      if (/<VNCLASS\b/.test(decodeText(await plain.content.peek(4096)))) {
        const { verbNetEntries } = await import('./verbnet.ts');
        members.push(...verbNetEntries(decodeText(await bytesOf(plain)), plain.file));
      } else if (plain.found && /\.xml$/i.test(plain.file)) {
        options.warn?.(`Skipped ${plain.file}: it is no VerbNet class.`);
      } else if (!source.found && !/\.(dtd|xsd)$/.test(plain.file) && ++others === 1)
        tables.push(await tableIn(plain, options));
    }
  if (members.length > 0) return members;
  if (others === 1) return tables[0];
  const problem = 'This is a folder or archive with no VerbNet classes.';
  throw new InputError(problem, 'Name a single list or table.', { file: nameOfSource(path) });
}

/** The verbs of a list, a table or a VerbNet folder: each once, in order, in small letters. */
export async function readVerbList(path: string, options: TableOptions = {}): Promise<string[]> {
  const found = await readTable(path, options);
  return Array.isArray(found) ? distinctVerbs(found.map(({ verb }) => verb)) : verbListOf(found, options);
}

/** The classes of a table or a VerbNet folder, and apart from them the verbs that have an empty class. */
export async function readClassTable(path: string, options: TableOptions = {}): Promise<ClassTable> {
  const found = await readTable(path, options);
  return Array.isArray(found) ? gatherClasses(found, path, options) : classTableOf(found, options);
}

/** Seeds or a gold standard. It warns of verbs that have an empty class, and leaves them out. */
export async function readClassification(path: string, options: TableOptions = {}): Promise<Classification> {
  const { classes, unclassed } = await readClassTable(path, options);
  if (unclassed.length > 0)
    options.warn?.(
      `${describePlace({ file: path })}${counted(unclassed.length, 'verb has', 'verbs have')} no class here: ${someOf(unclassed)}.`,
    );
  return classes;
}

export async function readMatrix(path: string, options: TableOptions = {}): Promise<Matrix> {
  const found = await readTable(path, options);
  if (!Array.isArray(found)) return matrixOf(found, options);
  throw new InputError('These are VerbNet classes, not a table of numbers.', 'Give verbs by features.', { file: path });
}
