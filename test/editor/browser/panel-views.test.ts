// Each view of the panel, driven as a user would. Its numbers are held against the core's for the same file.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { METHODS } from '../../../src/core/methods';
import { startingOptions } from '../../../src/core/options/label-options';
import { total } from '../../../src/core/statistics';
import { formatCount, formatShare } from '../../../src/core/wording';
import { countOf, labelled, symbolsCsv } from '../../panel/session';
import { csvOf } from '../../support/bars';
import { useEditor } from '../support/editor';
import { countsOf, numberIn, PanelPage } from '../support/panel';

const BARS = csvOf(1500, { minutes: 1440, start: 100, volatility: 0.01 });
const SYMBOLS = symbolsCsv(['ALFA', 'BRAVO', 'CHARLIE'], 300);
const CLASSES = ['take-profit', 'stop-loss', 'timeout'];
const DEFAULTS = { horizon: '20', takeProfit: '2atr', stopLoss: '2atr' };

const editor = useEditor({ files: { 'bars.csv': BARS, 'symbols.csv': SYMBOLS } });
const core = await labelled(BARS);
let panel;

const dateOf = (bar) => new Date(core.rows[bar].time).toISOString().slice(0, 10);
const barOf = (date) => core.rows.findIndex(({ bar }) => dateOf(bar) === date);
const sums = (rows) => CLASSES.map((_, group) => total(rows.map((cells) => numberIn(cells.at(group - 3)))));
const datesInView = async () => (await panel.numbers('Price and labels')).map(([date]) => date);
const isPinned = () => panel.button(/^Pin this event/).evaluate((button) => button.getRootNode().host.ariaPressed);

async function settle(options) {
  for (const [option, text] of Object.entries(options)) await panel.type(option, text);
  const expected = await labelled(BARS, options);
  await expect.poll(panel.counts).toEqual(countsOf(expected));
  return expected;
}

async function pin(bar) {
  await panel.goTo(dateOf(bar));
  await expect.poll(panel.time).toBe(dateOf(bar));
}

beforeAll(async () => {
  panel = await PanelPage.open(editor, 'bars.csv');
});

describe('Distribution', () => {
  test('opens with the classes, their weights, and the rows that have no label', async () => {
    const { classes, labelled, entropy, effectiveSampleSize } = core.summary;
    expect(await panel.text('.subtitle')).toBe('1,500 daily bars');
    expect(await panel.rows('Classes')).toEqual(
      classes.map(({ name, value, count, weight }) => [
        name,
        `${value}`,
        `${count}`,
        formatShare(count / labelled),
        weight.toFixed(2),
      ]),
    );
    expect(await panel.text('[data-finding=entropy]')).toContain(entropy.toFixed(2));
    expect(await panel.text('[data-finding=sample]')).toContain(`about ${Math.round(effectiveSampleSize)} independent`);
    expect(await panel.text('.reasons')).toMatch(/14 warmup.*20 incomplete/);
    for (const title of ['Returns', 'Bars held', 'Balance over time']) {
      expect(sums(await panel.numbers(title))).toEqual(classes.map(({ count }) => count));
    }
  });

  test("sets a skewed split beside a random walk's, and advises where bars are ambiguous", async () => {
    await settle({ takeProfit: '1.5%', stopLoss: '0.6%' });
    expect(await panel.text('[data-finding=chance]')).toContain('a random walk gives 28.6%');
    await settle({ takeProfit: '0.2%', stopLoss: '0.2%' });
    expect(await panel.text('.advice')).toContain('one bar touches both barriers');
    await settle(DEFAULTS);
  });
});

