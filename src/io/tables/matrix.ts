import { describePlace, InputError } from '../../core/errors.ts';
import type { Matrix } from '../../core/shapes.ts';
import { foldWord } from '../../core/spelling.ts';
import { quoted } from '../../core/wording.ts';
import { findHeader, isLabelHeading, isNotesHeading, isTotalLabel, isVerbHeading } from './headings.ts';
import { type DecimalSign, numberIn } from './numbers.ts';
import { columnOf, filledCells, type Row, type Table, type TableOptions } from './table.ts';

const SHAPE = 'Give a row for each verb: the verb, and then a number for each feature.';
const ROW_NUMBERS = /^(|#|id|index|no\.?|nr\.?|row|unnamed: 0)$/i;
/** Most cells are like this, and mean the same under either decimal sign. */
const WHOLE_NUMBER = /^\d{1,15}$/;

const isNumeric = (cell: string): boolean => !Number.isNaN(numberIn(cell, '.')) || !Number.isNaN(numberIn(cell, ','));

interface Frame {
  readonly names: readonly string[];
  readonly verbColumn: number;
  readonly body: readonly Row[];
}

function frameOf({ file, rows }: Table): Frame {
  const header = findHeader(rows);
  let start = rows.findIndex(
    (row, i) =>
      i > (header?.row ?? -1) &&
      2 * row.cells.slice(1).filter(isNumeric).length >= Math.max(filledCells(row).length - 1, 1),
  );
  if (start < 0 && header && header.row < rows.length - 1) start = header.row + 1;
  if (start < 0) throw new InputError('This table has no rows of numbers.', SHAPE, { file });
  const first = rows[start].cells;
  // Pandas numbers its columns, and leaves the corner empty.
  const isNumbered =
    first[0] === '' ||
    (first.length > 3 &&
      first.slice(1).every((cell, i) => cell === String(i + Number(first[1]))) &&
      /^(word|name|item)s?$/i.test(first[0]));
  const above = rows.slice(0, start).findIndex((row) => filledCells(row).length >= Math.max(first.length - 1, 2));
  const at = header?.row ?? (above >= 0 ? above : isNumbered ? start : first.length === 2 ? start - 1 : -1);
  if (at < 0) return { names: first.map(() => ''), verbColumn: 0, body: rows.slice(start) };
  const body = rows.slice(at + 1).filter(({ cells }) => cells.join() !== rows[at].cells.join());
  // R writes no name above the row names.
  const lacksCorner = !header && body.every(({ cells }) => cells.length === rows[at].cells.length + 1);
  return { names: lacksCorner ? ['', ...rows[at].cells] : rows[at].cells, verbColumn: header?.verb ?? 0, body };
}

/** The decimal sign that the table's other numbers show, for those such as 1,234 that can be read with either. */
function decimalSignOf({ separator }: Table, body: readonly Row[]): DecimalSign | undefined {
  const signs = new Set<DecimalSign>();
  for (const { cells } of body)
    for (const cell of cells) {
      if (WHOLE_NUMBER.test(cell)) continue;
      const [point, comma] = [numberIn(cell, '.'), numberIn(cell, ',')].map(Number.isNaN);
      if (point !== comma) signs.add(point ? ',' : '.');
      if (signs.size > 1) return;
    }
  if (signs.size > 0) return [...signs][0];
  return separator === ';' || body.some(({ cells }) => cells.some((cell) => /\d,\d/.test(cell))) ? undefined : '.';
}

/** Whether the last row is a spreadsheet's sum of the others. */
function endsInTotal({ verbs, features, values }: Matrix): boolean {
  const last = (verbs.length - 1) * features.length;
  return (
    verbs.length > 2 &&
    isTotalLabel(verbs[verbs.length - 1]) &&
    features.every((_, feature) => {
      let sum = 0;
      for (let at = feature; at < last; at += features.length) sum += values[at];
      return Math.abs(sum - values[last + feature]) <= 0.01 * Math.abs(sum);
    })
  );
}

/** A table of verbs by features, with numbers as any spreadsheet writes them. */
export function matrixOf(table: Table, { warn }: TableOptions = {}): Matrix {
  const { file } = table;
  const { names, verbColumn, body } = frameOf(table);
  if (
    !ROW_NUMBERS.test(names[verbColumn] || 'none') &&
    body.length > 0 &&
    columnOf(body, verbColumn).every(isNumeric) &&
    !isVerbHeading(names[verbColumn])
  )
    throw new InputError('This table has no column of verbs.', SHAPE, { file });
  const columns = [...names.keys()].filter((column) => {
    if (column === verbColumn || (column < verbColumn && ROW_NUMBERS.test(names[column]))) return false;
    const isNotes = isNotesHeading(names[column]) && !columnOf(body, column).some(isNumeric);
    const other = isNotes ? 'notes' : isLabelHeading(names[column]) && 'classes or ids';
    if (other)
      warn?.(`${describePlace({ file })}Read the column ${quoted(names[column])} as ${other}, not as a feature.`);
    return !other;
  });
  const features = columns.map((column) => names[column].normalize('NFC') || `column ${column + 1}`);
  if (features.length === 0 || body.length === 0) throw new InputError('This table has no features.', SHAPE, { file });
  let sign: { readonly is?: DecimalSign } | undefined;
  const lines = new Map<string, number>();
  const values: number[] = [];

  const verbs = body.map(({ line, cells }) => {
    const refuse = (problem: string, remedy: string): never => {
      throw new InputError(problem, remedy, { file, line });
    };
    const verb = cells[verbColumn]?.normalize('NFC') || refuse('This row has no verb.', SHAPE);
    const earlier = lines.get(foldWord(verb));
    if (earlier)
      refuse(
        `The verb ${quoted(verb)} is listed twice, first on line ${earlier}.`,
        'Add the two rows up, or remove one.',
      );
    lines.set(foldWord(verb), line);
    if (cells.findLastIndex(Boolean) >= names.length)
      refuse(
        `The row of ${quoted(verb)} has more cells than the first row.`,
        'If its numbers have decimal commas, separate the cells with semicolons or tabs.',
      );

    const valueIn = (cell: string, feature: string): number => {
      const where = (): string => `The cell of ${quoted(verb)} in column ${quoted(feature)}`;
      if (cell === '') refuse(`${where()} is empty.`, 'Write 0 if the verb never has this feature.');
      const point = numberIn(cell, '.');
      const comma = numberIn(cell, ',');
      if (!Number.isFinite(point) && !Number.isFinite(comma))
        refuse(`${where()} holds ${quoted(cell)}, which is no number.`, 'Correct the cell, or remove the column.');
      if (Number.isNaN(comma) || point === comma) return point;
      if (Number.isNaN(point)) return comma;
      sign ??= { is: decimalSignOf(table, body) };
      if (!sign.is)
        refuse(
          `${where()} holds ${cell}, which could be ${point} or ${comma}.`,
          'Save the table as xlsx, or with decimal points and commas between the cells.',
        );
      return sign.is === '.' ? point : comma;
    };
    columns.forEach((column, feature) => {
      const cell = cells[column] ?? '';
      values.push(WHOLE_NUMBER.test(cell) ? Number(cell) : valueIn(cell, features[feature]));
    });
    return verb;
  });

  const matrix = { verbs, features, values: Float64Array.from(values) };
  if (!endsInTotal(matrix)) return matrix;
  warn?.(
    `${describePlace({ file, line: body[body.length - 1].line })}Left out this row, which is the sum of the others.`,
  );
  return { verbs: verbs.slice(0, -1), features, values: matrix.values.slice(0, -features.length) };
}
