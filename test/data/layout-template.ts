import iconv from 'iconv-lite';
import { randomWalk } from '../support/bars';

const DAY = 86_400_000;
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** Thirty bars with prices above 1,000: on weekdays from 8 January 2024, or every 15 minutes from 09:30 that day. */
export function sampleBars(intraday, seed = 3) {
  return [...randomWalk(30, { seed, start: 1000 + 300 * seed, volatility: 0.01 })].map((bar, index) => ({
    ...bar,
    time: intraday
      ? Date.UTC(2024, 0, 18, 9, 30 + 15 * index)
      : Date.UTC(2024, 0, 8) + (index + 2 * Math.floor(index / 5)) * DAY,
  }));
}

/** As strftime; `%-d` has no leading zero, `%s` is seconds since 1970, `%x` a spreadsheet's days. */
export function spellTime(pattern, time) {
  const date = new Date(time);
  const [, Y, m, d, H, M, S] = /(\d+)-(\d+)-(\d+)T(\d+):(\d+):(\d+)/.exec(date.toISOString());
  const [B, A] = [MONTHS[m - 1], WEEKDAYS[date.getUTCDay()]];
  const codes = {
    ...{ Y, m, d, H, M, S, B, A, y: Y.slice(2), b: B.slice(0, 3), a: A.slice(0, 3) },
    ...{ F: `${Y}-${m}-${d}`, T: `${H}:${M}:${S}`, R: `${H}:${M}`, s: time / 1000, x: time / DAY + 25_569 },
    ...{ I: String(H % 12 || 12).padStart(2, '0'), p: H < 12 ? 'AM' : 'PM' },
  };
  return pattern.replace(/%(-?)([a-z])/gi, (_, bare, code) => (bare ? Number(codes[code]) : codes[code]));
}

/** `marks` is the decimal mark, after that of thousands if there is one. */
export function spellNumber(value, marks = '.') {
  const [whole, decimals] = value.toFixed(2).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, marks.slice(0, -1)) + marks.at(-1) + decimals;
}

/**
 * A file's bytes. In `row`, `{o}`, `{h}`, `{l}` and `{c}` are the bar's prices, `{p}` is a price that is none of them,
 * `{v}` a volume, `{r}` a small change, `{i}` the row's number and `{s}` its symbol.
 */
export function fileOf({ head, row, foot, marks, newestFirst, symbols = [''], encoding = 'utf-8', eol = '\n' }) {
  const intraday = /%-?[HIRTs]/.test(row) && !/%F 00:00/.test(row);
  const series = symbols.map((_, index) => sampleBars(intraday, 3 + index));
  const rows = series[0].flatMap((_, index) => series.map((bars, at) => ({ ...bars[index], symbol: symbols[at] })));
  const lines = (newestFirst ? rows.reverse() : rows).map(({ time, open, high, low, close, volume, symbol }, i) => {
    const prices = { o: open, h: high, l: low, c: close, p: (open + high + low) / 3, r: volume / 30 - 1.5 };
    const others = { v: Math.round(volume * 1000), i, s: symbol };
    return spellTime(row, time).replace(/\{(\w)\}/g, (_, key) => others[key] ?? spellNumber(prices[key], marks));
  });
  const text = [head ?? [], lines, foot ?? [], ''].flat().join(eol);
  return { bytes: iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf-16') }), bars: series.flat() };
}
