import { add, type Amount, constant, multiply, symbol, ZERO } from '../values/amount';
import { derived, fromAmount, unknown } from '../values/data';
import { isTimeName } from '../values/names';
import { BAR, DAY, dayOfYear, daysIn, timeOf } from '../values/time';
import { amountOf, list, numberIn, textIn, type Value } from '../values/value';
import { argument, type Handler } from './call';

const inUnits = (count: Value | undefined, unit: string, times = 1): Amount =>
  multiply(count ? (amountOf(count) ?? symbol(unknown().id)) : constant(1), symbol(unit, times));

const duration =
  (firstUnit: string): Handler =>
  (call) => {
    const first = argument(call, 0, 'value');
    if (first?.kind === 'text') {
      const length = daysIn(first.value);
      return length ? fromAmount(symbol(DAY, length)) : unknown();
    }
    const unit = textIn(argument(call, 1, 'unit')) ?? firstUnit;
    const parts: [string, Value][] = first ? [[unit, first]] : [...call.keywords];
    const lengths = parts.map(([name, count]) => inUnits(count, DAY, daysIn(name) ?? 0));
    return { ...unknown(), amount: lengths.reduce((a, b) => add(a, b), ZERO) };
  };

const time: Handler = (call) => {
  const [first] = call.args;
  const [year, month, day] = ['year', 'month', 'day'].map((name, at) => argument(call, at, name));
  if (year && month && day) {
    const [years, m, d] = [amountOf(year), numberIn(month), numberIn(day)];
    return years && m && d ? fromAmount(dayOfYear(years, m, d)) : unknown();
  }
  if (first?.kind === 'list')
    return list(
      first.items.map((item) => time({ ...call, args: [item] }) ?? item),
      first.partial,
    );
  if (first?.kind !== 'data') return fromAmount(timeOf(first) ?? symbol(unknown().id));
  return first.amount || isTimeName(first.name) ? first : derived(first, { id: first.id, name: 'date' });
};

export const DATE_FUNCTIONS: Record<string, Handler> = {
  'Timedelta to_timedelta timedelta64': duration('ns'),
  'timedelta DateOffset relativedelta duration Day': duration('days'),
  'BDay BusinessDay CustomBusinessDay': (call) => fromAmount(inUnits(argument(call, 0, 'n'), BAR)),
  'Timestamp to_datetime datetime64 datetime date strptime fromisoformat DatetimeIndex': time,
};
