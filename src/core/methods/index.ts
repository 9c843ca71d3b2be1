import { InputError } from '../input-error';
import { deadBand } from './dead-band';
import { direction } from './direction';
import { forwardReturn } from './forward-return';
import { meta } from './meta';
import type { Method } from './method';
import { trendScanning } from './trend-scanning';
import { tripleBarrier } from './triple-barrier';
import { volAdjusted } from './vol-adjusted';

/** The first is the default. */
export const METHODS: readonly Method[] = [
  tripleBarrier,
  direction,
  deadBand,
  volAdjusted,
  forwardReturn,
  meta,
  trendScanning,
];

export function methodNamed(name: string): Method {
  const method = METHODS.find((each) => each.name === name);
  if (!method) throw new InputError(`There is no method "${name}".`, 'method');
  return method;
}
