import { Ascii, isDigit, isLetter } from './ascii';
import { ByteMap } from './byte-map';
import { type DateOrder, type Skimmer, Trait } from './cell-reader';
import { ClockReader } from './clock-reader';
import { DAY, isLikelyTime } from './epoch-reader';
import { TimeTemplate } from './time-template';
import { foreignTimeWord } from './time-words';

/** What makes a common year of one that these exchanges write: 113 and 2567 are 2024. */
const enum Era {
  taiwan = 1911,
  thailand = -543,
}

/** Reads a date, with or without a time: 2024-01-31, 1/31/24, 31-Jan-2024, 20240131, 2024年1月31日, Jan 2024, 2024Q1. */
export class CalendarReader extends ClockReader implements Skimmer {
  private readonly foreignWords = new ByteMap(foreignTimeWord);
  /** The date's numbers in the order written, and the digits of each. */
  private readonly fields = new Int32Array(3);
  private readonly lengths = new Int32Array(3);
  private readonly template = new TimeTemplate();
  /** Where each field ends. */
  private readonly ends = new Int32Array(3);
  /** Where the day stands, if it has two digits; else -1. */
  private dayAt = -1;
  /** As YYYYMM: the month that the two after it are of. */
  private month = -1;
  private firstDay = 0;
  private daysInMonth = 0;

  constructor(
    values: Float64Array,
    private readonly order: DateOrder,
    private readonly firstYear: number,
  ) {
    super(values, 0);
  }

  skim(file: DataView, from: number, row: number, separator: number): number {
    return this.template.match(file, from, this.values, row, separator);
  }

  protected override parse(bytes: Uint8Array, from: number, to: number, row: number): boolean {
    const { fields, lengths } = this;
    let count = 0;
    let month = 0;
    let clockEnd = to;
    for (this.at = from; this.at < to && count < (month > 0 ? 2 : 3);) {
      const byte = bytes[this.at];
      if (isDigit(byte)) {
        const length = this.number(bytes, to, 8);
        if (this.at < to && bytes[this.at] === Ascii.colon && length <= 2) {
          // As in "Tue Jan 5 07:40:18 2027", where the year comes last.
          const clockAt = this.at - length;
          this.at = to - 4;
          if (month === 0 || count === 0 || bytes[to - 5] !== Ascii.space || this.number(bytes, to) !== 4) return false;
          fields[count] = this.value;
          lengths[count++] = 4;
          this.at = clockAt;
          clockEnd = to - 4;
        } else if (length > 4) {
          if (count > 0 || month > 0 || (count = this.splitCompact(length)) === 0) return false;
          break;
        } else {
          fields[count] = this.value;
          this.ends[count] = this.at;
          lengths[count++] = length;
        }
      } else if (isLetter(byte)) {
        const start = this.skipWord(bytes, to);
        let word = this.words.get(bytes, start, this.at);
        if (word.kind === 'unknown') {
          // Other languages are asked only about what has a year in it, and so may be a date.
          if (!hasTwoNumbers(bytes, from, to)) return false;
          word = this.foreignWords.get(bytes, start, this.at);
        }
        if (word.kind === 'month') month = word.value;
        else if (word.kind === 'quarter' && this.number(bytes, to) === 1) month = this.value * 3 - 2;
        else if (word.kind !== 'filler') return false;
      } else this.at++;
    }
    const date = this.dateOf(count, month);
    if (date < 0) return false;
    if (Math.floor(date / 100) !== this.month) this.turnTo(Math.floor(date / 100));
    this.values[row] = (this.firstDay + (date % 100) - 1) * DAY;
    if (date % 100 > this.daysInMonth || !isLikelyTime(this.values[row])) return false;
    if (!this.addClock(bytes, clockEnd, row)) return false;
    const { dayAt, daysInMonth, hourAt } = this;
    this.template.learn({ bytes, from, to, dayAt, daysInMonth, hourAt }, this.values, row);
    return true;
  }

  private turnTo(month: number): void {
    const dayOf = (index: number) => (Date.UTC(Math.floor(month / 100), index) / DAY) | 0;
    this.month = month;
    this.firstDay = dayOf((month % 100) - 1);
    this.daysInMonth = dayOf(month % 100) - this.firstDay;
  }

  /** Splits a date without marks, such as 20240131, 310124 or 202401, into its fields, and gives their count. */
  private splitCompact(length: number): number {
    const { fields, lengths, value } = this;
    if (length === 6 && this.order === 'ym') {
      fields.set([value / 100, value % 100]);
      lengths.set([4, 2]);
      return 2;
    }
    if (length !== 6 && length !== 8) return 0;
    const yearFirst = this.order === 'ymd';
    const [upper, lower] = length === 8 && !yearFirst ? [1_000_000, 10_000] : [10_000, 100];
    fields[0] = value / upper;
    fields[1] = (value % upper) / lower;
    fields[2] = value % lower;
    lengths.fill(2);
    lengths[yearFirst ? 0 : 2] = length - 4;
    this.ends[2] = this.at;
    this.ends[1] = this.at - lengths[2];
    this.ends[0] = this.ends[1] - 2;
    this.traits |= Trait.orderMatters;
    return 3;
  }

  /** The fields as the number YYYYMMDD, or -1. A date without a day is the first of its month. */
  private dateOf(count: number, namedMonth: number): number {
    const { fields, lengths, order } = this;
    if (count === 0) return -1;
    // A year of four digits stands out wherever it is.
    const yearAt = lengths[0] === 4 || (order === 'ymd' && lengths[count - 1] !== 4) ? 0 : count - 1;
    const others = yearAt === 0 ? 1 : 0;
    let year = fields[yearAt];
    let month = namedMonth;
    let dayField = -1;
    if (namedMonth > 0) {
      if (count === 2) dayField = others;
    } else if (count === 3) {
      if (yearAt > 0 && order === 'ymd') return -1;
      const dayFirst = yearAt > 0 && order === 'dmy';
      month = fields[dayFirst ? 1 : others];
      dayField = dayFirst ? 0 : others + 1;
      if (yearAt > 0) this.traits |= Trait.orderMatters;
    } else if (lengths[yearAt] === 4) month = count === 2 ? fields[others] : 1;

    const day = dayField < 0 ? 1 : fields[dayField];
    this.dayAt = dayField >= 0 && lengths[dayField] === 2 ? this.ends[dayField] - 2 : -1;
    if (lengths[yearAt] === 2) {
      year = this.firstYear + ((year + 100 - (this.firstYear % 100)) % 100);
      this.traits |= Trait.shortYear | Trait.orderMatters;
    } else if (lengths[yearAt] === 3 && yearAt === 0 && count === 3 && year >= 100 && year < 150) year += Era.taiwan;
    else if (lengths[yearAt] !== 4) return -1;
    else if (year > 2500 && year < 2600) year += Era.thailand;
    return month >= 1 && month <= 12 && day >= 1 && day <= 31 && year >= 100 ? year * 10_000 + month * 100 + day : -1;
  }
}

/** Whether there are two runs of digits, or one of four. */
function hasTwoNumbers(bytes: Uint8Array, from: number, to: number): boolean {
  let runs = 0;
  let digits = 0;
  for (let at = from; at < to; at++) {
    if (!isDigit(bytes[at])) continue;
    digits++;
    if (at === from || !isDigit(bytes[at - 1])) runs++;
  }
  return runs >= 2 || (digits === 4 && to - from > 7);
}
