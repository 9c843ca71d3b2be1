// How the panel finds, follows and remembers its file, and what it does when things go wrong.
import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { labelled } from '../../panel/session';
import { csvOf, writeBars } from '../../support/bars';
import { useEditor } from '../support/editor';
import { countsOf, PanelPage } from '../support/panel';

const daily = (count, seed = 1) => csvOf(count, { seed, minutes: 1440, start: 100, volatility: 0.01 });
/** The first twelve days of January to May, or the first five of each month. */
const AMBIGUOUS = `date,close\n${Array.from({ length: 60 }, (_, row) => `${(row % 12) + 1}/${Math.floor(row / 12) + 1}/2020,${100 + (row % 7)}\n`).join('')}`;
const MARKUP = '<img src=x onerror=alert(1)>';
const LINK = '[run](command:x) $(trash)';
const HOSTILE = `<b>[x](command:y).csv`;

const editor = useEditor({
  files: {
    'kept.csv': daily(300),
    'other.csv': daily(200, 2),
    'growing.csv': daily(200),
    'edited.csv': daily(100),
    'saved.csv': daily(300, 3),
    'dates.csv': AMBIGUOUS,
    'empty.csv': '',
    [HOSTILE]: `date,symbol,close,${MARKUP}\n${[MARKUP, LINK].flatMap((symbol) => Array.from({ length: 28 }, (_, day) => `2020-01-${day + 1},${symbol},${100 + (day % 5)},1\n`)).join('')}`,
    'batch/a.csv': daily(100),
    'batch/b.csv': 'no,prices\nin,here\n',
    'batch/c.csv': AMBIGUOUS,
    'batch/d.csv': AMBIGUOUS,
  },
  samples: false,
});

const read = (name) => readFileSync(editor.path(name), 'utf8');
const tab = (name) => editor.page.locator('.tab', { hasText: name });
const picks = () => editor.page.locator('.quick-input-list .label-name');

async function save(panel, output) {
  await panel.button('Save labels').click();
  await editor.notification('and its recipe').waitFor();
  return read(output);
}

beforeEach(async () => {
  await editor.command('Notifications: Clear All Notifications');
  await editor.command('View: Close All Editors');
});

