import { movedAhead } from '../tables/shifts';
import { asData, unknown, withDoubt } from '../values/data';
import { flag, list, number, numberIn, truthOf, type Value } from '../values/value';
import { argument, type Call, type Handler } from './call';

interface Api {
  /** The parameter that holds the horizon, by its position from 0 and its names. */
  horizon?: [number, ...string[]];
  otherwise?: Value;
  /** A flag that turns looking ahead off. */
  onlyIf?: [number | undefined, string];
}

const LABELERS: Record<string, Api> = {
  fixed_time_horizon: { otherwise: number(1), onlyIf: [3, 'lag'] },
  raw_return: { otherwise: number(1), onlyIf: [4, 'lag'] },
  trend_scanning_labels: {
    horizon: [2, 'look_forward_window', 'observation_window'],
    otherwise: number(20),
    onlyIf: [undefined, 'look_forward'],
  },
  // Its days are taken as bars. Other units are not, for want of the bars' length.
  add_vertical_barrier: { horizon: [2, 'num_days'] },
  compute_forward_returns: { horizon: [2, 'periods'], otherwise: list([number(10)]) },
  get_clean_factor_and_forward_returns: { horizon: [6, 'periods'], otherwise: list([number(10)]) },
  'FIXLB.run': { horizon: [1, 'n'] },
  'MEANLB.run BOLB.run FMEAN.run FMAX.run FMIN.run FSTD.run': { horizon: [1, 'window'] },
};

function labelled({ horizon, otherwise, onlyIf }: Api, call: Call): Value {
  const prices = unknown(asData(call.args.at(0)).rows);
  if (onlyIf && !truthOf(argument(call, ...onlyIf) ?? flag(true))) return prices;
  const given = (horizon && argument(call, ...horizon)) ?? otherwise;
  const counts = given?.kind === 'list' ? given.items : [given];
  const bars = Math.max(...counts.map((each) => numberIn(each) ?? NaN));
  const count = given?.kind === 'number' ? given : undefined;
  return withDoubt(movedAhead(prices, bars > 0 ? bars : null, call.node, count));
}

export const LABEL_FUNCTIONS = Object.fromEntries(
  Object.entries(LABELERS).map(([names, api]): [string, Handler] => [names, (call) => labelled(api, call)]),
);
