import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../helpers.ts';
import { GOLD, HOSTILE, writeCorpus } from '../server/corpus.ts';
import { launchChromium, startExplorer } from './browser.ts';
import { classesShown, click, download, expectAccessible, openTab, openView, search, see } from './pages.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function explorer(...args) {
  const started = await startExplorer(...args);
  onTestFinished(started.crash);
  return started;
}

async function answer(page, opener, text) {
  await click(page, opener);
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test('a whole piece of work: count, read, correct, undo, restart, export, import', async () => {
  const folder = scratchFolder();
  const { corpus } = writeCorpus(folder);
  const work = ['--work', join(folder, 'work')];
  const first = await explorer(...work, '--port', '0');
  const page = await openTab(browser, first.address, /ERR_CONNECTION|ERR_EMPTY_RESPONSE/);

  await page.getByLabel('Drop corpus files').setInputFiles(corpus);
  await see(page, 'village.conllu');
  const listed = GOLD.flatMap(([, verbs]) => verbs).filter((verb) => verb !== 'cram');
  await page.getByLabel('Paste a list').fill(`${listed.join('\n')}\nFrobnicate`);
  await page.getByLabel('Number of classes').fill('4');
  await expectAccessible(page);
  await click(page, 'Find the classes');
  await see(page, '23 verbs in 4 classes');
  await see(page, /lacks 1 listed verb: frobnicate/);

  await search(page, 'load');
  await click(page, 'with-PP', 'link');
  await page
    .getByRole('complementary')
    .getByText(/loads the \w+ ?with the/)
    .first()
    .waitFor();
  await page.getByLabel('Note on load').fill(HOSTILE[1]);
  await page.locator('.facts a.word').first().click();
  await see(page, 'Saved the note on load');
  await answer(page, 'Rename…', HOSTILE[0]);
  await page.getByRole('heading', { level: 1, name: HOSTILE[0] }).waitFor();
  await page.getByRole('button', { name: 'Accept cram' }).waitFor();
  await expectAccessible(page);
  await click(page, 'Accept cram');
  await see(page, `Moved cram to ${HOSTILE[0]}`);

  const before = await classesShown(page);
  await search(page, 'climb');
  await answer(page, 'Move…', HOSTILE[2]);
  await see(page, `Started ${HOSTILE[2]} with climb`);
  const after = await classesShown(page);
  expect(after[HOSTILE[2]]).toContain('climb');
  await page.locator('main').press('Control+z');
  await see(page, 'Undone: Started');
  expect(await classesShown(page)).toEqual(before);

  await first.crash();
  await see(page, 'The explorer is not running');
  const second = await explorer(...work, '--port', new URL(first.address).port);
  expect(second.address).toBe(first.address);
  await page.reload();
  expect(await classesShown(page)).toEqual(before);
  await click(page, 'Redo');
  await see(page, 'Redone: Started');
  expect(await classesShown(page)).toEqual(after);

  await openView(page, 'Export');
  const [edited, report] = [join(folder, 'edited.csv'), join(folder, 'report.html')];
  writeFileSync(report, await download(page, 'Report with sentences'));
  const csv = (await download(page, 'CSV')).toString();
  writeFileSync(edited, csv.replace(/^(melt|thaw),("[^"]*"|[^,]*)/gm, '$1,Thawing'));
  await openView(page, 'Set-up');
  await page.getByLabel('As seeds').setInputFiles(edited);
  await see(page, /Pinned 24 verbs/);
  const imported = await classesShown(page);
  expect(imported.Thawing).toEqual(['melt', 'thaw']);
  for (const name of [HOSTILE[0], HOSTILE[2]]) expect(imported[name]).toEqual(after[name]);

  const mailed = await openTab(browser, pathToFileURL(report).href);
  expect(await classesShown(mailed)).toEqual(after);
  await search(mailed, 'load');
  await see(mailed, HOSTILE[1]);
});

test('two tabs see each other’s work: reviewing, dragging, merging, splitting and a new run', async () => {
  const folder = scratchFolder();
  const { corpus, gold } = writeCorpus(folder);
  const { address } = await explorer(
    corpus,
    '--gold',
    gold,
    '--space',
    'auto',
    '-k',
    '4',
    '--work',
    join(folder, 'work'),
    '--port',
    '0',
  );
  const [left, right] = [await openTab(browser, address), await openTab(browser, address)];
  const found = await classesShown(left);
  expect(Object.values(found).sort()).toEqual(GOLD.map(([, verbs]) => verbs.toSorted()).sort());
  const feeling = Object.keys(found).find((name) => found[name].includes('amuse'));

  await left.locator('[data-verb=crawl]').dragTo(left.locator('.entry:has([data-verb=amuse])'));
  await see(right, `Moved crawl to ${feeling}`);
  await openView(right, 'Review');
  await right.locator('.sentences').first().waitFor();
  await expectAccessible(right);
  await right
    .getByRole('button', { name: /^Keep in/ })
    .first()
    .click();
  await see(right, '2 verbs pinned');
  await see(left, /Pinned \w+ in/);

  await left.locator('.entry:has([data-verb=walk]) h3 a').click();
  await click(left, 'Merge…');
  await expectAccessible(left);
  await left.keyboard.type('amuse');
  await left.keyboard.press('Enter');
  await see(left, /Merged .+ into /);
  await left.locator('table [data-verb=amuse]:not(span > *)').waitFor();
  await click(left, 'Split in two');
  await see(right, /Split .+ in two/);

  await openView(right, 'Set-up');
  await right.getByRole('combobox', { name: 'Method' }).selectOption('stevenson-joanis');
  expect(await right.getByRole('combobox', { name: 'Features' }).inputValue()).toBe('stevenson-joanis');
  await right.getByLabel('Number of classes').fill('6');
  await click(right, 'Find the classes');
  await see(right, 'Before: 4 classes by the method auto');
  await expectAccessible(right);
  await openView(left, 'Runs');
  expect(Object.keys(await classesShown(left))).toHaveLength(6);
});

async function village() {
  const folder = scratchFolder();
  const work = ['--work', join(folder, 'work')];
  const server = await explorer(writeCorpus(folder).corpus, '-k', '4', ...work, '--port', '0');
  const restart = () => explorer(...work, '--port', new URL(server.address).port);
  const saved = async () => (await fetch(`${server.address}api/work`)).json();
  return { ...server, restart, saved };
}

test('a note that is typed while the explorer is stopped is said to be unsaved, and is saved later, once', async () => {
  const { address, crash, restart, saved } = await village();
  const page = await openTab(browser, address, /ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  await classesShown(page);
  await search(page, 'load');
  // A verb's page that is cut off while it loads shows only the failure.
  await page.locator('.sentences').first().waitFor();
  await crash();
  await page.getByLabel('Note on load').fill('hay, mostly');
  await openView(page, 'Review');
  await see(page, /The note on load is not saved/);
  await restart();
  await see(page, 'Saved the note on load');
  await page.locator('.sentences').first().waitFor();
  expect(await page.getByText(/not running|not saved/).count()).toBe(0);
  expect(await saved()).toMatchObject({
    revision: 2,
    overview: { verbs: expect.arrayContaining([expect.objectContaining({ note: 'hay, mostly' })]) },
  });
});

test('Review takes a double click once, has keys, keeps Later, and closes a dialog whose verb has gone', async () => {
  const { address, saved } = await village();
  const [page, other] = [await openTab(browser, address), await openTab(browser, address)];
  const first = () => page.locator('.decision h2').first().textContent();
  for (const tab of [page, other]) await openView(tab, 'Review');
  const keep = (tab) => tab.getByRole('button', { name: /^Keep in/ }).first();
  await page.locator('.sentences').first().waitFor();

  // The second click of a slow pair comes after the answer, and that of a quick pair before it.
  await keep(page).click();
  await see(page, '1 verb pinned');
  await keep(page).dispatchEvent('click', { detail: 2 });
  await keep(page).evaluate((button) => [button.click(), button.click()]);
  await see(page, '2 verbs pinned');

  await see(other, '2 verbs pinned');
  await page.locator('main').press('e');
  await page.getByRole('dialog').waitFor();
  await keep(other).click();
  await see(page, '3 verbs pinned');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect((await saved()).revision).toBe(4);

  const skipped = await first();
  await page.locator('main').press('l');
  await click(page, 'Switch between light and dark');
  await page.reload();
  expect(await first()).not.toBe(skipped);
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
});

test('Set-up counts the files that it shows, after a reload and after one is removed', async () => {
  const folder = scratchFolder();
  const tales = join(folder, 'tales');
  mkdirSync(tales);
  const { corpus } = writeCorpus(folder);
  const text = readFileSync(corpus, 'utf8');
  writeFileSync(join(tales, 'more.conllu'), text.replaceAll('load', 'lade'));
  writeFileSync(join(folder, 'verbs.txt'), 'load\nlade\nmelt\nboil\nwalk\nmarch\n');
  const { address } = await explorer('--work', join(folder, 'work'), '--port', '0');
  const page = await openTab(browser, address);
  await page.getByLabel('Drop corpus files').setInputFiles(corpus);
  await page.getByLabel('Pick a whole folder').setInputFiles(tales);
  await page.getByRole('button', { name: 'Remove tales' }).waitFor();
  await page.getByLabel('Their language').selectOption('en');

  await page.reload();
  await page.getByLabel('Drop corpus files').setInputFiles(join(folder, 'verbs.txt'));
  await see(page, 'verbs.txt is a list of verbs');
  expect(await page.getByLabel('Their language').inputValue()).toBe('en');
  await page.getByRole('button', { name: 'Find the classes' }).dblclick();
  await see(page, /6 verbs in/);
  await see(page, /From “tales”, “village.conllu”/);
  expect(await page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);

  await openView(page, 'Set-up');
  await click(page, 'Remove tales');
  await click(page, 'Find the classes');
  await see(page, /5 verbs in/);
});
