import type { ExhibitCell, Sheet } from '../sections/exhibit.ts';
import { hasPublished, headRows, isNumeric, notesOf, SHORT, shownLabels, showsMargins, startsGroup } from './layout.ts';

// biome-ignore format: a table
const SPELLED_OUT: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}', '~': '\\textasciitilde{}', '^': '\\textasciicircum{}', '|': '\\textbar{}',
  '<': '\\textless{}', '>': '\\textgreater{}', '†': '\\dag{}', '–': '--', '[': '{[}', ']': '{]}', '*': '{*}',
  '"': '\\textquotedbl{}',
};

const escaped = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\~^|<>†–[\]*"&%$#_{}]/g, (sign) => SPELLED_OUT[sign] ?? `\\${sign}`);

const signed = (number: string): string => escaped(number).replace(/^-(?=\d)/, '$-$');

function cellText({ text, margin, published, oracle }: ExhibitCell, withMargin: boolean): string {
  const beside = [withMargin && margin && `$\\pm$${margin}`, published && `(${signed(published)})`].filter(Boolean);
  return `${signed(text)}${oracle ? '\\dag{}' : ''}${beside.length > 0 ? ` {\\scriptsize ${beside.join(' ')}}` : ''}`;
}

function columnKinds(sheet: Sheet): string {
  const isLong = (texts: readonly string[]): boolean => texts.some(({ length }) => length > SHORT);
  const kinds = [
    ...sheet.headings.map((_, level) => (isLong(sheet.rows.map(({ labels }) => labels[level] ?? '')) ? 'p' : 'l')),
    ...sheet.columns.map((_, c) =>
      isNumeric(sheet, c) ? 'r' : isLong(sheet.rows.map(({ cells }) => cells[c].text)) ? 'p' : 'l',
    ),
  ];
  const width = Math.min(0.45, 0.9 / kinds.filter((kind) => kind === 'p').length).toFixed(2);
  return kinds.map((kind) => (kind === 'p' ? `p{${width}\\linewidth}` : kind)).join('');
}

function headLines(sheet: Sheet): string[] {
  const rows = headRows(sheet);
  return rows.map((spans, level) => {
    let next = sheet.headings.length + 1;
    const rules = spans.map(({ columns, isGroup }) => {
      next += columns;
      return isGroup ? ` \\cmidrule(lr){${next - columns}-${next - 1}}` : '';
    });
    const cells = [
      ...sheet.headings.map((heading) => (level === rows.length - 1 ? escaped(heading) : '')),
      ...spans.map(({ label, columns }) =>
        level < rows.length - 1 ? `\\multicolumn{${columns}}{c}{${escaped(label)}}` : escaped(label),
      ),
    ];
    return `${cells.join(' & ')} \\\\${rules.join('')}`;
  });
}

/** A table to `\input`, which shrinks to the page where it has to. */
export function latexOf(title: string, sheet: Sheet): string {
  const margins = showsMargins(sheet);
  const body = sheet.rows.map(({ cells }, row) => {
    const texts = cells.map((cell) => cellText(cell, margins));
    const line = `${[...shownLabels(sheet, row).map(escaped), ...texts].join(' & ')} \\\\`;
    return startsGroup(sheet, row) ? `\\addlinespace\n${line}` : line;
  });
  const notes = [...(hasPublished(sheet) ? ['Published figures are in parentheses.'] : []), ...notesOf(sheet)];
  return `% Needs \\usepackage[T1]{fontenc} and \\usepackage{booktabs,adjustbox}.
\\begin{table}
\\centering
\\begin{adjustbox}{max width=\\linewidth, max totalheight=0.9\\textheight}
\\begin{tabular}{${columnKinds(sheet)}}
\\toprule
${headLines(sheet).join('\n')}
\\midrule
${body.join('\n')}
\\bottomrule
\\end{tabular}
\\end{adjustbox}
\\caption{${escaped([title.replace(/\.?$/, '.'), ...notes].join(' '))}}
\\end{table}
`;
}