test("a file's settings and view outlast hiding and a reload, and its settings closing", async () => {
  const expected = await labelled(read('kept.csv'), { horizon: '7' });
  const isAsLeft = async (panel) => {
    await expect.poll(panel.time).toBe('1990-03-01');
    expect(await panel.value('horizon')).toBe('7');
    expect(await panel.text('.overlap .tile:last-child strong')).toBe('7 bars');
  };
  const panel = await PanelPage.open(editor, 'kept.csv');
  await panel.type('horizon', '7');
  await panel.goTo('1990-03');
  await panel.showTab('Overlap');
  await panel.frame.getByText('between training and test').waitFor();
  await editor.page.waitForTimeout(1000); // The page stores its state after a pause.

  const other = await PanelPage.open(editor, 'other.csv');
  expect(await other.counts()).toEqual(countsOf(await labelled(read('other.csv'))));
  await tab('kept.csv').click();
  await isAsLeft(await PanelPage.of(editor, 'kept.csv'));

  await Promise.all([editor.page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
  await isAsLeft(await PanelPage.of(editor, 'kept.csv'));

  await editor.command('View: Close All Editors');
  expect(await (await PanelPage.open(editor, 'kept.csv')).counts()).toEqual(countsOf(expected));
});

test('a source that changes on disk is followed, also through a time when it is broken', async () => {
  const panel = await PanelPage.open(editor, 'growing.csv');
  appendFileSync(editor.path('growing.csv'), daily(260).slice(daily(200).length));
  await expect.poll(panel.counts).toEqual(countsOf(await labelled(daily(260))));
  expect((await panel.numbers('Price and labels')).at(-1)[0]).toBe('1990-09-17');

  writeFileSync(editor.path('growing.csv'), '');
  await panel.banner.getByText('empty').waitFor();
  expect(await panel.button('Save labels').isDisabled()).toBe(true);
  writeFileSync(editor.path('growing.csv'), daily(150));
  await expect.poll(() => panel.text('.subtitle')).toBe('150 daily bars');
  await panel.banner.waitFor({ state: 'hidden' });
});

test("unsaved edits are labelled as they stand, from the editor's title", async () => {
  const { keyboard } = editor.page;
  await editor.openFile('edited.csv');
  await editor.page.locator('.view-line').first().click();
  await keyboard.press('ControlOrMeta+End');
  await keyboard.insertText('1991-01-01 00:00:00,77,77,77,77,1');
  await editor.page.locator('.tab.dirty').waitFor();
  await editor.page.locator('.editor-actions').getByRole('button', { name: 'Label This File' }).click();
  const panel = await PanelPage.of(editor, 'edited.csv');
  expect(await panel.text('.subtitle')).toBe('101 daily bars');
  expect(await save(panel, 'edited.triple-barrier.csv')).toContain('1991-01-01 00:00:00,77,77,77,77,1,,incomplete');
  expect(read('edited.csv')).toBe(daily(100));

  await editor.page.locator('.tab.dirty').click();
  await editor.command('File: Revert File');
  await tab('Labels: edited.csv').click();
  const shown = await PanelPage.of(editor, 'edited.csv');
  await expect.poll(() => shown.text('.subtitle')).toBe('100 daily bars');
});

test('a recipe and a labelled file open their source with their own settings', async () => {
  const expected = countsOf(await labelled(read('saved.csv'), { method: 'dead-band', horizon: '9' }));
  await editor.explorerMenu('saved.csv', 'Label With', 'Dead Band');
  const panel = await PanelPage.of(editor, 'saved.csv');
  await panel.type('horizon', '9');
  await expect.poll(panel.counts).toEqual(expected);
  await save(panel, 'saved.dead-band.csv');

  await panel.choose('method', 'Direction');
  await expect.poll(panel.counts).not.toEqual(expected);
  await editor.explorerMenu('saved.dead-band.labels.json', 'Label This File');
  await expect.poll(panel.counts).toEqual(expected);

  await panel.type('horizon', '3');
  await expect.poll(panel.counts).not.toEqual(expected);
  await editor.command('View: Close All Editors');
  await editor.explorerMenu('saved.dead-band.csv', 'Label This File');
  expect(await (await PanelPage.of(editor, 'saved.csv')).counts()).toEqual(expected);
});

test('an ambiguous file is asked about once, and the answer can be changed and is kept in the recipe', async () => {
  const lastDate = async () => (await panel.numbers('Price and labels')).at(-1)[0];
  let panel = await PanelPage.open(editor, 'dates.csv', ' .banner[data-kind=question]');
  expect(await panel.banner.locator('p').textContent()).toMatch(/more than one order[^-]*$/);
  await panel.banner.getByRole('button', { name: /is 2 Jan 2020/ }).click();
  await expect.poll(lastDate).toBe('2020-05-12');

  await editor.command('View: Close All Editors');
  panel = await PanelPage.open(editor, 'dates.csv');
  expect(await panel.banner.isVisible()).toBe(false);
  expect(await panel.options.getByLabel('Columns used').textContent()).toBe('TimedateCloseclose');
  await panel.options.getByText('How the file is read').click();
  await panel.choose('dateOrder', 'mdy');
  await expect.poll(lastDate).toBe('2020-12-05');
  await save(panel, 'dates.triple-barrier.csv');
  expect(JSON.parse(read('dates.triple-barrier.labels.json')).reading.dateOrder).toBe('mdy');
});

test('a file with nothing to label gets one message, and cannot be saved', async () => {
  const panel = await PanelPage.open(editor, 'empty.csv', ' .banner[data-kind=error]');
  expect(await panel.banner.locator('p').textContent()).toMatch(/^empty\.csv.* empty/);
  expect(await panel.button('Save labels').isDisabled()).toBe(true);
});

test('names from the file stay text in the page, in the picker and in notifications', async () => {
  const visible = (text) => text.replaceAll('\u200b', '');
  const panel = await PanelPage.open(editor, HOSTILE);
  expect(await panel.text('h1')).toBe(HOSTILE);
  expect(await panel.field('closeColumn').textContent()).toContain(MARKUP);
  await panel.button(`Choose a symbol (now ${MARKUP})`).click();
  await expect.poll(async () => (await picks().allTextContents()).map(visible)).toEqual([MARKUP, LINK]);
  await editor.page.keyboard.press('Escape');
  expect(await panel.frame.locator('img, h1 b').count()).toBe(0);

  await save(panel, HOSTILE.replace('.csv', '.triple-barrier.csv'));
  const message = editor.notification('Saved').locator('.notification-list-item-message');
  expect(visible(await message.textContent())).toContain('Saved <b>[x](command:y).triple-barrier.csv');
  expect(await message.locator('a').count()).toBe(0);
});

test('a folder is labelled past a bad file, with one question for the files that share it', async () => {
  await editor.explorerMenu('batch', 'Label Files');
  await picks().getByText('Direction', { exact: true }).click();
  await picks().getByText('is 2 Jan 2020').click();
  await editor.notification(/Labelled 3 of 4 files\..*b\.csv/).waitFor();
  const written = ['a', 'b', 'c', 'd'].filter((name) => existsSync(editor.path(`batch/${name}.direction.csv`)));
  expect(written).toEqual(['a', 'c', 'd']);
  expect(JSON.parse(read('batch/d.direction.labels.json')).reading.dateOrder).toBe('dmy');
});

test('a worker that dies gives an error, and a retry that works', async () => {
  const extensions = path.join(editor.profile.home, 'extensions');
  const installed = readdirSync(extensions).find((name) => name.startsWith('quantlabel'));
  const script = path.join(extensions, installed, 'dist', 'engine.js');
  renameSync(script, `${script}.sound`);
  writeFileSync(script, 'process.exit(1)');
  const panel = await PanelPage.open(editor, 'other.csv', ' .banner[data-kind=error]').finally(() =>
    renameSync(`${script}.sound`, script),
  );
  expect(await panel.banner.textContent()).toContain('worker has stopped');
  await panel.button('Try again').click();
  await expect.poll(panel.counts).toEqual(countsOf(await labelled(read('other.csv'))));
});

test('a file over 50 MB is labelled from the palette, and slow work on it can be cancelled', async () => {
  expect(readFileSync(writeBars(editor.path('large.csv'), 900_000)).length).toBeGreaterThan(50 * 2 ** 20);
  await editor.openFile('large.csv');
  await editor.command('Quant Label: Label with Trend Scanning');
  const panel = await PanelPage.of(editor, 'large.csv');
  const before = await panel.counts();
  expect(await panel.text('.subtitle')).toBe('900,000 bars of 5 minutes');

  await panel.type('horizon', '5000');
  await panel.frame.locator('progress[value]').waitFor();
  await panel.button('Cancel').click();
  await panel.banner.getByText('Cancelled.').waitFor();
  await expect.poll(() => panel.button('Save labels').isDisabled()).toBe(true);
  expect(await panel.counts()).toEqual(before);

  await panel.type('horizon', '10');
  await expect.poll(() => panel.text('.reasons')).toContain('10 incomplete');
  await panel.banner.waitFor({ state: 'hidden' });
});
