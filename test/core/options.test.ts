import { expect, test } from 'vitest';
import { resolveOptions } from '../../src/core/options/label-options';
import { formatCount, formatPrice } from '../../src/core/wording';

test.each([
  [{ takeProfit: ' 1.50 ATR ' }, { takeProfit: '1.5atr' }],
  [{ stopLoss: 'None' }, { stopLoss: 'none' }],
  [{ stopLoss: '.00000001pt' }, { stopLoss: '1e-8pt' }],
  [{ horizon: 24 }, { horizon: '24' }],
  [{ horizon: '90 min' }, { horizon: '90m' }],
  [{ horizon: '5D' }, { horizon: '5d' }],
  [{ method: 'Dead-Band' }, { method: 'dead-band', horizon: '5', threshold: '0.5%' }],
  [{ events: 'Column:My:Signal' }, { events: 'column:My:Signal' }],
  [
    { method: 'meta', side: 'SMA:5, 20' },
    { side: 'sma:5,20', bothTouched: 'stop-loss' },
  ],
])('%j is understood, and checking it again changes nothing', (raw, expected) => {
  const options = resolveOptions(raw);
  expect(options).toMatchObject(expected);
  expect(resolveOptions(options)).toEqual(options);
});

test.each([
  [{ takeProfit: '0.02' }, 'takeProfit', /needs a unit: write 0.02%/],
  [{ takeProfit: '0%' }, 'takeProfit', /write none/],
  [{ stopLoss: '-1%' }, 'stopLoss', /with no sign/],
  [{ stopLoss: '1constructor' }, 'stopLoss', /not a distance/],
  [{ method: 'dead-band', threshold: 'none' }, 'threshold', /only a barrier/],
  [{ horizon: '0' }, 'horizon', /at least 1 bar/],
  [{ horizon: '2.5' }, 'horizon', /neither a count of bars/],
  [{ horizon: '1M' }, 'horizon', /neither a count of bars/],
  [{ horizon: '' }, 'horizon', /neither a count of bars/],
  [{ atrPeriod: '' }, 'atrPeriod', /whole number from 1/],
  [{ timeDecay: -1 }, 'timeDecay', /from -0.999 to 1/],
  [{ events: 'every:0' }, 'events', /from 1/],
  [{ events: 'cusum:2' }, 'events', /needs a unit/],
  [{ threshold: '1%' }, 'threshold', /does not apply to triple-barrier, only to direction/],
  [{ method: 'meta' }, 'side', /meta needs --side/],
  [{ method: 'meta', side: 'sma:20,5' }, 'side', /less than SLOW/],
  [{ method: 'trend-scanning', horizon: 3 }, 'horizon', /shorter than --min-horizon 5/],
  [{ method: 'return', classWeights: true }, 'classWeights', /needs classes/],
  [{ method: 'magic' }, 'method', /not one of triple-barrier/],
  [{ horizn: 5 }, 'horizn', /no option "horizn"/],
])('%j is refused, naming the option and the cause', (raw, option, message) => {
  expect(() => resolveOptions(raw)).toThrow(
    expect.objectContaining({ option, message: expect.stringMatching(message) }),
  );
});

test('numbers read well in a sentence', () => {
  expect([12, 1234567, 1234.5678].map(formatCount)).toEqual(['12', '1,234,567', '1,234.5678']);
  expect([171.2, 108953.4, 1.08345, 0.00001234, -37.63].map(formatPrice)).toEqual([
    '171.20',
    '108953.40',
    '1.08345',
    '0.00001234',
    '-37.63',
  ]);
});
