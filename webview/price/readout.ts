import { formatCount } from '../../src/core/wording';
import type { Candles, PriceWindow } from '../../src/engine/views/price-window';
import { type Clock, formatTime } from '../charts/times';
import { type Child, h } from '../shell/dom';
import type { Table } from '../shell/table';
import { priceText } from './decimals';
import { bucketsIn, type Range } from './geometry';

/** The price chart's numbers as text. */

const PRICES = { Open: 'open', High: 'high', Low: 'low', Close: 'close' } as const;

function pricesOf({ step }: Candles, highLow: boolean) {
  return Object.entries(PRICES).filter(([, key]) => key === 'close' || highLow || (step > 1 && key !== 'open'));
}

/** The prices of the bucket that holds `bar`. */
export function readout(candles: Candles, bar: number, highLow: boolean): Child[] {
  const [bucket, stop] = bucketsIn(candles, { min: bar, max: bar });
  if (bucket >= stop) return [];
  return [
    ...pricesOf(candles, highLow).map(([name, key]) =>
      h('span', {}, name[0], h('b', {}, priceText(candles[key][bucket], candles))),
    ),
    candles.step > 1 && h('span', {}, `over ${formatCount(candles.step)} bars`),
  ];
}

export function priceTable(window: PriceWindow, range: Range, highLow: boolean, clock: Clock): Table {
  const { step, groups, counts, time } = window;
  const prices = pricesOf(window, highLow);
  const [first, stop] = bucketsIn(window, range);
  const labels = (bucket: number) =>
    step > 1
      ? counts.map((each) => formatCount(each[bucket]))
      : [groups.find((_, group) => counts[group][bucket] > 0)?.name ?? ''];
  return {
    head: [
      step > 1 ? `${formatCount(step)} bars from` : 'Time',
      ...prices.map(([name]) => name),
      ...(step > 1 ? groups.map(({ name }) => name) : ['Label']),
    ],
    rows: Array.from({ length: stop - first }, (_, index) => first + index).map((bucket) => [
      formatTime(time[bucket], clock),
      ...prices.map(([, key]) => priceText(window[key][bucket], window)),
      ...labels(bucket),
    ]),
  };
}
