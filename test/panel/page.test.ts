import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { METHODS, methodNamed } from '../../src/core/methods';
import { optionsOf, resolveOptions, startingOptions } from '../../src/core/options/label-options';
import { describeOptions } from '../../src/core/options/describe-options';
import { withMethod } from '../../src/core/options/switch-method';
import { plainText } from '../../src/editor/common/plain-text';
import { describeBars, formatTime, parseTime } from '../../webview/charts/times';
import { measureOf } from '../../webview/controls/measures';
import { ticksOfTime } from '../../webview/price/axes';
import { distanceFor, levelsOf } from '../../webview/price/barriers';
import { priceText } from '../../webview/price/decimals';
import { covers, queryFor } from '../../webview/price/viewport';
import { paced } from '../../webview/shell/paced';
import { cellOf, gridAround, optionsAt } from '../../webview/sweep/grid';

const DAY = 86_400_000;
const usualMove = { atr: 1, '%': 2, sigma: 1.4, pt: 3 };
const hints = { usualMove, barSeconds: 300 };

describe.each(METHODS)('$name', (method) => {
  const options = startingOptions(method);

  it('takes every stop of every slider', () => {
    const sliders = Object.values(optionsOf(method)).filter((option) => option.normalize && measureOf(option, hints));
    expect(sliders.length).toBeGreaterThan(0);
    for (const option of sliders) {
      const measure = measureOf(option, hints);
      const texts = measure.units.flatMap(({ value }) =>
        measure.stops(value).map((size) => measure.format(size, value)),
      );
      expect(texts.map(option.normalize)).toEqual(texts);
    }
  });

  it('is swept on a grid that holds its own settings, and each cell once', () => {
    const grid = gridAround(options, usualMove);
    const here = cellOf(grid, options);
    expect(optionsAt(grid, here.row, here.column)).toEqual(options);
    const far = { row: grid.rows.length - 1, column: grid.columns.length - 1 };
    expect(cellOf(grid, resolveOptions(optionsAt(grid, far.row, far.column)))).toEqual(far);
    expect(cellOf(grid, { ...options, entry: 'next-open' })).toBeUndefined();
  });

  it('can be switched to from any other', () => {
    for (const from of METHODS) {
      const shared = { entry: 'next-open', classWeights: from.writes !== 'return' };
      const switched = withMethod({ options: resolveOptions({ ...startingOptions(from), ...shared }) }, method).options;
      expect(resolveOptions(switched)).toEqual({ ...switched, method: method.name, entry: 'next-open' });
    }
  });
});

it('a method gets back the options that it last had', () => {
  const away = withMethod(
    { options: resolveOptions({ takeProfit: '3%', logReturns: true }) },
    methodNamed('direction'),
  );
  expect(describeOptions(away.options)).toBe('Direction: horizon 1, threshold 0pt, log returns');
  expect(withMethod(away, METHODS[0]).options.takeProfit).toBe('3%');
});

it('a change of unit keeps about the same width or time', () => {
  const { takeProfit, horizon } = METHODS[0].options;
  expect(measureOf(takeProfit, hints).convert({ size: 2, unit: 'atr' }, '%')).toBe(4);
  expect(measureOf(horizon, hints).convert({ size: 24, unit: 'bars' }, 'h')).toBe(2);
});

it('the sweep widens both barriers and keeps their ratio', () => {
  const { rows } = gridAround(resolveOptions({ takeProfit: '1.5%', stopLoss: '0.6%' }), usualMove);
  expect(rows.at(-1).values).toEqual({ takeProfit: '4.5%', stopLoss: '1.8%' });
});

it('a dragged barrier gets its width in its own unit, also for a short', () => {
  const options = resolveOptions({ method: 'meta', side: 'sma:2,5', takeProfit: '2atr', stopLoss: '5%' });
  const short = { side: -1, entry: 100, upper: 105, lower: 96 };
  const [stop, take] = levelsOf(short, options);
  expect([stop.option, take.option]).toEqual(['stopLoss', 'takeProfit']);
  expect(distanceFor(93, take, short, options)).toBe('3.5atr');
  expect(distanceFor(102, stop, short, options)).toBe('2%');
  expect(distanceFor(99, stop, short, options)).toBeUndefined();
});