describe('the options', () => {
  test.each([
    ['0', /at least 1 bar/],
    ['5000', /1,500/],
  ])('a horizon of %s is explained in place, and the last good chart stays', async (text, message) => {
    await panel.type('horizon', text);
    await expect.poll(() => panel.field('horizon').getByRole('alert').textContent()).toMatch(message);
    expect(await panel.counts()).toEqual(countsOf(core));
    expect(await panel.button('Save labels').isDisabled()).toBe(true);
    expect(await panel.banner.isVisible()).toBe(false);

    await panel.type('horizon', '20');
    await panel.field('horizon').getByRole('alert').waitFor({ state: 'hidden' });
    await expect.poll(() => panel.button('Save labels').isEnabled()).toBe(true);
  });

  test('a slider relabels', async () => {
    await panel.field('takeProfit').getByRole('slider').press('ArrowRight');
    await expect.poll(panel.counts).toEqual(countsOf(await labelled(BARS, { takeProfit: '2.2atr' })));
    await settle(DEFAULTS);
  });

  test.each(METHODS.toReversed())('$title says what it is for, and explains an event', async (method) => {
    const expected = await labelled(BARS, startingOptions(method));
    await pin(700);
    await panel.choose('method', method.title);
    await expect.poll(panel.sentence).toContain(expected.explain(700).sentence);
    expect(await panel.text('.about')).toContain(method.risk);
    await expect.poll(async () => total(Object.values(await panel.counts()))).toBe(expected.summary.labelled);
    await expect.poll(panel.counts).toMatchObject(countsOf(expected));
  });
});

describe('Price', () => {
  test('goes to a date, and offers the bars around it as text', async () => {
    await pin(400);
    await expect.poll(datesInView).toContain(dateOf(400));
    const rows = await panel.numbers('Price and labels');
    const bars = core.rows.slice(barOf(rows[0][0])).slice(0, rows.length);
    expect(rows.map((cells) => [...cells.slice(2, 5).map(Number), cells[5]])).toEqual(
      bars.map(({ high, low, close, name }) => [high, low, close, name ?? '']),
    );
    await panel.goTo('next week');
    expect(await panel.text('.go-to .fault')).toContain('Write a date as 1990-01-01');
  });

  test('explains the event under the cursor, until a click pins one', async () => {
    const { mouse } = editor.page;
    await panel.chart.press('Escape');
    await expect.poll(isPinned).toBe('false');
    await mouse.move(...(await panel.pointIn(panel.chart, 0.15, 0.2)));
    await expect.poll(async () => barOf(await panel.time())).toBeLessThan(390);
    const hovered = barOf(await panel.time());
    expect(await panel.sentence()).toContain(core.explain(hovered).sentence);
    expect(await panel.text('.readout')).toContain(`C${core.rows[hovered].close.toFixed(2)}`);

    await mouse.down();
    await mouse.up();
    await expect.poll(isPinned).toBe('true');
    const readout = await panel.text('.readout');
    await mouse.move(...(await panel.pointIn(panel.chart, 0.8, 0.2)));
    await expect.poll(() => panel.text('.readout')).not.toBe(readout);
    // The step starts from the pinned event, not from the one under the cursor.
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await panel.chart.press(key);
    await expect.poll(panel.time).toBe(dateOf(hovered + 2));
    expect(await panel.sentence()).toContain(core.explain(hovered + 2).sentence);
  });

  test('a barrier is dragged to another width', async () => {
    await pin(400);
    // Down the price axis, to where the cursor first says that there is something to take hold of.
    const grip = await panel.chart.evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      const { right, top, height } = canvas.getBoundingClientRect();
      for (let down = 0; down < height; down++) {
        canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: right - 20, clientY: top + down }));
        if (canvas.dataset.over === 'barrier') return (down + 5) / height;
      }
    });
    await panel.drag(await panel.pointIn(panel.chart, 0.97, grip), 0, -20);
    await expect.poll(async () => Number(await panel.value('takeProfit'))).toBeGreaterThan(2);
    const takeProfit = `${await panel.value('takeProfit')}atr`;
    await expect.poll(panel.counts).toEqual(countsOf(await labelled(BARS, { takeProfit })));
    expect(await panel.value('stopLoss')).toBe('2');
    await settle(DEFAULTS);
  });

  test('zooms by the wheel, and moves by a drag and by the overview', async () => {
    const before = await datesInView();
    const middle = await panel.pointIn(panel.chart, 0.5, 0.05);
    await editor.page.mouse.move(...middle);
    await editor.page.mouse.wheel(0, -200);
    await expect.poll(async () => (await datesInView()).length).toBeLessThan(before.length);

    const [first] = await datesInView();
    await panel.drag(middle, 200, 0);
    await expect.poll(async () => barOf((await datesInView())[0])).toBeLessThan(barOf(first) - 5);

    await editor.page.mouse.click(...(await panel.pointIn(panel.frame.locator('.overview'), 0.8, 0.5)));
    await expect.poll(datesInView).toContain(dateOf(1200));
  });

  test('loses no spike and no label when it shows all bars', async () => {
    await panel.chart.press('0');
    await expect.poll(async () => sums(await panel.numbers('Price and labels'))).toEqual(Object.values(countsOf(core)));
    const highs = (await panel.numbers('Price and labels')).map((cells) => Number(cells[2]));
    expect(highs.length).toBeLessThan(1500);
    expect(Math.max(...highs)).toBe(Math.max(...core.rows.map(({ high }) => high)));
  });
});

