import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatCsv } from '../../src/io/tables/csv.ts';
import { verbarium } from '../helpers.ts';
import { HOSTILE, writeCorpus } from '../server/corpus.ts';
import { launchChromium } from './browser.ts';
import { classesShown, click, download, expectAccessible, openTab, openView, search, see } from './pages.ts';

const folder = mkdtempSync(join(tmpdir(), 'verbarium bericht '));
const report = (name) => pathToFileURL(join(folder, name, 'report.html')).href;
let browser: Browser;

beforeAll(async () => {
  const { corpus, gold } = writeCorpus(folder);
  const seeds = join(folder, 'seeds.csv');
  writeFileSync(
    seeds,
    formatCsv([['verb', 'class'], ...['load', 'walk', 'melt'].map((verb, i) => [verb, HOSTILE[i]])]),
  );
  const discover = (out, ...options) => {
    const { status, stderr } = verbarium(['discover', corpus, '-k', '4', '--out', join(folder, out), ...options]);
    expect(status, stderr).toBe(0);
  };
  discover('full', '--gold', gold, '--seeds', seeds, '--export', 'xlsx', 'verbnet', 'newick', 'svg');
  discover('bare', '--no-sentences', '--compare', 'built-in');
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test('a reader searches a verb, reads the sentences behind a figure, and goes back', async () => {
  const page = await openTab(browser, report('full'));
  expect(Object.keys(await classesShown(page))).toEqual(expect.arrayContaining(HOSTILE));
  await search(page, 'load');
  await click(page, 'onto-PP', 'link');
  const pane = page.getByRole('complementary');
  await pane.getByText(/^\d+ of \d+ uses$/).waitFor();
  for (const sentence of await pane.getByRole('listitem').allInnerTexts())
    expect(sentence).toMatch(/loads the \S+ onto the \w+ \.\s+village\.conllu, tales/);
  expect(await pane.locator('b').first().innerText()).toBe('loads');
  expect(await pane.locator('mark').first().innerText()).toMatch(/cart|wagon|barge|shelf/);
  await expectAccessible(page);

  await page.locator('.slots').getByRole('link', { name: HOSTILE[0] }).first().click();
  await pane.locator('mark', { hasText: HOSTILE[0] }).first().waitFor();
  await page.goBack();
  await pane.getByRole('heading', { name: 'load onto-PP' }).waitFor();
  await page.keyboard.press('Escape');
  await pane.waitFor({ state: 'detached' });
});

test('a selection in one plot shows in the others, and the cut can be dragged', async () => {
  const page = await openTab(browser, report('full'));
  await openView(page, 'Plots');
  const [tree, map, heat] = ['Dendrogram', 'Map.', 'Heat map'].map((name) => page.getByRole('region', { name }));
  await heat.getByText(HOSTILE[2], { exact: true }).click();
  await see(page, /^6 verbs: /);
  expect(await tree.locator('g:has(> .highlight) > text').allTextContents()).toContain('melt');
  expect(await map.locator('.highlight').count()).toBeGreaterThan(0);
  await tree.getByText('stroll').click();
  await see(page, '1 verb: stroll');
  expect(await heat.locator('g:has(> .highlight) > text').textContent()).toContain('<img');

  const cut = await tree.locator('[data-cut]').boundingBox();
  await page.mouse.move(cut.x + cut.width / 2, cut.y + 100);
  await page.mouse.down();
  await page.mouse.move(1200, cut.y + 100, { steps: 4 });
  await page.mouse.up();
  expect(await page.getByRole('spinbutton').inputValue()).toBe('24');
});

test.for(['light', 'dark'])('no view has a serious accessibility fault, in %s colours', async (colorScheme) => {
  const page = await openTab(browser, report('full'));
  await page.emulateMedia({ colorScheme });
  const views = {
    Plots: 'Classes by features',
    Compare: 'Leading heads',
    Scores: 'misplaced',
    Method: 'We grouped 24',
    Export: 'Newick',
    Classes: '24 verbs',
  };
  for (const [view, text] of Object.entries(views)) {
    await openView(page, view);
    await see(page, text);
    await expectAccessible(page);
  }
  await click(page, HOSTILE[0], 'link');
  await see(page, 'What marks it out');
  await expectAccessible(page);
});

test('no view is wider than a phone', async () => {
  const page = await openTab(browser, report('full'));
  await page.setViewportSize({ width: 360, height: 700 });
  for (const view of [
    'classes',
    'plots',
    'compare',
    'scores',
    'method',
    'export',
    'verb&name=load',
    'class&name==1%2B1',
  ]) {
    await page.goto(`${report('full')}#view=${view}`);
    await page.locator('main :is(table, svg.plot, dl, article)').first().waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth'), view).toBe(360);
  }
});

test('the page exports the same files as discover, and pictures of its plots', async () => {
  const page = await openTab(browser, report('full'));
  await openView(page, 'Export');
  const files = {
    CSV: 'classes.csv',
    Excel: 'classes.xlsx',
    Newick: 'dendrogram.nwk',
    'Heat map as SVG': 'heat-map.svg',
  };
  for (const [button, name] of Object.entries(files))
    expect((await download(page, button)).equals(readFileSync(join(folder, 'full', name))), name).toBe(true);
  const verbNet = Object.entries(unzipSync(await download(page, 'VerbNet XML')));
  expect(verbNet).toHaveLength(4);
  for (const [name, xml] of verbNet) expect(readFileSync(join(folder, 'full', name)).equals(xml)).toBe(true);
  for (const plot of ['Dendrogram', 'Map', 'Heat map', 'Confusion matrix'])
    expect((await download(page, `${plot} as PNG`)).toString('latin1', 1, 4)).toBe('PNG');
});

test('a report without sentences says so', async () => {
  const page = await openTab(browser, report('bare'));
  await see(page, '24 verbs');
  await search(page, 'melt');
  await see(page, 'The sentences were left out');
});

test('a report that was cut off in the mail says so where a part is missing', async () => {
  const whole = readFileSync(join(folder, 'full', 'report.html'), 'utf8');
  writeFileSync(join(folder, 'report.html'), whole.slice(0, whole.indexOf('id="plots"') + 40));
  const page = await openTab(browser, report('.'));
  await openView(page, 'Plots');
  await see(page, 'cut off or damaged');
});

test('a class says how it differs in the corpus that it was compared with', async () => {
  const page = await openTab(browser, report('bare'));
  await page.locator('.entry:has([data-verb=load]) h3 a').click();
  await see(page, /Uses in a million tokens: [\d.]+ here, [\d.]+ there/);
  await see(page, 'More often there');
  await expectAccessible(page);
});
