import { type Markup, type MarkupContent, markup } from '../../io/markup.ts';
import { htmlPage } from '../../report/html-page.ts';
import type { Exhibit, ExhibitCell, Sheet } from '../sections/exhibit.ts';
import { headRows, isNumeric, notesOf, SHORT, shownLabels, showsMargins, startsGroup } from './layout.ts';

export interface Chapter extends Exhibit {
  readonly id: string;
  readonly title: string;
  readonly about?: string;
}

export const tableFile = ({ id }: Pick<Chapter, 'id'>, extension: string): string => `tables/${id}.${extension}`;

export const figureFile = ({ id, figures = [] }: Pick<Chapter, 'id' | 'figures'>, figure: number): string =>
  `figures/${id}${figures.length > 1 ? `_${figure + 1}` : ''}.svg`;

const STYLES = `
main { max-width: 78rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; }
summary { cursor: pointer; color: var(--accent); }
nav ul { columns: 24rem; margin: 0.5rem 0; padding: 0; list-style: none; }
h2 { margin-top: 2.5rem; }
.scroll { overflow-x: auto; }
thead th { vertical-align: bottom; }
thead th.figure { text-align: right; }
thead th.over { border-bottom: none; text-align: center; }
thead th.group span { display: block; border-bottom: 1px solid var(--rule); }
tbody tr:nth-child(even) { background: var(--panel); }
tbody tr.starts { border-top: 1px solid var(--rule); }
th:first-child { padding-left: 0.4rem; }
.published, .margin { color: var(--faint); font-size: 0.75rem; }
.wide .published, section:not(#claims) .wide .margin { display: block; }
.same { color: var(--accent); font-weight: bold; }
sup { display: inline-block; width: 0; line-height: 0; }
sup + span { margin-left: 0.3em; }
.short { white-space: nowrap; }
td.long { min-width: 17rem; }
#claims tbody th { min-width: 16rem; }
#claims td:first-of-type { font-weight: bold; }
#claims td.long, #claims td.short { min-width: 6rem; white-space: normal; }
.figures { display: flex; flex-wrap: wrap; gap: 1.25rem 2rem; }
figure { margin: 0.5rem 0 0; max-width: min(30rem, 100%); break-inside: avoid; }
figure svg { max-width: 100%; height: auto; }
figcaption, .notes { color: var(--faint); font-size: 0.8125rem; }
@media print { details, .files { display: none; } .scroll { overflow: visible; } }
`;

/** From this many columns on, the published figure stands under ours. */
const WIDE = 7;

const lengthOf = (text: string): string => (text.length > SHORT ? 'long' : 'short');

function drawCell({ text, margin, published, oracle }: ExhibitCell, numeric: boolean, withMargin: boolean): Markup {
  const same = published === text;
  return markup`<td class="${numeric ? 'number' : lengthOf(text)}"${margin && markup` title="± ${margin}"`}>${[
    text,
    oracle && markup`<sup>†</sup>`,
    withMargin && margin && markup` <span class="margin">±${margin}</span>`,
    published && markup` <span class="published${same ? ' same' : ''}">(${published})</span>`,
  ]}</td>`;
}

function drawSheet(sheet: Sheet, title: string): Markup {
  const numeric = sheet.columns.map((_, column) => isNumeric(sheet, column));
  const margins = showsMargins(sheet);
  const head = headRows(sheet).map((spans, level, { length }) =>
    level < length - 1
      ? markup`<tr>${sheet.headings.map(() => markup`<td></td>`)}${spans.map(({ label, columns, isGroup }) => (isGroup ? markup`<th class="over group" colspan="${columns}"><span>${label}</span></th>` : markup`<td colspan="${columns}"></td>`))}</tr>`
      : markup`<tr>${sheet.headings.map((heading) => markup`<th>${heading}</th>`)}${spans.map(({ label }, column) => markup`<th class="${numeric[column] ? 'figure' : 'text'}">${label}</th>`)}</tr>`,
  );
  const body = sheet.rows.map(({ cells }, row) => {
    const labels = shownLabels(sheet, row).map((label) =>
      label ? markup`<th scope="row" class="${lengthOf(label)}">${label}</th>` : markup`<td></td>`,
    );
    const drawn = cells.map((cell, column) => drawCell(cell, numeric[column], margins));
    return markup`<tr${startsGroup(sheet, row) && markup` class="starts"`}>${labels}${drawn}</tr>\n`;
  });
  return markup`<div class="scroll${sheet.columns.length >= WIDE ? ' wide' : ''}" tabindex="0" role="group" aria-label="${title}"><table><thead>${head}</thead><tbody>\n${body}</tbody></table></div>`;
}

function drawChapter(chapter: Chapter): Markup {
  const { id, title, about, sheet, figures = [], remarks = [] } = chapter;
  const notes = [...remarks, ...(sheet ? notesOf(sheet) : [])].filter(Boolean);
  const drawn = figures.map(
    ({ svg, caption }, i) =>
      markup`<figure>${svg}<figcaption>${caption} <a class="files" href="${figureFile(chapter, i)}">SVG</a></figcaption></figure>\n`,
  );
  const files =
    sheet &&
    markup` <span class="files"><a href="${tableFile(chapter, 'csv')}">CSV</a> · <a href="${tableFile(chapter, 'tex')}">LaTeX</a></span>`;
  const content: MarkupContent = [
    about && markup`<p>${about}</p>`,
    sheet && drawSheet(sheet, title),
    figures.length > 0 && markup`<div class="figures">${drawn}</div>`,
    markup`<p class="notes">${notes.join(' ')}${files}</p>`,
  ];
  return markup`<section id="${id}"><h2>${title}</h2>\n${content}</section>\n`;
}

const READING = 'Each score has a 95% interval. Where a table does not show it as ±, point at the score.';
const PUBLISHED = ' A published figure stands in parentheses, in bold where ours is the same.';

export function pageOf(title: string, paragraphs: readonly string[], chapters: readonly Chapter[]): string {
  const hasPublished = chapters.some(({ results }) => results?.some(({ published }) => published !== undefined));
  const body = markup`<main><h1>${title}</h1>
${paragraphs.map((text) => markup`<p>${text}</p>`)}
<p>${READING}${hasPublished && PUBLISHED} Every number is in <a href="results.csv">results.csv</a>, and <a href="spec.yaml">spec.yaml</a> is the study.</p>
<details><summary>Contents</summary><nav><ul>${chapters.map(({ id, title }) => markup`<li><a href="#${id}">${title}</a></li>`)}</ul></nav></details>
${chapters.map(drawChapter)}</main>`;
  return htmlPage({ title, body, styles: STYLES });
}