it('the window that is asked for covers the view, in a bounded number of buckets', () => {
  const series = { from: 500, to: 10_000_500 };
  const views = fc.record({
    min: fc.integer({ min: 500, max: 9e6 }),
    bars: fc.integer({ min: 10, max: 1e7 }),
    width: fc.integer({ min: 100, max: 8000 }),
  });
  fc.assert(
    fc.property(views, ({ min, bars, width }) => {
      const range = { min, max: min + bars };
      const query = queryFor(range, series, width);
      expect(covers(query, range, series, width)).toBe(true);
      expect((query.to - query.from) / query.step).toBeLessThan(7000);
    }),
  );
});

describe('times', () => {
  const daily = { timed: true, barSeconds: 86_400 };

  it('are as fine as the bars', () => {
    const time = Date.UTC(2024, 1, 29, 9, 30, 15);
    const spelled = [86_400, 300, 1].map((barSeconds) => formatTime(time, { timed: true, barSeconds }));
    expect(spelled).toEqual(['2024-02-29', '2024-02-29 09:30', '2024-02-29 09:30:15']);
    expect(formatTime(1499, { timed: false })).toBe('bar 1,500');
    expect([86_400, 300, 0.25, null].map((barSeconds) => describeBars(2, { barSeconds }))).toEqual([
      '2 daily bars',
      '2 bars of 5 minutes',
      '2 bars',
      '2 bars',
    ]);
  });

  it('are read whole or by their start, and never guessed', () => {
    expect(parseTime('2020', daily)).toBe(Date.UTC(2020, 0));
    expect(parseTime(' 2020/3/16 14:30', daily)).toBe(Date.UTC(2020, 2, 16, 14, 30));
    for (const text of ['03/04/2020', '2021-02-29', '2020-13', 'March']) expect(parseTime(text, daily)).toBeUndefined();
    expect(parseTime('1,500', { timed: false })).toBe(1499);
  });

  it('mark the axis at the weightiest boundaries that fit', () => {
    const time = Float64Array.from({ length: 150 }, (_, day) => Date.UTC(2019, 9, 20) + day * DAY);
    const ticks = ticksOfTime({ from: 0, step: 1, time }, { min: 0, max: 149 }, 500);
    expect(ticks.map(({ label, major }) => (major ? `*${label}` : label))).toEqual([
      'Nov',
      'Dec',
      '*2020',
      'Feb',
      'Mar',
    ]);
  });
});

it('a long axis shows every other year, or every fifth, evenly', () => {
  const time = Float64Array.from({ length: 5000 }, (_, day) => Date.UTC(2004, 7, 19) + day * DAY);
  const years = (width) =>
    ticksOfTime({ from: 0, step: 1, time }, { min: 0, max: 4999 }, width).map(({ label }) => label);
  expect(years(700)).toEqual(['2006', '2008', '2010', '2012', '2014', '2016', '2018']);
  expect(years(300)).toEqual(['2010', '2015']);
});

it.each([
  [[174.97, 175.1, 176], 170.14123, '170.14'],
  [[1.08345, 1.0831], 1.0829, '1.08290'],
  [[0.00001234, 0.0000124], 0.000012, '0.00001200'],
  [[2.213456789, 2.3], 2.25, '2.2500'],
  [[-37.63, 0], NaN, '–'],
])('among closes %j, %d reads %s', (closes, price, text) => {
  expect(priceText(price, { close: Float64Array.from(closes) })).toBe(text);
});

it('paced work folds a burst into one more run, and overtakes a slow one', async () => {
  vi.useFakeTimers();
  const starts = [];
  const durations = [100, 5000, 100];
  const begin = Date.now();
  const run = paced(() => new Promise((done) => setTimeout(done, durations[starts.push(Date.now() - begin) - 1])));
  for (let call = 0; call < 5; call++) run();
  await vi.advanceTimersByTimeAsync(120);
  run();
  await vi.advanceTimersByTimeAsync(10_000);
  vi.useRealTimers();
  expect(starts).toEqual([0, 100, 350]);
});

it('a name cannot become a link or an icon', () => {
  const text = plainText('[run](command:x) $(trash) (1).csv');
  expect(text).not.toMatch(/\]\(|\$\(/);
  expect(text.replaceAll('\u200b', '')).toBe('[run](command:x) $(trash) (1).csv');
});
