// From labels to a scored model. What the pages show is held against the command line.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { predictionsCsv } from '../../model/predictions';
import { probe } from '../../model/python';
import { csvOf } from '../../support/bars';
import { quantlabel } from '../../support/cli';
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
const printed = (line) => quantlabel(line.split(' '), { cwd: editor.path('') }).stdout;
const field = (frame, option) => frame.locator(`[data-option=${option}]`).first();
const pick = (text) => editor.page.locator('.quick-input-list .label-name').getByText(text, { exact: true }).click();
const squeezed = (text) => text.replace(/\s/g, '');

async function type(frame, option, text) {
  await field(frame, option).locator('vscode-text-field input').fill(text);
  await editor.page.keyboard.press('Enter');
}

async function choose(frame, option, text) {
  await field(frame, option).locator('vscode-dropdown').click();
  await field(frame, option).getByRole('option', { name: text, exact: true }).click();
}

/** Waits until the text of each of `parts` is in what `command` prints, spaces aside. */
async function expectAsPrinted(parts, command) {
  const text = squeezed(printed(command));
  await parts.first().waitFor();
  const strangers = async () => (await parts.allTextContents()).filter((part) => !text.includes(squeezed(part)));
  await expect.poll(strangers).toEqual([]);
}

const figuresOf = (frame) => frame.locator('.tile, .scorecard tbody tr, .heading p');

test('the Folds view counts what a gap lets through, and its settings reach the recipe and the folds', async () => {
  await editor.explorerMenu('bars.csv', 'Label This File');
  const frame = await editor.webviewFrame();
  await choose(frame, 'method', 'Dead band');
  await type(frame, 'threshold', '0.15');
  await frame.getByRole('tab', { name: 'Folds' }).click();
  const verdict = () => frame.locator('.folds .verdict').textContent();
  await expect.poll(verdict).toMatch(/^5 walk-forward splits\. With no gap and no purging, 25 training labels/);
  await type(frame, 'gap', '5');
  await expect.poll(verdict).toMatch(/no training label would overlap/);
  await type(frame, 'gap', '900');
  await expect.poll(() => field(frame, 'gap').textContent()).toMatch(/none left to train on/);
  await type(frame, 'gap', '3');
  await expect.poll(verdict).toMatch(/gap of 3 bars and no purging, 10 training labels .* in 5 of 5 splits/);

  await type(frame, 'folds', '4');
  await choose(frame, 'scheme', 'combinatorial');
  await type(frame, 'embargo', '40');
  await frame.getByRole('button', { name: 'Save folds' }).click();
  await editor.notification('Saved bars.dead-band.folds.json').waitFor();
  const cv = { scheme: 'combinatorial', folds: 4, testGroups: 2, embargo: 40, gap: 3 };
  expect(JSON.parse(read('bars.dead-band.labels.json')).cv).toEqual(cv);
  expect(read('bars.dead-band.folds.json')).toBe(printed('folds bars.dead-band.csv --out -'));

  await expect.poll(verdict).toMatch(/^6 combinatorial splits, 3 backtest paths/);
  await frame.getByRole('button', { name: 'Show the numbers: Splits' }).click();
  await expectAsPrinted(frame.getByRole('table', { name: 'Splits' }).locator('tr'), 'folds bars.dead-band.csv');
});

test("the panel's events and weights reach the file, and its bootstrap draws from them", async () => {
  const frame = await editor.webviewFrame();
  await editor.command('Notifications: Clear All Notifications');
  await frame.getByText('More options').first().click();
  await type(frame, 'events', 'every:2');
  await choose(frame, 'weight', 'return');
  await type(frame, 'timeDecay', '0.5');
  await field(frame, 'classWeights').locator('vscode-checkbox').click();
  await frame.getByText('Sequential bootstrap').click();
  await type(frame, 'draws', '120');
  await type(frame, 'split', '7');
  await frame.getByRole('button', { name: 'Draw and save' }).click();
  await expect.poll(() => field(frame, 'split').textContent()).toContain('These folds make only 6 splits');
  await type(frame, 'split', '6');
  await frame.getByRole('button', { name: 'Draw and save' }).click();
  await editor.notification('Saved bars.dead-band.bootstrap.json').waitFor();

  const flags = '--events every:2 --weight return --time-decay 0.5 --class-weights';
  expect(read('bars.dead-band.csv')).toBe(
    printed(`label bars.csv --method dead-band --threshold 0.15% ${flags} --out -`),
  );
  expect(read('bars.dead-band.bootstrap.json')).toBe(
    printed('bootstrap bars.dead-band.csv --draws 120 --split 6 --out -'),
  );
});

