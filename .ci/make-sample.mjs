// Writes the sample price file. Every number comes from a seeded model; none is market data.
import { writeFileSync } from 'node:fs';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const SEED = 11;
const [FIRST_YEAR, LAST_YEAR] = [2013, 2024];
const DRIFT = 0.0004;
const STEPS_A_DAY = 78;
/** GARCH(1,1): large moves raise the next day's variance, which then decays to its usual level. */
const GARCH = { usual: 0.014 ** 2, reaction: 0.08, persistence: 0.89 };
/** The share of a day's variance that falls overnight, and how often news makes that gap five times as wide. */
const OVERNIGHT = { share: 0.15, news: 1 / 63 };

const generator = xoroshiro128plus(SEED);
generator.jump(); // The first draws from a small seed are poorly mixed.
const uniform = () => uniformFloat64(generator);
const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());

function* tradingDays() {
  const day = new Date(Date.UTC(FIRST_YEAR, 0, 1));
  for (; day.getUTCFullYear() <= LAST_YEAR; day.setUTCDate(day.getUTCDate() + 1)) {
    const date = day.toISOString().slice(0, 10);
    const weekend = day.getUTCDay() % 6 === 0;
    if (!weekend && !['01-01', '05-01', '12-24', '12-25', '12-26', '12-31'].includes(date.slice(5))) yield date;
  }
}

const rows = ['Date,Open,High,Low,Close,Volume'];
let close = 50;
let variance = GARCH.usual;
for (const date of tradingDays()) {
  const gap = Math.sqrt(variance * OVERNIGHT.share) * normal() * (uniform() < OVERNIGHT.news ? 5 : 1);
  const step = Math.sqrt((variance * (1 - OVERNIGHT.share)) / STEPS_A_DAY);
  const prices = [close * Math.exp(DRIFT + gap)];
  while (prices.length <= STEPS_A_DAY) prices.push(prices.at(-1) * Math.exp(step * normal()));

  const move = Math.log(prices.at(-1) / close);
  const volume = 2e6 * (0.7 + (0.4 * Math.abs(move)) / Math.sqrt(GARCH.usual)) * Math.exp(0.25 * normal());
  close = prices.at(-1);
  variance = GARCH.usual + GARCH.reaction * (move ** 2 - GARCH.usual) + GARCH.persistence * (variance - GARCH.usual);

  const bar = [prices[0], Math.max(...prices), Math.min(...prices), close].map((price) => price.toFixed(2));
  rows.push([date, ...bar, Math.round(volume / 100) * 100].join(','));
}
writeFileSync(new URL('../media/sample/synthetic-daily.csv', import.meta.url), `${rows.join('\n')}\n`);
