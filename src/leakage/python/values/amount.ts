/**
 * A number that may depend on unknowns: a constant plus a multiple of each symbol. Two amounts can be a known distance
 * apart though neither is known, as `k - 5` and `k` are.
 */
export interface Amount {
  constant: number;
  terms: ReadonlyMap<string, number>;
}

const NO_TERMS = new Map<string, number>();
const ROUNDING = 1e-9;
const MAX_TERMS = 16;
const MAX_NAME_LENGTH = 200;

let symbols = 0;

export const freshName = () => `#${++symbols}`;

export const isFreshName = (name: string) => name.startsWith('#');

/** The same operation on the same unknown gets the same name, until names grow too long to be worth it. */
export const shortName = (name: string) => (name.length > MAX_NAME_LENGTH ? freshName() : name);

export const constant = (value: number): Amount => ({ constant: value, terms: NO_TERMS });

export const ZERO = constant(0);

export const symbol = (name: string, times = 1): Amount => ({
  constant: 0,
  terms: new Map([[shortName(name), times]]),
});

export function constantOf(amount: Amount): number | undefined {
  if (amount.terms.size > 0) return undefined;
  const whole = Math.round(amount.constant);
  return Math.abs(whole - amount.constant) < ROUNDING ? whole + 0 : amount.constant;
}

export function add(a: Amount, b: Amount, times = 1): Amount {
  const sum = a.constant + times * b.constant;
  if (b.terms.size === 0) return { constant: sum, terms: a.terms };
  const terms = new Map(a.terms);
  for (const [name, each] of b.terms) {
    const total = (terms.get(name) ?? 0) + times * each;
    if (Math.abs(total) < ROUNDING) terms.delete(name);
    else terms.set(name, total);
  }
  return terms.size > MAX_TERMS ? symbol(freshName()) : { constant: sum, terms };
}

export const plus = (amount: Amount, value: number) => add(amount, constant(value));

export const subtract = (a: Amount, b: Amount) => add(a, b, -1);

export const scale = (amount: Amount, times: number) => add(ZERO, amount, times);

/** How far `a` lies beyond `b`, if that is known. */
export const distance = (a: Amount, b: Amount) => constantOf(subtract(a, b));

export function multiply(a: Amount, b: Amount): Amount {
  let product = add(scale(a, b.constant), { constant: 0, terms: b.terms }, a.constant);
  for (const [left, x] of a.terms) {
    for (const [right, y] of b.terms) product = add(product, symbol([left, right].sort().join('*'), x * y));
  }
  return product;
}

export function divide(a: Amount, b: Amount): Amount {
  const divisor = constantOf(b);
  return divisor ? scale(a, 1 / divisor) : multiply(a, symbol(`1/(${keyOf(b)})`));
}

/** Whether it is below 0, taking each unknown to be a size or a count, and a table's length to outweigh any number. */
export function isNegative(amount: Amount): boolean {
  const { constant, terms } = amount;
  if (terms.size === 0) return constant < 0;
  return [...terms.values()].every((times) => times < 0) && (constant <= 1 || mentions(amount, LENGTH));
}

export function keyOf({ constant, terms }: Amount): string {
  if (terms.size === 0) return String(constant);
  return [constant, ...Array.from(terms, ([name, times]) => `${+times.toFixed(9)}${name}`).sort()].join('+');
}

/** The names of loop counters and of tables' lengths start with these marks. */
export const COUNTER = '@';
export const LENGTH = '|';

/** The number of a table's columns. */
export const WIDTH = 'width';

export function mentions(amount: Amount, mark: string): boolean {
  for (const name of amount.terms.keys()) if (name.includes(mark)) return true;
  return false;
}

/** It is about as much as a table's length, or the rest of it. */
export const isLength = ({ terms }: Amount) =>
  [...terms].some(([name, times]) => name.startsWith(LENGTH) && !name.includes('*') && times === 1);