test('Overlap says what the labels are worth, and the gap that they need', async () => {
  const { labelled, effectiveSampleSize } = core.summary;
  const open = core.rows.map(({ bar }) => core.rows.filter((row) => row.bar < bar && bar <= row.bar + row.span).length);
  await panel.showTab('Overlap');
  await expect
    .poll(() => panel.frame.locator('.overlap .tile strong').allTextContents())
    .toEqual([formatCount(labelled), `${Number(effectiveSampleSize.toFixed(1))}`, `${Math.max(...open)}`, '20 bars']);
  expect(sums(await panel.numbers('Uniqueness'))).toEqual(Object.values(countsOf(core)));
  expect((await panel.numbers('Labels open at once')).at(-1)[2]).toBe(`${Math.max(...open.slice(-13))}`);
});

test('Compare crosses two settings, and a cell leads to its events', async () => {
  const other = await labelled(BARS, { method: 'direction', horizon: '10' });
  const inCell = (a, b) => core.rows.filter(({ bar, name }) => name === a && other.rows[bar].name === b);
  await panel.showTab('Compare');
  await panel.type('horizon', '10', panel.frame.locator('.compare'));
  await expect
    .poll(async () =>
      (await panel.rows('Labels of A against labels of B')).slice(0, 3).map((cells) => cells.slice(1, 3).map(numberIn)),
    )
    .toEqual(CLASSES.map((a) => ['up', 'down'].map((b) => inCell(a, b).length)));

  const dates = inCell('stop-loss', 'up').map(({ bar }) => dateOf(bar));
  await pin(inCell('take-profit', 'up')[0].bar);
  await panel.button(`${dates.length} bars: stop-loss in A, up in B`).click();
  await expect.poll(panel.time).toBeOneOf(dates);
  const first = dates.indexOf(await panel.time());
  await editor.page.keyboard.press('ArrowRight');
  await expect.poll(panel.time).toBe(dates[first + 1]);

  await panel.button('Clear the selection').click();
  await panel.chart.press('ArrowLeft');
  await expect.poll(panel.time).toBe(dateOf(barOf(dates[first + 1]) - 1));
});

