import { COUNTER, distance, mentions } from './amount';
import { combined, type Data, leadOf } from './data';
import { sharedLength } from './rows';
import { list, type Value } from './value';

/**
 * The value to go on with where either of two paths may have run. It is one path's real value, never a blend that no
 * run could have: the one that says more, and of two numbers the larger, which for a gap is the safer.
 */
export function join(first: Value, second: Value, depth = 0): Value {
  if (first === second) return first;
  if (first.kind === 'number' && second.kind === 'number') return second.value > first.value ? second : first;
  if (first.kind === 'data' && second.kind === 'data') return joinData(first, second);
  if (first.kind === 'flag' && second.kind === 'flag' && first.value !== second.value) return combined([]);
  if (first.kind === 'list' && second.kind === 'list' && first.items.length === second.items.length && depth < 2) {
    const items = first.items.map((item, at) => join(item, second.items[at], depth + 1));
    return items.every((item, at) => item === first.items[at]) ? first : list(items, first.partial || second.partial);
  }
  return weightOf(second) > weightOf(first) ? second : first;
}

function joinData(first: Data, second: Data): Data {
  if (first.reads && second.reads) return combined([first, second]);
  // Of `k - h`, and `k` for when data is scarce, the first is meant.
  if (first.amount && second.amount && distance(first.amount, second.amount)) {
    if (first.amount.constant === 0 || second.amount.constant === 0)
      return first.amount.constant === 0 ? second : first;
  }
  if (first.rows.source === second.rows.source) {
    // `if len(train) > h: train = train[:-h]` is a purge.
    const [a, b] = [first.rows.cuts, second.rows.cuts];
    const isEqualOtherwise = !leadOf(first) === !leadOf(second);
    if (isEqualOtherwise && a.length !== b.length && sharedLength(a, b) === Math.min(a.length, b.length)) {
      return a.length > b.length ? first : second;
    }
  }
  return weightOf(second) > weightOf(first) ? second : first;
}

function weightOf(value: Value): number {
  switch (value.kind) {
    case 'none':
      return 0;
    case 'number':
      return value.value > 0 ? 3 : 1;
    case 'list':
      return value.items.length > 0 ? 5 - 1 / (1 + value.items.length) : 1;
    case 'dict':
      return value.entries.size > 0 ? 5 - 1 / (1 + value.entries.size) : 1;
    case 'data': {
      const lead = leadOf(value);
      if (lead) return 8 - 1 / (1 + (lead.bars ?? 0));
      if (value.reads) return 6;
      if (value.amount) return mentions(value.amount, COUNTER) ? 4.2 : 4;
      return value.columns || value.rows.cuts.length > 0 ? 4 : 2;
    }
    case 'external':
      return 2;
    default:
      return 3;
  }
}
