import { serialize } from 'node:v8';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveOptions } from '../../src/core/options/label-options';
import { total } from '../../src/core/statistics';
import { csvOf } from '../support/bars';
import { askerOf, countOf, labelled, symbolsCsv } from './session';

const ONE = csvOf(3000);
const THREE = symbolsCsv(['A', 'B', 'C'], 400);
const CLASSES = ['take-profit', 'stop-loss', 'timeout'];

describe('the price window', () => {
  it("holds each bucket's extremes and labels, whatever the range and the step", async () => {
    const ask = askerOf(THREE);
    const { rows, series } = await labelled(THREE);
    const query = fc.record({
      from: fc.nat(1199),
      length: fc.integer({ min: 1, max: 600 }),
      step: fc.constantFrom(1, 2, 16, 512),
    });
    await fc.assert(
      fc.asyncProperty(query, async ({ from, length, step }) => {
        const window = await ask('window', { from, to: from + length, step });
        const own = series.find(({ to }) => to > from);
        expect(window.from).toBe(from - ((from - own.from) % step));
        expect(window.to).toBeGreaterThanOrEqual(Math.min(from + length, own.to));
        expect(window.to).toBeLessThanOrEqual(own.to);
        const buckets = Array.from(window.time, (_, index) =>
          rows.slice(window.from, window.to).slice(index * step, (index + 1) * step),
        );
        expect([...window.high]).toEqual(buckets.map((bars) => Math.max(...bars.map(({ high }) => high))));
        expect([...window.low]).toEqual(buckets.map((bars) => Math.min(...bars.map(({ low }) => low))));
        expect([...window.close]).toEqual(buckets.map((bars) => bars.at(-1).close));
        expect(window.counts.map((each) => [...each])).toEqual(
          CLASSES.map((name) => buckets.map((bars) => countOf(bars, name))),
        );
      }),
    );
  });

  it('tells returns apart by their sign', async () => {
    const ask = askerOf('close\n10\n11\n9\n9\n12\n');
    const { groups, counts } = await ask('window', { options: { method: 'return' }, from: 0, to: 5, step: 1 });
    expect(Object.fromEntries(groups.map(({ name }, group) => [name, [...counts[group]]]))).toEqual({
      up: [1, 0, 0, 1, 0],
      down: [0, 1, 0, 0, 0],
      flat: [0, 0, 1, 0, 0],
    });
  });

  it("shows times by the file's own clock", async () => {
    const days = ['2024-03-08 00:00:00+09:00', '2024-03-11 00:00:00-04:00', '2024-03-12 00:00:00+05:30'];
    const ask = askerOf(`date,close\n${days.map((day) => `${day},1\n`).join('')}`);
    const { time } = await ask('window', { options: { method: 'direction' }, from: 0, to: 3, step: 1 });
    expect([...time]).toEqual([8, 11, 12].map((day) => Date.UTC(2024, 2, day)));
    expect(await ask('barAt', { near: 0, time: Date.UTC(2024, 2, 8) })).toBe(0);
    expect(await ask('barAt', { near: 0, time: Date.UTC(2024, 2, 9) })).toBe(1);
    expect(await ask('barAt', { near: 0, time: Date.UTC(2030, 0) })).toBe(2);
  });
});

describe('an event', () => {
  const options = { events: 'every:50' };

  it("is the core's explanation, with its line in the file", async () => {
    const { explain } = await labelled(ONE);
    expect(await askerOf(ONE)('event', { bar: 100, reach: 0 })).toMatchObject({ ...explain(100), line: 102 });
  });

  it('is the nearest within reach, or else the bar itself', async () => {
    const ask = askerOf(ONE);
    expect((await ask('event', { options, bar: 103, reach: 3 })).bar).toBe(100);
    expect(await ask('event', { options, bar: 103, reach: 2 })).toMatchObject({
      bar: 103,
      outcome: 'skipped',
      label: null,
    });
  });

  it('steps over what is no event, and stops at the ends of its series', async () => {
    const ask = askerOf(THREE);
    expect((await ask('event', { options, bar: 450, direction: 1 })).bar).toBe(500);
    expect(await ask('event', { options, bar: 450, direction: -1 })).toBeNull();
    expect(await ask('event', { options, bar: 750, direction: 1 })).toBeNull();
  });
});

