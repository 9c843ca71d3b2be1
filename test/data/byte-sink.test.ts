import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteSink } from '../../src/data/output/byte-sink';

function written(value, mark = '.') {
  const sink = new ByteSink();
  sink.text('x');
  sink.decimal(Float64Array.of(value), 0, mark.charCodeAt(0));
  return new TextDecoder().decode(sink.take()).replace('x', '');
}

test.each([
  [0, '0'],
  [-0, '0'],
  [NaN, ''],
  [1, '1'],
  [1 - 1e-16, '1'],
  [1 + 2e-13, '1'],
  [110 / 100 - 1, '0.1'],
  [-0.00389513412201, '-0.00389513412201'],
  [2e-9, '0.000000002'],
  [1.5e-12, '1.5e-12'],
  [-1000, '-1000'],
  [9.9999999999999, '10'],
  [29964.77, '29964.77'],
  [999_998.123456, '999998.123456'],
  [4_000_000_001, '4000000001'],
])('%d is written as "%s"', (value, text) => {
  expect(written(value)).toBe(text);
  expect(written(value, ',')).toBe(text.replace('.', ','));
});

test('a number of any size keeps 11 significant digits', () => {
  const digits = fc.oneof(
    fc.integer({ min: -999, max: 999 }),
    fc.maxSafeInteger().map((whole) => whole / 1e13),
  );
  fc.assert(
    fc.property(digits, fc.integer({ min: -14, max: 14 }), (mantissa, exponent) => {
      const value = mantissa * 10 ** exponent;
      expect(Math.abs(Number(written(value)) - value)).toBeLessThanOrEqual(1.1e-11 * Math.abs(value));
    }),
    { numRuns: 20_000 },
  );
});