test('Copy Python puts code for the saved file and its folds on the clipboard', async () => {
  const frame = await editor.webviewFrame();
  await frame.getByRole('button', { name: 'Copy Python' }).click();
  await pick('polars');
  await editor.notification('Copied Python').waitFor();
  const code = await editor.page.evaluate(() => navigator.clipboard.readText());
  expect(code).toBe(printed(`python ${editor.path('bars.dead-band.csv')} --library polars`));
  expect(code).toMatch(/import polars.*folds=4, test_groups=2, embargo=40, gap=3/s);
});

test('the notebook that is created runs, and its predictions are scored with the recipe of its labels', async () => {
  await editor.command('Quant Label: Create Training Notebook');
  await pick('pandas and lightgbm');
  await editor.page.locator('.notebookOverlay .view-line', { hasText: 'LGBMClassifier' }).first().waitFor();
  await probe(editor.path(''), [{ probe: 'output', program: 'bars.dead-band.ipynb' }]);

  await editor.explorerMenu('bars.dead-band.predictions.csv', 'Score Predictions');
  const frame = await editor.webviewFrame('body[data-drawn] .scorecard');
  expect(await frame.locator('.subtitle').textContent()).toContain('for the labels of bars.dead-band.labels.json');
  await expectAsPrinted(figuresOf(frame), 'score bars.dead-band.predictions.csv');
});

test('a second notebook does not replace the first', async () => {
  const first = read('bars.dead-band.ipynb');
  await editor.explorerMenu('bars.dead-band.csv', 'Create Training Notebook');
  await pick('polars and xgboost');
  await expect.poll(() => existsSync(editor.path('bars.dead-band-2.ipynb'))).toBe(true);
  expect(read('bars.dead-band.ipynb')).toBe(first);
});

test('a file without labels is refused in a notification', async () => {
  await editor.openFile('bars.csv');
  await editor.command('Quant Label: Copy Python');
  await pick('pandas');
  await editor.notification('is not a labelled file').waitFor();
  await editor.command('Notifications: Clear All Notifications');
});

test('the score page follows its controls, and names no flag', async () => {
  await editor.explorerMenu('calls.csv', 'Score Predictions');
  const frame = await editor.webviewFrame('body[data-drawn] .scorecard');
  await expectAsPrinted(figuresOf(frame), 'score calls.csv');
  expect(await frame.locator('.notes').textContent()).not.toContain('--');

  await type(frame, 'cost', '0.02');
  await type(frame, 'takeProfit', '3');
  await expectAsPrinted(figuresOf(frame), 'score calls.csv --cost 0.02% --take-profit 3atr');
  await type(frame, 'stopLoss', '0');
  await expect.poll(() => field(frame, 'stopLoss').textContent()).toMatch(/touched at once/);
  await frame.getByRole('button', { name: 'Reset' }).click();
  await expectAsPrinted(figuresOf(frame), 'score calls.csv');
  await type(frame, 'minProbability', '1');
  await frame.getByText('No trade was made.').waitFor();
});

test('it asks what numbered classes mean', async () => {
  await editor.explorerMenu('numbers.csv', 'Score Predictions');
  const frame = await editor.webviewFrame('.banner[data-kind=question]');
  await frame.getByRole('button', { name: '0 is down, 1 is flat, 2 is up' }).click();
  await expectAsPrinted(figuresOf(frame), 'score numbers.csv --encoding ordered');
});

test('it shows meta-labels before and after the filter', async () => {
  await editor.explorerMenu('filter.csv', 'Score Predictions');
  await expectAsPrinted(figuresOf(await editor.webviewFrame('.filtered')), 'score filter.csv');
});