describe('the distribution', () => {
  it.each([
    {},
    { encoding: 'classes' },
    { horizon: '300', takeProfit: '9atr', stopLoss: 'none' },
    { events: 'every:200' },
  ])('counts each label once in each chart, under %o', async (options) => {
    const { rows } = await labelled(THREE, options);
    const { counts, returns, holding, overTime, bySymbol } = await askerOf(THREE)('distribution', { options });
    expect(counts).toEqual(CLASSES.map((name) => countOf(rows, name)));
    for (const chart of [returns, holding, overTime, bySymbol]) expect(chart.counts.map(total)).toEqual(counts);
    for (const [{ start, width, count, counts: bins }, key] of [
      [returns, 'gain'],
      [holding, 'span'],
    ]) {
      const binOf = (row) => Math.min(Math.max(Math.floor((row[key] - start) / width + 1e-9), 0), count - 1);
      expect(bins[0]).toEqual(
        bins[0].map((_, bin) =>
          countOf(
            rows.filter((row) => binOf(row) === bin),
            CLASSES[0],
          ),
        ),
      );
    }
  });

  it('cuts periods by time, across symbols', async () => {
    const { rows } = await labelled(THREE);
    const { starts, counts } = (await askerOf(THREE)('distribution')).overTime;
    const inOrder = rows.toSorted((a, b) => a.time - b.time);
    const first = inOrder.slice(0, Math.floor(rows.length / starts.length));
    expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    expect(counts.map(([count]) => count)).toEqual(CLASSES.map((name) => countOf(first, name)));
  });

  it('puts the return of a fixed barrier into one bin', async () => {
    const options = { takeProfit: '0.2%', stopLoss: '0.2%' };
    // With no open, no bar gaps through a barrier.
    const { returns } = await askerOf(csvOf(2000))('distribution', { options, reading: { openColumn: 'none' } });
    expect(returns.counts[0].filter(Boolean)).toHaveLength(1);
  });

  it('is not flattened by a few crashes', async () => {
    const closes = Array.from({ length: 200 }, (_, day) => (day % 70 === 69 ? 1 : 100 + (day % 3)));
    const { returns } = await askerOf(`close\n${closes.join('\n')}\n`)('distribution', {
      options: { method: 'return' },
    });
    expect(returns.width * returns.count).toBeLessThan(0.1);
    expect(total(returns.counts.flat())).toBe(199);
  });

  it('says what a random walk gives, where there are two barriers', async () => {
    const ask = askerOf(ONE);
    const odds = async (options) => (await ask('distribution', { options })).randomWalk;
    expect(await odds({ takeProfit: '1.5%', stopLoss: '0.6%' })).toBeCloseTo(0.6 / 2.1, 12);
    expect(await odds({ method: 'meta', side: 'sma:2,5', takeProfit: '3atr', stopLoss: '1atr' })).toBeCloseTo(0.25, 12);
    // The price stays near 30,000, so that 0.2% is about 60 points.
    expect(await odds({ takeProfit: '0.2%', stopLoss: '20pt' })).toBeCloseTo(0.25, 1);
    expect(await odds({ stopLoss: 'none' })).toBeNull();
    expect(await odds({ method: 'direction' })).toBeNull();
  });

  it('copes with no label at all', async () => {
    const { counts, returns, randomWalk } = await askerOf(csvOf(30))('distribution');
    expect({ counts, randomWalk, bins: returns.count }).toEqual({ counts: [0, 0, 0], randomWalk: null, bins: 1 });
  });
});

it('overlap counts the labels that cover each bar', async () => {
  const text = csvOf(100);
  const { rows, summary } = await labelled(text);
  const { concurrency, uniqueness } = await askerOf(text)('overlap');
  const covering = rows.map(({ bar }) => rows.filter((row) => row.bar < bar && bar <= row.bar + row.span).length);
  expect(concurrency).toEqual({ starts: rows.map(({ time }) => time), mean: covering, most: covering });
  expect(total(uniqueness.counts.flat())).toBe(summary.labelled);
});

it('a cell of the cross table leads to exactly its events, through all symbols', async () => {
  const ask = askerOf(THREE);
  const other = resolveOptions({ method: 'direction', horizon: '10' });
  const [a, b] = await Promise.all([labelled(THREE), labelled(THREE, other)]);
  const inCell = (row, column) => a.rows.filter(({ name, bar }) => name === row && b.rows[bar].name === column);
  expect((await ask('compare', { other })).counts).toEqual(
    [...CLASSES, undefined].map((row) => ['up', 'down', undefined].map((column) => inCell(row, column).length)),
  );

  const selection = { other, row: 1, column: 0 };
  const visited = [];
  for (let event = { bar: -1 }; (event = await ask('event', { selection, bar: event.bar, direction: 1 }));)
    visited.push(event.bar);
  expect(visited).toEqual(inCell('stop-loss', 'up').map(({ bar }) => bar));
  const { selected } = await ask('window', { selection, from: 0, to: 400, step: 8 });
  expect(total(selected)).toBe(visited.filter((bar) => bar < 400).length);
});

it('labels that were tried, or that failed, leave those on show as they were', async () => {
  const ask = askerOf(ONE);
  const before = await ask('distribution');
  const tried = { horizon: '5', takeProfit: '1atr' };
  expect(await ask('trial', { options: tried })).toEqual((await labelled(ONE, tried)).summary);
  await expect(ask('summary', { options: { horizon: '5000' } })).rejects.toMatchObject({ option: 'horizon' });
  await ask('distribution', { options: { method: 'trend-scanning' } });
  expect(await ask('distribution')).toEqual(before);
});

it.each([
  ['bars', () => csvOf(100_000)],
  [
    'symbols',
    () =>
      symbolsCsv(
        Array.from({ length: 1500 }, (_, index) => `S${index}`),
        40,
      ),
  ],
])('no reply grows with the %s', async (_, text) => {
  const ask = askerOf(text());
  const params = { bar: 0, from: 0, to: 100_000, step: 1, other: resolveOptions({ method: 'direction' }) };
  const sizeOf = async (request) => serialize(await ask(request, params)).length;
  for (const request of ['open', 'series', 'summary', 'distribution', 'overlap', 'compare']) {
    expect(await sizeOf(request)).toBeLessThan(30_000);
  }
  // Even when asked for every bar, a window holds no more than some thousand buckets.
  expect(await sizeOf('window')).toBeLessThan(450_000);
});
