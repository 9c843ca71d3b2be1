import { horizonOption } from '../options/horizon';
import { defineMethod } from './method';
import { describeBand, DOWN, FLAT, judgeByBand, thresholdOption, UP } from './moves';

export const deadBand = defineMethod({
  name: 'dead-band',
  title: 'Dead band',
  captures: 'Whether the price has moved enough to matter after a fixed time.',
  risk: 'A fixed band is wide in calm markets and narrow in wild ones, so the classes drift.',
  suits: 'Moves that must cover a known cost.',
  options: { horizon: horizonOption(5), threshold: thresholdOption('0.5%') },
  writes: 'direction',
  classes: () => [UP, DOWN, FLAT],
  prepare: judgeByBand,
  describe: describeBand,
});
