import { Ascii } from '../cells/ascii';
import { DAY } from '../cells/epoch-reader';
import type { ByteSink } from './byte-sink';

/** How a column of times is spelled in ISO 8601: the same on every row, as pandas and polars want it. */
export interface IsoStyle {
  clock: boolean;
  decimals: 0 | 3 | 6;
  utc: boolean;
}

/** The shortest style that loses nothing. */
export function isoStyleOf(times: Float64Array, utc: boolean): IsoStyle {
  const style: IsoStyle = { clock: utc, decimals: 0, utc };
  for (let row = 0; row < times.length; row++) {
    const time = times[row];
    if (!(time - Math.floor(time / DAY) * DAY > 0)) continue;
    style.clock = true;
    if (time !== Math.floor(time)) return { ...style, decimals: 6 };
    if (time !== Math.floor(time / 1000) * 1000) style.decimals = 3;
  }
  return style;
}

export class IsoWriter {
  private day = NaN;
  private readonly date = new Date(0);

  constructor(
    private readonly sink: ByteSink,
    private readonly style: IsoStyle,
  ) {}

  /** Nothing for NaN. */
  write(times: Float64Array, row: number): void {
    const { sink, style, date } = this;
    const time = times[row];
    if (Number.isNaN(time)) return;
    const day = Math.floor(time / DAY);
    if (day !== this.day) date.setTime((this.day = day) * DAY);
    sink.padded(date.getUTCFullYear(), 4);
    this.field(Ascii.minus, date.getUTCMonth() + 1, 2);
    this.field(Ascii.minus, date.getUTCDate(), 2);
    if (!style.clock) return;
    const microseconds = Math.round((time - day * DAY) * 1000);
    const seconds = (microseconds / 1e6) | 0;
    this.field(Ascii.upperT, (seconds / 3600) | 0, 2);
    this.field(Ascii.colon, ((seconds / 60) | 0) % 60, 2);
    this.field(Ascii.colon, seconds % 60, 2);
    const fraction = (microseconds - seconds * 1e6) | 0;
    if (style.decimals > 0) this.field(Ascii.point, (fraction / 1000) | 0, 3);
    if (style.decimals > 3) sink.padded(fraction % 1000, 3);
    if (style.utc) sink.byte(Ascii.upperZ);
  }

  private field(before: number, value: number, digits: number): void {
    this.sink.byte(before);
    this.sink.padded(value, digits);
  }
}
