import { closeSync, openSync, writeSync } from 'node:fs';
import { shared } from '../../src/core/crew';

/** Uniform numbers in [0, 1) from a seed (a Weyl sequence through a 32-bit mixer). */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** Synthetic bars: a random walk on a tick, with clustered volatility and now and then a gap at the open. */
export function* randomWalk(count, { seed = 1, start = 30_000, volatility = 0.0011, tick = 0.01, minutes = 5 } = {}) {
  const random = seededRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const onTick = (price) => Number((Math.round(price / tick) * tick).toFixed(8));
  let mood = 0;
  let level = 0;
  for (let index = 0; index < count; index++) {
    mood = 0.995 * mood + 0.045 * normal();
    const size = volatility * Math.exp(mood);
    const open = start * Math.exp((level += random() < 0.05 ? 2 * size * normal() : 0));
    const close = start * Math.exp((level = 0.999995 * level + size * normal()));
    yield {
      time: Date.UTC(1990, 0, 1) + index * minutes * 60_000,
      open: onTick(open),
      high: onTick(Math.max(open, close) * (1 + 0.6 * size * Math.abs(normal()))),
      low: onTick(Math.min(open, close) * (1 - 0.6 * size * Math.abs(normal()))),
      close: onTick(close),
      volume: Math.round(1e5 * random()) / 1000,
    };
  }
}

export const HEADER = 'timestamp,open,high,low,close,volume';

function timeText(time) {
  return new Date(time).toISOString().slice(0, 19).replace('T', ' ');
}

export function csvLine({ time, open, high, low, close, volume }) {
  return `${timeText(time)},${open},${high},${low},${close},${volume}`;
}

/** A small file's text. */
export function csvOf(count, options = {}) {
  return [HEADER, ...[...randomWalk(count, options)].map(csvLine), ''].join('\n');
}

/** Writes any number of lines without holding them all. */
function writeLines(file, lines) {
  const fd = openSync(file, 'w');
  let text = '';
  for (const line of lines) {
    text += `${line}\n`;
    if (text.length < 2 ** 20) continue;
    writeSync(fd, text);
    text = '';
  }
  writeSync(fd, text);
  closeSync(fd);
  return file;
}

/** A large file, such as a million bars. */
export function writeBars(file, count, options = {}) {
  return writeLines(
    file,
    (function* () {
      yield HEADER;
      for (const bar of randomWalk(count, options)) yield csvLine(bar);
    })(),
  );
}

/** The core's `Bars` of one or more series. A row is a close, or `{ time?, open?, high?, low?, close }`; times default to days. */
export function barsOf(...lists) {
  const rows = lists.flatMap((list) =>
    [...list].map((row, index) => ({ time: index * 86_400_000, ...(typeof row === 'number' ? { close: row } : row) })),
  );
  const column = (pick) => {
    const values = shared(Float64Array, rows.length);
    rows.forEach((row, index) => (values[index] = pick(row)));
    return values;
  };
  let to = 0;
  const series = lists.map((list, index) => {
    const from = to;
    to += list.length;
    return { symbol: lists.length > 1 ? `S${index}` : null, from, to, highLow: rows[from].high !== undefined };
  });
  const order = rows.map((_, bar) => bar).sort((a, b) => rows[a].time - rows[b].time);
  return {
    time: column((row) => row.time),
    timed: true,
    open: column((row) => row.open ?? NaN),
    high: column((row) => row.high ?? row.close),
    low: column((row) => row.low ?? row.close),
    close: column((row) => row.close),
    series,
    timeOrder: lists.length > 1 ? Int32Array.from(order) : null,
  };
}
