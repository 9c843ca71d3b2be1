export function significant(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
