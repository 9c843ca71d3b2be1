import type { Method } from '../methods/method';
import { startingOptions } from './label-options';
import { pickValues } from './option';
import { type LabelOptions, SHARED_OPTIONS } from './shared-options';

export interface MethodChoice {
  options: LabelOptions;
  /** The options last used with each other method. */
  byMethod?: Record<string, LabelOptions>;
}

/** Another method, with the options that it last had. What all methods share stays as it is. */
export function withMethod({ options, byMethod }: MethodChoice, method: Method): MethodChoice {
  const used = { ...byMethod, [options.method]: options };
  const next = { ...(used[method.name] ?? startingOptions(method)) };
  for (const name of Object.keys(SHARED_OPTIONS)) delete next[name];
  Object.assign(next, pickValues(SHARED_OPTIONS, options));
  if (method.writes === 'return') next.classWeights = false;
  return { options: next, byMethod: used };
}
