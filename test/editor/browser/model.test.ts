import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { csvOf } from '../../support/bars';
import { predictionsCsv } from '../../model/predictions';
import { useEditor } from '../support/editor';

const editor = useEditor({
  files: {
    'bars.csv': csvOf(1500),
    'calls.csv': predictionsCsv('probabilities'),
    'filter.csv': predictionsCsv('meta'),
    'numbers.csv': predictionsCsv('numbers'),
  },
});

const read = (name) => readFileSync(editor.path(name), 'utf8');
const field = (frame, option) => frame.locator(`[data-option=${option}]`).first();
const pick = (text) => editor.page.locator('.quick-input-list .label-name').getByText(text, { exact: true }).click();

async function type(frame, option, text) {
  await field(frame, option).locator('vscode-text-field input').fill(text);
  await editor.page.keyboard.press('Enter');
}

async function choose(frame, option, text) {
  await field(frame, option).locator('vscode-dropdown').click();
  await field(frame, option).getByRole('option', { name: text, exact: true }).click();
}

/** In light, in dark, and at half the width. */
async function photograph(name, scrollTo) {
  const size = editor.page.viewportSize();
  await editor.screenshot(`${name} light`);
  await editor.setTheme('dark');
  await editor.page.waitForTimeout(500);
  await editor.screenshot(`${name} dark`);
  await editor.page.setViewportSize({ ...size, width: 950 });
  await editor.page.waitForTimeout(500);
  await scrollTo?.scrollIntoViewIfNeeded();
  await editor.screenshot(`${name} narrow`);
  await editor.page.setViewportSize(size);
  await editor.setTheme('light');
}

test('the Folds view counts what a gap lets through, and its settings reach the recipe and the folds', async () => {
  await editor.explorerMenu('bars.csv', 'Label This File');
  const frame = await editor.webviewFrame();
  await choose(frame, 'method', 'Dead band');
  await frame.getByRole('tab', { name: 'Folds' }).click();
  const verdict = () => frame.locator('.folds .verdict').textContent();
  await expect.poll(verdict).toMatch(/^5 walk-forward splits\. With no gap and no purging, 25 training labels/);
  await type(frame, 'gap', '5');
  await expect.poll(verdict).toMatch(/no training label would overlap/);
  await type(frame, 'gap', '3');
  await expect.poll(verdict).toMatch(/gap of 3 bars and no purging, 10 training labels .* in 5 of 5 splits/);
  await editor.screenshot('folds walk-forward');

  await type(frame, 'folds', '900');
  await expect.poll(() => field(frame, 'folds').textContent()).toMatch(/Too few labels/);
  await type(frame, 'folds', '4');
  await choose(frame, 'scheme', 'combinatorial');
  await type(frame, 'embargo', '40');
  await expect.poll(verdict).toMatch(/^6 combinatorial splits, 3 backtest paths/);
  await photograph('folds', frame.locator('.folds figure').first());

  await frame.getByRole('button', { name: 'Save folds' }).click();
  await editor.notification('Saved bars.dead-band.folds.json').waitFor();
  const cv = { scheme: 'combinatorial', folds: 4, testGroups: 2, embargo: 40, gap: 3 };
  expect(JSON.parse(read('bars.dead-band.labels.json')).cv).toEqual(cv);
  expect(JSON.parse(read('bars.dead-band.folds.json'))).toMatchObject({ ...cv, splits: { length: 6 } });
});

test('the panel draws the bootstrap, copies Python and creates a notebook', async () => {
  const frame = await editor.webviewFrame();
  await editor.command('Notifications: Clear All Notifications');
  await frame.getByText('Sequential bootstrap').click();
  await type(frame, 'draws', '120');
  await frame.getByRole('button', { name: 'Draw and save' }).click();
  await editor.notification('Saved bars.dead-band.bootstrap.json').waitFor();
  expect(JSON.parse(read('bars.dead-band.bootstrap.json')).samples[0]).toHaveLength(120);

  await frame.getByRole('button', { name: 'Copy Python' }).click();
  await pick('polars');
  await editor.notification('Copied Python').waitFor();
  const code = await editor.page.evaluate(() => navigator.clipboard.readText());
  expect(code).toContain(`PATH = ${JSON.stringify(editor.path('bars.dead-band.csv'))}`);
  expect(code).toMatch(/import polars.*folds=4, test_groups=2, embargo=40, gap=3/s);

  await editor.command('Quant Label: Create Training Notebook');
  await pick('pandas and lightgbm');
  await editor.page.locator('.notebook-editor').getByText('Train a model').first().waitFor();
  await editor.screenshot('notebook');
  expect(read('bars.dead-band.ipynb')).toContain('LGBMClassifier');
});

test('a second notebook does not replace the first', async () => {
  const first = read('bars.dead-band.ipynb');
  await editor.explorerMenu('bars.dead-band.csv', 'Create Training Notebook');
  await pick('polars and xgboost');
  await expect.poll(() => existsSync(editor.path('bars.dead-band-2.ipynb'))).toBe(true);
  expect(read('bars.dead-band.ipynb')).toBe(first);
});

test('Score Predictions shows both scores, and follows its controls', async () => {
  await editor.command('Notifications: Clear All Notifications');
  await editor.explorerMenu('calls.csv', 'Score Predictions');
  const frame = await editor.webviewFrame('body[data-drawn] .scorecard');
  const figure = (title) => frame.locator('.tile', { hasText: title }).locator('strong').first().textContent();
  expect(await frame.getByRole('table', { name: 'Confusion table' }).textContent()).toMatch(/called down.*was up/);
  expect(await frame.locator('.scorecard').textContent()).toContain('The calls beat always calling');
  await photograph('score');

  const before = await figure('Mean return');
  await type(frame, 'cost', '5%');
  await expect.poll(() => figure('Win rate')).toBe('0.0%');
  await type(frame, 'stopLoss', '0');
  await expect.poll(() => field(frame, 'stopLoss').textContent()).toMatch(/touched at once/);
  await frame.getByRole('button', { name: 'Reset' }).click();
  await expect.poll(() => figure('Mean return')).toBe(before);
  await type(frame, 'minProbability', '1');
  await expect.poll(() => figure('Trades')).toBe('0');
});

test('it asks what numbered classes mean', async () => {
  await editor.explorerMenu('numbers.csv', 'Score Predictions');
  const frame = await editor.webviewFrame('.banner[data-kind=question]');
  await editor.screenshot('score question');
  await frame.getByRole('button', { name: '0 is down, 1 is flat, 2 is up' }).click();
  await expect.poll(() => frame.locator('.scorecard').textContent()).toContain('The calls beat always calling');
});

test('it shows meta-labels before and after the filter', async () => {
  await editor.explorerMenu('filter.csv', 'Score Predictions');
  const frame = await editor.webviewFrame('.filtered');
  const cells = await frame
    .getByRole('row', { name: /^Win rate/ })
    .locator('strong')
    .allTextContents();
  expect(parseFloat(cells[1])).toBeGreaterThan(parseFloat(cells[0]));
  await photograph('score meta');
});
