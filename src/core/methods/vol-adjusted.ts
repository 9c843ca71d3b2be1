import { deadBand } from './dead-band';
import type { Method } from './method';
import { thresholdOption } from './moves';

export const volAdjusted: Method = {
  ...deadBand,
  name: 'vol-adjusted',
  title: 'Volatility-adjusted',
  captures: 'Whether the move after a fixed time is large for the market of that day.',
  risk: 'It ignores the path: an "up" may have hit your stop on the way.',
  suits: 'Long histories, and many symbols in one model.',
  options: { ...deadBand.options, threshold: thresholdOption('1atr') },
};