test('Sweep fills its map, and a click or the keys take the settings of a cell', async () => {
  const map = panel.frame.getByRole('application', { name: 'Sweep' });
  const settings = async () => Promise.all(['horizon', 'takeProfit', 'stopLoss'].map((option) => panel.value(option)));
  await panel.showTab('Sweep');
  await panel.frame.getByText('Click a cell to take its settings.').waitFor();
  await panel.frame.getByRole('combobox', { name: 'Measure' }).click();
  await panel.frame.getByRole('option', { name: 'Timeout share' }).click();
  const { summary } = await labelled(BARS, { horizon: '5', takeProfit: '3atr', stopLoss: '3atr' });
  const row = (await panel.numbers('Sweep')).find(([width]) => width === '3atr');
  expect(row[2]).toBe(formatShare(summary.outcomes.timeout / summary.labelled));

  await editor.page.mouse.click(...(await panel.pointIn(map, 0.95, 0.07)));
  await expect.poll(settings).toEqual(['100', '6', '6']);
  await expect.poll(() => panel.frame.evaluate(() => document.title)).toContain('horizon 100');
  for (const key of ['ArrowLeft', 'ArrowDown', 'Enter']) await map.press(key);
  await expect.poll(settings).toEqual(['60', '4', '4']);
  await panel.showTab('Distribution');
  await settle(DEFAULTS);
});

test('a chart is saved as a PNG', async () => {
  await panel.showTab('Distribution');
  await panel.button('Save as PNG: Returns').click();
  const name = editor.page.locator('.quick-input-widget input[type=text]');
  await expect.poll(() => name.inputValue()).toBe(editor.path('bars.returns.png'));
  await name.press('Enter');
  const { width } = await panel.frame.getByRole('img', { name: 'Returns' }).boundingBox();
  await expect.poll(() => readFileSync(editor.path('bars.returns.png')).readUInt32BE(16)).toBeGreaterThan(width);
  expect(readFileSync(editor.path('bars.returns.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test('the Tab key reaches the actions, the options, the chart and the views', async () => {
  const focused = () =>
    panel.frame.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const stops = [];
  await panel.button('Save labels').focus();
  while (stops.length < 40 && stops.at(-1) !== 'Distribution') {
    await editor.page.keyboard.press('Tab');
    stops.push(await focused());
  }
  const wanted = [
    'Method',
    'Horizon',
    'Stop-loss slider',
    'More options',
    'Go to date',
    'Price and labels',
    'Show its row in the file',
    'Distribution',
  ];
  expect(stops.filter((stop) => wanted.includes(stop))).toEqual(wanted);
});

test('the charts follow a change of theme', async () => {
  // The rims of dots and the text on tags have the page's own colour.
  const hasWhite = () =>
    panel.chart.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xffffffff);
    });
  await pin(400);
  await expect.poll(hasWhite).toBe(true);
  await editor.setTheme('dark');
  await expect.poll(hasWhite).toBe(false);
});

test('an event shows its row in the file, and the panel fits the half of the window that is left', async () => {
  await panel.button('Show its row in the file').click();
  await editor.page
    .locator('.statusbar')
    .getByText(/^Ln 40[23],/)
    .waitFor();
  await editor.page.locator('.view-line', { hasText: dateOf(400) }).waitFor();
  const overflow = () => panel.frame.locator('.workspace').evaluate((each) => each.scrollWidth - each.clientWidth);
  for (const tab of ['Overlap', 'Compare', 'Sweep']) {
    await panel.showTab(tab);
    await expect.poll(overflow).toBe(0);
  }
});

test('each symbol has its own chart, and its share of the classes', async () => {
  const { rows, series, explain } = await labelled(SYMBOLS);
  await editor.command('View: Close All Editors');
  panel = await PanelPage.open(editor, 'symbols.csv');
  expect(await panel.text('[data-finding=sample]')).toContain('20 bars (60 rows)');
  expect((await panel.numbers('Balance by symbol')).toSorted()).toEqual(
    series.map(({ symbol, from, to }) => [symbol, ...CLASSES.map((name) => `${countOf(rows.slice(from, to), name)}`)]),
  );

  await panel.button('Choose a symbol (now ALFA)').click();
  await editor.page.locator('.quick-input-list').getByText('CHARLIE').click();
  await expect.poll(() => panel.text('.symbols')).toBe('CHARLIE3 of 3');
  await pin(100);
  await expect.poll(panel.sentence).toContain(explain(700).sentence);
  await panel.button('Next symbol').click();
  await expect.poll(() => panel.text('.symbols')).toBe('ALFA1 of 3');
});
