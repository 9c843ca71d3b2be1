import { add, type Amount, constant, multiply, scale, symbol, ZERO } from '../values/amount';
import { derived, fromAmount, unknown } from '../values/data';
import { isTimeName } from '../values/names';
import { BAR, DAY, dayAt, daysIn, daysInUnit, timeOf } from '../values/time';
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
    const lengths = parts.map(([name, count]) => inUnits(count, DAY, daysInUnit(name) ?? 0));
    return { ...unknown(), amount: lengths.reduce((a, b) => add(a, b), ZERO) };
  };

const time: Handler = (call) => {
  const [first] = call.args;
  const [year, month, day] = ['year', 'month', 'day'].map((name, at) => argument(call, at, name));
  if (year && month && day) {
    const [y, m, d] = [year, month, day].map(numberIn);
    if (y && m && d) return fromAmount(dayAt(y, m, d));
    const years = amountOf(year);
    // In an unknown year, New Year's Eve is still a day before the next New Year's Day.
    return years && m && d ? fromAmount(add(scale(multiply(years, symbol(DAY)), 365), dayAt(1970, m, d))) : unknown();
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
