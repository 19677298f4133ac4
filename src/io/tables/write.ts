import { extname } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { type Matrix, rowOf } from '../../core/shapes.ts';
import { writeOutput } from '../output.ts';
import { formatCsv, type Rows } from './csv.ts';

const EXCEL_COLUMNS = 2 ** 14;

/** Writes CSV, or TSV or xlsx if the path ends so. */
export async function writeTable(path: string, rows: Rows): Promise<void> {
  const extension = extname(path).toLowerCase();
  if (extension !== '.xlsx') return writeOutput(path, formatCsv(rows, extension === '.tsv' ? '\t' : ','));
  if (rows[0].length > EXCEL_COLUMNS)
    throw new InputError(`A workbook holds ${EXCEL_COLUMNS} columns at most.`, 'Write CSV instead.', { file: path });
  const { default: writeWorkbook } = await import('write-excel-file/node');
  return writeOutput(path, await writeWorkbook(rows.map((row) => [...row])).toBuffer());
}

export const writeMatrix = (path: string, matrix: Matrix): Promise<void> =>
  writeTable(path, [['verb', ...matrix.features], ...matrix.verbs.map((verb, row) => [verb, ...rowOf(matrix, row)])]);
